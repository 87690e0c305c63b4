// What a header, a title or a label says. The words are in data/header-words.txt.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace scorebook::files {

/// The lines of the data file, in its order. A word may name several, and the cells settle which.
// clang-format off
enum class Idea : std::uint8_t {
  frame, ball, game, notation, score, points, scratch, sum, running, handicap, with, average, base,
  difference, best, count, statistic, lane, name, surname, date, stamp, year, month, day, week,
  period, number, position, rules, league, role, bonus, penalty, kick, outcome, team, home, away,
  first, match, label, maybe_label, qualifier, absent, vacant, injured, unknown,
};
// clang-format on

struct Ideas {
  Ideas(std::initializer_list<Idea> ideas = {}) {
    for (const Idea idea : ideas) bits |= std::uint64_t{1} << static_cast<unsigned>(idea);
  }
  std::uint64_t bits = 0;
};

class Header {
 public:
  explicit Header(std::string_view spelling = {});

  [[nodiscard]] bool names(Idea idea) const { return names_any({idea}); }
  [[nodiscard]] bool names_any(Ideas ideas) const;
  /// Whether each of its words names one of these. A header of numbers alone passes.
  [[nodiscard]] bool names_only(Ideas ideas) const;
  /// Whether it names `idea`, and otherwise only those `beside` it.
  [[nodiscard]] bool is(Idea idea, Ideas beside = {}) const;
  /// Whether it has words, and every one is known.
  [[nodiscard]] bool is_known() const { return !words_.empty() && !names(Idea::unknown); }

  /// As the file spells it.
  std::string text;
  /// The numbers in it, with a last `a`, `b` or `c` after a number as 1, 2 or 3.
  std::vector<int> numbers;
  /// Its words without the numbers, which `Frame1Ball2` shares with `Frame3Ball1`.
  std::string family;

 private:
  void add_word(std::string_view word);

  std::vector<std::uint64_t> words_;  // A bit for each idea.
};

}  // namespace scorebook::files
