#include "base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "lib/internal.hpp"

namespace scorebook {
namespace {

struct Character {
  utf8proc_int32_t code;  // Negative for a byte that is not UTF-8.
  std::string_view bytes;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  const Character taken{code, text.substr(0, length < 1 ? 1 : static_cast<std::size_t>(length))};
  text.remove_prefix(taken.bytes.size());
  return taken;
}

/// Text that is not UTF-8 comes back as it is.
std::string mapped(std::string_view text, unsigned options) {
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (length < 0) return std::string(text);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(length)};
}

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, 0);
}

bool is_space(utf8proc_int32_t code) {
  return code == '\t' || code == '\n' || code == '\r' ||
         (code >= 0 && utf8proc_category(code) == UTF8PROC_CATEGORY_ZS);
}

bool steers_terminal(utf8proc_int32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// Hangul is taken apart, so that a slip of one key is one letter.
std::u32string letters_of(std::string_view text) {
  constexpr char32_t first_syllable = 0xAC00;
  std::u32string letters;
  for (const char32_t code : code_points(fold(text))) {
    const char32_t index = code - first_syllable;
    letters += code < first_syllable || code > 0xD7A3
                   ? std::u32string{code}
                   : std::u32string{0x1100 + (index / 588), 0x1161 + (index % 588 / 28),
                                    0x11A7 + (index % 28)};
  }
  return letters;
}

std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  // Two letters that have changed places are one edit, so three rows are kept.
  std::vector<std::size_t> cells(3 * (b.size() + 1));
  const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return cells[(3 * j) + (i % 3)];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      at(i, j) = i == 0 || j == 0 ? i + j
                                  : std::min({at(i - 1, j) + 1, at(i, j - 1) + 1,
                                              at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
    }
  }
  return at(a.size(), b.size());
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text).code < 0) return false;
  }
  return true;
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const auto code = take_character(text).code;
    codes += code < 0 ? U'\uFFFD' : static_cast<char32_t>(code);
  }
  return codes;
}

bool is_letter(char32_t code) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::string utf8_of(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(),
          bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

std::string printable(std::string_view text) {
  const std::string whole = composed(text);
  std::string shown;
  for (std::string_view rest = whole; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    if (code == '\t') {
      shown += ' ';
    } else if (steers_terminal(code)) {
      for (const unsigned char byte : bytes) shown += fmt::format("\\x{:02x}", byte);
    } else {
      shown += bytes;
    }
  }
  return shown;
}

std::string tidy(std::string_view text) {
  const std::string whole = composed(text);
  std::string tidied;
  bool gap = false;
  for (std::string_view rest = whole; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    if (is_space(code)) {
      gap = !tidied.empty();
    } else if (code != 0xFEFF && code != 0x200B) {
      if (std::exchange(gap, false)) tidied += ' ';
      tidied += bytes;
    }
  }
  return tidied;
}

std::string plain_forms(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, UTF8PROC_COMPAT);
}

std::string without_accents(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
}

std::string fold(std::string_view text) {
  std::string folded = is_ascii(text)
                           ? std::string(text)
                           : mapped(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  std::erase_if(folded, [](char c) { return is_one_of(c, " \t\r\n"); });
  for (char& c : folded) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return folded;
}

int width(std::string_view text) {
  int columns = 0;
  while (!text.empty()) {
    if (text.starts_with("\x1b[") && contains(text, "m")) {
      text.remove_prefix(text.find('m') + 1);
    } else {
      const auto code = take_character(text).code;
      columns += code < 0 ? 1 : utf8proc_charwidth(code);
    }
  }
  return columns;
}

std::string shorten(std::string_view text, int columns, std::string_view ellipsis) {
  if (width(text) <= columns) return std::string(text);
  std::string kept;
  for (int room = columns - width(ellipsis); !text.empty();) {
    const std::string_view next = take_character(text).bytes;
    room -= width(next);
    if (room < 0) break;
    kept += next;
  }
  return kept.append(ellipsis);
}

std::string align_left(std::string_view text, int columns) {
  return std::string(text) + repeat(" ", columns - width(text));
}

std::string align_right(std::string_view text, int columns) {
  return repeat(" ", columns - width(text)).append(text);
}

std::string align_centre(std::string_view text, int columns) {
  return align_left(repeat(" ", (columns - width(text) + 1) / 2).append(text), columns);
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  if (width(text) <= columns) return {std::string(text)};
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, " ")) {
    if (!lines.empty() && width(lines.back()) + 1 + width(word) <= columns) {
      lines.back().append(" ").append(word);
    } else {
      lines.emplace_back(word);
    }
  }
  return lines;
}

NearWords::NearWords(std::span<const std::string_view> choices) {
  for (const std::string_view choice : choices) letters_.emplace_back(choice, letters_of(choice));
}

bool is_slip_for(std::string_view word, std::string_view other) {
  const auto is_plain = [](std::string_view text) {
    return is_ascii(text) && std::ranges::none_of(text, is_digit) &&
           std::ranges::all_of(split(text, " -"), [](auto part) { return part.size() > 2; });
  };
  return is_plain(word) && is_plain(other) &&
         edit_distance(letters_of(word), letters_of(other)) <= 1;
}

bool is_given_name_of(std::string_view name, std::string_view full) {
  return name.size() == 6 && full.size() == 9 && full.ends_with(name) && width(full) == 6;
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> choices) {
  return NearWords(choices).to(word);
}

std::string_view NearWords::to(std::string_view word) const {
  const std::u32string folded = letters_of(word);
  std::string_view best;
  std::size_t least = std::min<std::size_t>(3, (folded.size() / 2) + 1);
  for (const auto& [choice, letters] : letters_) {
    if (letters.size() >= folded.size() + least || folded.size() >= letters.size() + least)
      continue;
    const std::size_t distance = edit_distance(folded, letters);
    if (distance < least) {
      best = choice;
      least = distance;
    }
  }
  return best;
}

}  // namespace scorebook
