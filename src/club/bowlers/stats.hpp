// Averages, handicaps and rankings, derived from the finished games.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "book/leagues.hpp"
#include "book/matches.hpp"
#include "book/scores.hpp"
#include "club/bowlers/people.hpp"

namespace scorebook::club {

struct Ratio {
  int made = 0;
  int chances = 0;

  void count(bool was_made) {
    ++chances;
    made += was_made ? 1 : 0;
  }
};

struct NightScores {
  Date date;
  std::vector<int> scores = {};

  [[nodiscard]] int average() const;
};

/// What only one bowler's page shows.
struct BowlerDetails {
  Ratio splits;  ///< Those converted, of those that had a ball to follow.
  std::int64_t first_ball_pins = 0;
  std::vector<std::pair<std::string, Ratio>> leaves;  ///< The commonest.
  std::vector<NightScores> nights;
  std::vector<book::Seat> games;  ///< Oldest first.
};

struct BowlerStats {
  Player player;
  int rank = 0;
  int games = 0;
  std::int64_t pins = 0;
  int handicap = 0;
  int high_game = 0;
  std::optional<int> high_series;
  Ratio strikes;
  Ratio spares;
  std::optional<BowlerDetails> details;

  [[nodiscard]] int average() const { return static_cast<int>(pins / games); }
};

/// Those with a finished game, best average first. A filter of one player gives their details.
std::vector<BowlerStats> club_table(Transaction& book, const book::GameFilter& filter,
                                    const league::Rules& rules);

/// Which games a question is about. Each part that is empty leaves none out.
struct GameQuery {
  std::optional<bowling::Rules> rules = std::nullopt;  ///< The league's, or else ten-pin.
  std::string league = {};
  DateRange dates = {};
  std::string name = {};
  std::optional<int> last = std::nullopt;  ///< Only so many games, for practice.
  HandicapChange handicap = {};

  [[nodiscard]] std::string rules_name() const {
    return std::string(rules.value_or(bowling::Rules()).name());
  }
};

/// For an empty name, its serial is 0.
book::LeagueName league_or_none(Transaction& book, std::string_view name);
book::GameFilter games_asked_for(Transaction& book, const GameQuery& query);

/// The night of a game, and its number there.
using GameOrder = std::tuple<Date, Serial, std::optional<int>, int>;
inline GameOrder order_of(const book::Seat& seat) {
  return {seat.date, seat.place.competition(), seat.place.round(), seat.number};
}
std::vector<book::Seat> games_in_order(Transaction& book, const book::GameFilter& filter);
std::vector<BowlerStats> stats(Club& club, const GameQuery& query);

}  // namespace scorebook::club
