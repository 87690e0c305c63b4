#include "core/glyphs.hpp"

#include <array>
#include <bit>

namespace scorebook {
namespace {

struct Decoded {
  char32_t code;
  std::size_t length;
};

Decoded decode_first(std::string_view text) {
  constexpr Decoded invalid{U'\uFFFD', 1};
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return invalid;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xC0U) != 0x80) return invalid;
    code = code << 6U | (bits & 0x3FU);
  }
  return code < 0x80 ? invalid : Decoded{code, length};
}

struct Folding {
  std::u32string_view from;
  std::string_view to;
};

constexpr std::array foldings{
    Folding{U"\u00A0\u2002\u2003\u2007\u2009\u200A\u202F\u3000", " "},
    Folding{U"\uFEFF\u200B\u200E\u200F\u2060\uFE0E\uFE0F", ""},
    Folding{U"‐‑‒–—―−﹘﹣ㅡー─", "-"},
    Folding{U"ㅌ×✕✖✗✘❌", "X"},
    Folding{U"○◯〇⭕", "O"},
    Folding{U"⁄∕", "/"},
    Folding{U"│", "|"},
    Folding{U"、", ","},
};

void append_folded(std::string& plain, char32_t code) {
  if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
  if (code >= 'a' && code <= 'z') code -= 'a' - 'A';
  if (code == '\t' || code == '\r') code = ' ';
  if (code < 0x80) {
    plain += static_cast<char>(code);
  } else if (code >= U'①' && code <= U'⑨') {
    plain += {'(', static_cast<char>('1' + code - U'①'), ')'};
  } else {
    for (const auto& [from, to] : foldings) {
      if (from.find(code) == std::u32string_view::npos) continue;
      plain += to;
      return;
    }
    plain += Glyphs::other;
  }
}

}  // namespace

Glyphs::Glyphs(std::string_view utf8) {
  sources.reserve(utf8.size());
  for (std::size_t offset = 0; offset < utf8.size();) {
    const auto [code, length] = decode_first(utf8.substr(offset));
    append_folded(plain, code);
    while (sources.size() < plain.size()) sources.push_back({offset, length});
    offset += length;
  }
}

}  // namespace scorebook
