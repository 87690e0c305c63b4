#include "base/money.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook {

namespace {

/// Sums of a million such amounts, and their shares in hundredths of a percent, fit in 64 bits.
constexpr std::int64_t most_whole_units = 9'999'999'999;

std::int64_t power_of_ten(int exponent) {
  std::int64_t power = 1;
  for (; exponent > 0; --exponent) power *= 10;
  return power;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return upper;
}

bool is_currency_code(std::string_view text) {
  return text.size() == 3 && std::ranges::all_of(text, [](char c) { return c >= 'A' && c <= 'Z'; });
}

/// The currencies that a sign may stand for. Nothing if it is no sign.
std::string_view currencies_signed(std::string_view sign) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signs{
      {{"$ 달러", "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP BRL UYU DOP BMD"},
       {"₩ 원 WON", "KRW"},
       {"€", "EUR"},
       {"£", "GBP"},
       {"¥ 円 엔", "JPY CNY"},
       {"KR", "SEK NOK DKK ISK"}}};
  for (const auto& [spellings, codes] : signs) {
    if (is_among(sign, spellings)) return codes;
  }
  return is_currency_code(sign) ? sign : "";
}

/// Digits with marks between their thousands, and perhaps decimals. Three digits after a comma are
/// thousands, and one or two are decimals.
std::optional<Price> plain_price(std::string_view text) {
  std::string_view decimals;
  if (const std::size_t mark = text.find_last_of(".,"); mark != std::string_view::npos) {
    const bool is_only_point = text[mark] == '.' && text.find('.') == mark;
    if (text.size() - mark <= 3 || is_only_point) {
      decimals = text.substr(mark + 1);
      text = text.substr(0, mark);
      if (!all_digits(decimals) || decimals.size() > 3) return std::nullopt;
    }
  }
  const std::vector<std::string_view> groups = split(text, ",.' ");
  for (std::size_t i = 1; i < groups.size(); ++i) {
    // India groups all but the last three in twos.
    if (groups[i].size() != 3 && (groups[i].size() != 2 || i + 1 == groups.size()))
      return std::nullopt;
  }
  const std::string digits = text.empty() && !decimals.empty() ? "0" : join(groups, "");
  const auto whole = all_digits(digits) ? to_integer<std::int64_t>(digits) : std::nullopt;
  if (!whole || *whole > most_whole_units) return std::nullopt;
  return Price{(*whole * 1000) + (to_integer(decimals).value_or(0) *
                                  power_of_ten(3 - static_cast<int>(decimals.size()))),
               decimals.size() == 3};
}

/// The same, or Korean's count of ten thousands and thousands.
std::optional<Price> counted_price(std::string_view text) {
  const std::string_view whole = text;
  Price sum;
  for (const auto& [word, worth] :
       {std::pair<std::string_view, int>("만", 10'000), {"천", 1000}, {"백", 100}}) {
    const std::size_t at = text.find(word);
    if (at == std::string_view::npos) continue;
    const auto count = plain_price(at == 0 ? "1" : trim(text.substr(0, at)));
    if (!count) return std::nullopt;
    sum.thousandths += count->thousandths * worth;
    text = trim(text.substr(at + word.size()));
    if (text.empty()) return sum;
  }
  auto rest = plain_price(text);
  // In speech, 1만5 is 15,000.
  if (rest && sum.thousandths > 0 && text.size() < 3 && !contains(whole, "백"))
    fail("ambiguous.amount", whole);
  if (rest) rest->thousandths += sum.thousandths;
  return rest;
}

}  // namespace

Currency Currency::named(std::string_view text, std::string_view what) {
  if (text == "none") return {};
  const std::string typed = upper_case(trim(text));
  const std::string_view codes = currencies_signed(typed);
  if (codes.empty()) fail("usage.currency", what, text);
  return {std::string(codes.substr(0, 3))};
}

int Currency::decimals() const {
  if (code.empty()) return 2;
  if (is_among(code, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF")) return 0;
  return is_among(code, "BHD IQD JOD KWD LYD OMR TND") ? 3 : 2;
}

Amount Currency::whole_unit() const { return power_of_ten(decimals()); }

std::string Money::text(std::string_view between_thousands) const {
  const std::int64_t unit = power_of_ten(decimals);
  std::string digits = std::to_string(std::abs(units) / unit);
  for (std::size_t end = digits.size(); end > 3; end -= 3)
    digits.insert(end - 3, between_thousands);
  if (decimals > 0) digits += fmt::format(".{:0{}}", std::abs(units) % unit, decimals);
  return units < 0 ? '-' + digits : digits;
}

Price Price::read(std::string_view text, std::string_view what) {
  std::string rest = upper_case(plain_forms(tidy(text)));
  bool is_negative = false;
  for (const std::string_view minus : {"-", "−"}) {
    const std::size_t at = rest.find(minus);
    if (is_negative || at == std::string::npos || at > rest.find_first_of("0123456789")) continue;
    rest.erase(at, minus.size());
    is_negative = true;
  }
  std::size_t first = rest.find_first_of("0123456789.");
  std::size_t end = rest.find_last_of("0123456789") + 1;
  for (const std::string_view word : {"만", "천", "백"}) {
    if (!contains(rest, word)) continue;
    first = std::min(first, rest.find(word));
    end = std::max(end, rest.rfind(word) + word.size());
  }
  auto price = first < end ? counted_price(rest.substr(first, end - first)) : std::nullopt;
  if (price) price->sign = trim(rest.substr(0, first) + rest.substr(end), " +");
  if (!price || price->thousandths > most_whole_units * 1000 ||
      (!price->sign.empty() && currencies_signed(price->sign).empty()))
    fail("usage.amount", what, text);
  if (is_negative) price->thousandths *= -1;
  return *price;
}

Amount Price::in(const Currency& currency) const {
  if (!sign.empty() && currency.code.empty()) fail("usage.no_currency", sign);
  if (!sign.empty() && !is_among(currency.code, currencies_signed(sign)))
    fail("usage.other_currency", sign, currency.code);
  const std::int64_t smallest = 1000 / currency.whole_unit();
  if (thousandths % smallest != 0 || (has_three_decimals && smallest > 1))
    fail("usage.too_fine", text(), Money(1, currency).text());
  return thousandths / smallest;
}

Currency currency_for(const Currency& set, std::span<const Price> prices) {
  for (const Price& price : prices) {
    if (set.code.empty() && !price.sign.empty()) return Currency::named(price.sign, "currency");
  }
  return set;
}

std::string Price::text() const {
  std::string digits = fmt::format("{}{}.{:03}", thousandths < 0 ? "-" : "",
                                   std::abs(thousandths) / 1000, std::abs(thousandths) % 1000);
  if (has_three_decimals) return digits;
  return digits.substr(0, digits.size() - (thousandths % 1000 == 0 ? 4 : 1));
}

}  // namespace scorebook
