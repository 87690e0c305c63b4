// Measuring, comparing and safely showing UTF-8 text.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scorebook {

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);
std::u32string code_points(std::string_view text);

std::string utf8_of(char32_t code);
bool is_letter(char32_t code);

/// Composed (NFC) text with control characters, direction overrides and bad bytes spelt as escapes.
std::string printable(std::string_view text);
/// Composed text, trimmed, with invisible spaces dropped and each run of spaces made one.
std::string tidy(std::string_view text);
/// Full-width and other compatibility characters as their plain forms (NFKC).
std::string plain_forms(std::string_view text);
/// The same, with `é` as `e`.
std::string without_accents(std::string_view text);
/// A form in which texts that differ only in case, spacing or Unicode form are equal.
std::string fold(std::string_view text);

/// The terminal columns that printable text takes. Colour sequences take none.
int width(std::string_view text);
/// Printable text, cut to fit with `ellipsis` at the cut.
std::string shorten(std::string_view text, int columns, std::string_view ellipsis);
std::string align_left(std::string_view text, int columns);
std::string align_right(std::string_view text, int columns);
std::string align_centre(std::string_view text, int columns);
/// Breaks printable text into lines at spaces.
std::vector<std::string> wrap(std::string_view text, int columns);

/// Choices, made ready for many searches. They outlive this.
class NearWords {
 public:
  explicit NearWords(std::span<const std::string_view> choices);
  /// The choice that `word` is probably a slip for, or nothing.
  [[nodiscard]] std::string_view to(std::string_view word) const;

 private:
  std::vector<std::pair<std::string_view, std::u32string>> letters_;
};

/// Whether a Latin word is one letter away from another, which is no numbered or lettered series.
bool is_slip_for(std::string_view word, std::string_view other);

/// Whether `name` is a Korean name less its surname, as 가람 is of 김가람.
bool is_given_name_of(std::string_view name, std::string_view full);

/// One such search.
std::string_view nearest(std::string_view word, std::span<const std::string_view> choices);

}  // namespace scorebook
