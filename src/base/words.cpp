#include "base/words.hpp"

#include <cstdint>
#include <utility>

#include "base/unicode.hpp"
#include "lib/internal.hpp"

namespace scorebook {
namespace {

enum class Sort : std::uint8_t { gap, digit, lower, upper, other };

Sort sort_of(char c) {
  if (is_digit(c)) return Sort::digit;
  if (c >= 'a' && c <= 'z') return Sort::lower;
  if (c >= 'A' && c <= 'Z') return Sort::upper;
  return static_cast<unsigned char>(c) < 0x80 ? Sort::gap : Sort::other;
}

}  // namespace

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  std::string gap;
  Sort previous = Sort::gap;
  for (const char c : plain_forms(text)) {
    const Sort sort = sort_of(c);
    const bool goes_on = sort == previous || (previous == Sort::upper && sort == Sort::lower);
    previous = sort;
    if (sort == Sort::gap) {
      gap += c;
      continue;
    }
    if (!goes_on) words.push_back({"", std::exchange(gap, "")});
    words.back().text += sort == Sort::upper ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return words;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty() || contains(word, " ")) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

}  // namespace scorebook
