#include "files/header.hpp"

#include <algorithm>
#include <map>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "lib/internal.hpp"

namespace scorebook {

// Defined by scorebook_embed.
std::span<const EmbeddedFile> header_words();

namespace files {
namespace {

std::uint64_t ideas_of(std::string_view word) {
  static const auto vocabulary = [] {
    std::map<std::string, std::uint64_t, std::less<>> words;
    std::uint64_t idea = 1;
    for (const std::string_view line : split(header_words().front().content, "\n")) {
      for (const std::string_view each : split(line.substr(line.find('=')), " ="))
        words[without_accents(each)] |= idea;
      idea <<= 1U;
    }
    return words;
  }();
  const auto found = vocabulary.find(word);
  return found == vocabulary.end() ? 0 : found->second;
}

/// The known words that a longer one is made of, as Korean and `totalscore` join them. A Latin
/// word must be made of them wholly. Its single letters and pairs would be found in anything, so
/// they count only as `hpen` and `matchid` have them.
std::vector<std::string_view> parts_of(std::string_view word) {
  if (ideas_of(word) != 0) return {word};
  std::vector<std::string_view> parts;
  for (std::string_view rest = word; !rest.empty(); rest.remove_prefix(parts.back().size())) {
    std::string_view part = rest;
    while (part.size() > 2 && ideas_of(part) == 0) part.remove_suffix(1);
    if (part.size() > 2 || rest == "id") {
      parts.push_back(part);
    } else if (is_one_of(rest.front(), "hav") && rest.substr(1).starts_with("pen")) {
      parts.push_back(rest.substr(0, 1));
    } else if (is_ascii(word)) {
      return {word};
    } else {
      parts.push_back(rest.substr(0, 3));
    }
  }
  return parts;
}

/// Korean spaces a short header out, as in `이 름`.
std::vector<Word> spaced_words(std::string_view spelling) {
  std::vector<Word> words;
  for (Word& word : words_of(without_accents(spelling))) {
    if (!words.empty() && !is_ascii(words.back().text) && !is_ascii(word.text) &&
        trim(word.gap).empty()) {
      words.back().text += word.text;
    } else {
      words.push_back(std::move(word));
    }
  }
  return words;
}

}  // namespace

Header::Header(std::string_view spelling) : text(spelling) {
  constexpr std::size_t longest = 120;
  const std::vector<Word> words = spaced_words(spelling.size() > longest ? "?x" : spelling);
  for (const Word& word : words) {
    const bool follows_number = !numbers.empty() && word.gap.empty();
    if (all_digits(word.text)) {
      numbers.push_back(to_integer(word.text).value_or(0));
    } else if (!numbers.empty() && &word == &words.back() && is_among(word.text, "a b c")) {
      numbers.push_back(word.text.front() - 'a' + 1);
    } else if (word.text == "초구") {
      numbers.push_back(1);
    } else if (!follows_number || !is_among(word.text, "st nd rd th")) {
      for (const std::string_view part : parts_of(word.text)) add_word(part);
    }
  }
  // `Last name` is one word.
  if (words.size() > 1 && ideas_of(family) != 0) words_ = {ideas_of(family)};
}

void Header::add_word(std::string_view word) {
  const std::uint64_t ideas = ideas_of(word);
  words_.push_back(ideas == 0 ? Ideas{Idea::unknown}.bits : ideas);
  family += word;
}

bool Header::names_any(Ideas ideas) const {
  return std::ranges::any_of(words_, [&](std::uint64_t word) { return (word & ideas.bits) != 0; });
}

bool Header::names_only(Ideas ideas) const {
  return std::ranges::all_of(words_, [&](std::uint64_t word) { return (word & ideas.bits) != 0; });
}

bool Header::is(Idea idea, Ideas beside) const {
  beside.bits |= Ideas{idea}.bits;
  return names(idea) && names_only(beside);
}

}  // namespace files
}  // namespace scorebook
