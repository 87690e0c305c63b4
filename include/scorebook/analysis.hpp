// Exact answers about both games. Counts are decimal strings, since they pass 64 bits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/bowling.hpp>
#include <scorebook/result.hpp>
#include <scorebook/shootout.hpp>

/// Two games differ when some ball's value differs. No game is counted with further fouls.
namespace scorebook::bowling {

struct Need {
  enum class Status : std::uint8_t { reached, possible, out_of_reach };
  Status status = Status::out_of_reach;
  /// The whole game with the easiest finish: fewest strikes, then fewest spares, then the lowest
  /// total. Empty when the target is out of reach.
  std::optional<Game> example;
  /// The marks of that finish, fill balls included.
  int strikes = 0;
  int spares = 0;
};

/// What it takes to finish `game` with `target` or more.
Need need(const Game& game, int target);

struct Possibility {
  std::string count;
  std::optional<Game> example;  ///< Empty when no game gives the total.
  /// The nearest other totals that can happen.
  std::optional<int> below;
  std::optional<int> above;
};

/// The ways to finish `game` with exactly `total`.
Possibility possible(const Game& game, int total);

struct Distribution {
  std::string games;
  std::vector<std::string> counts;  ///< By total, from 0.
  int mode = 0;
  double mean = 0;
};

Distribution distribution(const Rules& rules);

/// What is known beside a sheet's boxes.
struct Clues {
  std::vector<std::optional<int>> running;  ///< One for each frame, or none at all.
  std::optional<int> total;
};

struct Recovery {
  std::string count;
  std::vector<Game> games;
  /// The sheet with each box filled in that all the games agree on.
  std::string certain;
  /// Each frame's running total, where all the games agree on it.
  std::vector<std::optional<int>> running;
  /// Set when no game fits: the first frame at which the sheet contradicts itself, and why.
  std::optional<Error> contradiction;
};

/// Counts the games that fit a sheet with `?` for unreadable boxes, and lists up to `limit`.
Result<Recovery> recover(std::string_view sheet, const Rules& rules = {}, const Clues& clues = {},
                         std::size_t limit = 20);

}  // namespace scorebook::bowling

namespace scorebook::shootout {

/// A chance of scoring, from 0 to 1. In lowest terms its denominator may be at most 10,000.
struct Rate {
  int numerator = 3;
  int denominator = 4;
};

/// Reads `0.75`, `75%` or `3/4`.
Result<Rate> read_rate(std::string_view text);

struct Fraction {
  std::string exact;  ///< In lowest terms: `8251/12960`, `0` or `1`.
  double value = 0;
};

struct Odds {
  Fraction first;
  Fraction second;
  Fraction tie;
  Fraction expected_kicks;  ///< Those already taken included.
};

/// An error if sudden death can be reached and would never end.
Result<Odds> odds(const Game& game, Rate first = {}, Rate second = {});

}  // namespace scorebook::shootout
