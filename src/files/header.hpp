// What a column's header says about it, in English or Korean.
#pragma once

#include <bitset>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace scorebook::files {

/// The ideas that a header's words can name. header.cpp holds the words.
enum class Idea : std::uint8_t {
  frame,
  ball,
  game,
  notation,
  score,
  sum,
  running,
  handicap,
  average,
  statistic,
  name,
  date,
  number,
  rules,
  penalty,
  kick,
  outcome,
  team,
  home,
  away,
  first,
  match,
  unknown,
};

class Header {
 public:
  explicit Header(std::string_view spelling = {});

  [[nodiscard]] bool names(Idea idea) const { return ideas_.test(static_cast<std::size_t>(idea)); }
  [[nodiscard]] bool names_any(std::initializer_list<Idea> ideas) const;
  /// Whether each of its words names one of these. A header of numbers alone passes.
  [[nodiscard]] bool names_only(std::initializer_list<Idea> ideas) const;

  /// As the file spells it.
  std::string text;
  /// The numbers in it, with a last `a`, `b` or `c` after a number as 1, 2 or 3.
  std::vector<int> numbers;

 private:
  using Ideas = std::bitset<32>;
  void add_word(std::string_view word);

  Ideas ideas_;
  std::vector<Ideas> words_;
};

}  // namespace scorebook::files
