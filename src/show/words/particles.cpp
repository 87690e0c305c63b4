#include "show/words/particles.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/unicode.hpp"

namespace scorebook {
namespace {

struct Particle {
  std::string_view both;
  std::string_view after_consonant;
  std::string_view after_vowel;
};

constexpr std::array particles{Particle{"은(는)", "은", "는"}, Particle{"이(가)", "이", "가"},
                               Particle{"을(를)", "을", "를"}, Particle{"과(와)", "과", "와"},
                               Particle{"(으)로", "으로", "로"}};

/// The final consonant of the last syllable, as Unicode numbers them, where 0 is none.
std::optional<char32_t> last_sound_of(std::string_view text) {
  constexpr std::u32string_view digits = U"영일이삼사오육칠팔구";
  constexpr char32_t finals = 28;
  const std::u32string codes = code_points(text);
  const std::size_t end = codes.find_last_not_of(U"\"'”’)");
  if (end == std::u32string::npos) return std::nullopt;
  const char32_t last =
      codes[end] >= U'0' && codes[end] <= U'9' ? digits[codes[end] - U'0'] : codes[end];
  return last >= U'가' && last <= U'힣' ? std::optional((last - U'가') % finals) : std::nullopt;
}

}  // namespace

void append_korean(std::string& text, std::string_view words) {
  constexpr char32_t rieul = 8;
  const std::size_t closed = std::min(words.find_first_not_of("\"')"), words.size());
  text += words.substr(0, closed);
  words.remove_prefix(closed);
  for (const auto& [both, after_consonant, after_vowel] : particles) {
    const auto sound = words.starts_with(both) ? last_sound_of(text) : std::nullopt;
    if (!sound) continue;
    const bool is_open = *sound == 0 || (*sound == rieul && after_vowel == "로");
    text += is_open ? after_vowel : after_consonant;
    words.remove_prefix(both.size());
    break;
  }
  text += words;
}

}  // namespace scorebook
