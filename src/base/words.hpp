// A header or a title, cut into words whatever its case, spacing and punctuation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scorebook {

struct Word {
  std::string text;      ///< Digits, lower-case Latin letters or other letters, never mixed.
  std::string gap = {};  ///< The punctuation before it.
};

/// `Frame1Ball_2` gives frame, 1, ball and 2.
std::vector<Word> words_of(std::string_view text);

/// Whether `word` is in a list with spaces between its words.
bool is_among(std::string_view word, std::string_view list);

}  // namespace scorebook
