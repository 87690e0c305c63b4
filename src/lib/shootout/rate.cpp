#include "shootout/rate.hpp"

#include <numeric>

#include "core/glyphs.hpp"
#include "core/strings.hpp"

namespace scorebook::shootout {
namespace {

/// The work of `odds` grows with the denominator's digits. This keeps 1,000 rounds quick.
constexpr int max_denominator = 10'000;
constexpr std::size_t max_digits = 15;

}  // namespace

Result<Rate> checked_rate(std::int64_t numerator, std::int64_t denominator,
                          std::string_view written) {
  if (denominator <= 0 || numerator < 0 || numerator > denominator)
    return fault("usage.rate", written);
  const std::int64_t common = std::gcd(numerator, denominator);
  if (denominator / common > max_denominator)
    return fault("too_large.rate", written, max_denominator);
  return Rate{static_cast<int>(numerator / common), static_cast<int>(denominator / common)};
}

Result<Rate> read_rate(std::string_view text) {
  std::string above(trim(Glyphs(text).plain));
  std::string below = "1";
  if (const std::size_t slash = above.find('/'); slash != std::string::npos) {
    below = trim(above.substr(slash + 1));
    above = std::string(trim(above.substr(0, slash)));
  } else {
    if (above.ends_with('%')) {
      above = std::string(trim(above.substr(0, above.size() - 1)));
      below = "100";
    }
    if (const std::size_t point = above.find('.'); point != std::string::npos) {
      above.erase(point, 1);
      while (above.size() > std::max<std::size_t>(point, 1) && above.ends_with('0'))
        above.pop_back();
      below.append(above.size() - point, '0');
    }
  }
  if (!all_digits(above) || !all_digits(below)) return fault("usage.rate", text);
  if (std::max(above.size(), below.size()) > max_digits)
    return fault("too_large.rate", text, max_denominator);
  return checked_rate(*to_integer<std::int64_t>(above), *to_integer<std::int64_t>(below), text);
}

}  // namespace scorebook::shootout
