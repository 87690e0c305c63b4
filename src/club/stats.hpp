// Averages, handicaps and rankings, derived from the finished games.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "book/leagues.hpp"
#include "book/matches.hpp"
#include "book/scores.hpp"
#include "club/people.hpp"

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
                                    HandicapRule rule);

/// From `league`. Its serial is 0 if none is given.
book::LeagueName league_in(Transaction& book, const Parameters& given);

/// By `league`, `rules` and dates, and those of `name` unless it is empty.
book::GameFilter games_asked_for(Transaction& book, const Club& club, const Parameters& given,
                                 std::string_view name);
/// The night of a game, and its number there.
inline std::tuple<Date, Serial, int, int> order_of(const book::Seat& seat) {
  return {seat.date, seat.place.league, seat.place.week, seat.number};
}
std::vector<book::Seat> games_in_order(Transaction& book, const book::GameFilter& filter);
/// The table by `league`, `rules`, dates and the handicap rule. `name` or `player_id` chooses one
/// bowler.
std::vector<BowlerStats> stats(Club& club, const Parameters& given, std::string_view name = {},
                               std::string_view player_id = {});

struct NightGame {
  int number = 0;
  int total = 0;
  int handicap = 0;
};

struct NightRow {
  Player player;
  std::vector<NightGame> games;  ///< In order.
  int scratch = 0;
  int total = 0;
  int rank = 0;
};

struct Night {
  std::optional<Date> date;
  std::vector<NightRow> rows = {};  ///< Best total first.
  /// The matches scored live, each lane's latest. Only `live_night` fills it in.
  std::vector<book::Saved> lanes = {};
  /// Those that bowled on the date, or with no date on any.
  std::vector<std::string> leagues = {};
};

/// The games in no league. With no date, the latest night that has one.
Night night(Club& club, const Parameters& given, std::optional<Date> date);
Night live_night(Club& club, const Parameters& given, Date date);

/// The handicap that `night` would give, where none is recorded. Nothing for a newcomer with no
/// game.
std::optional<int> handicap_on(Transaction& book, std::string_view name,
                               const bowling::Rules& rules, Date date);

/// The rule set's name. Shortened games never count, so a question about them is refused.
std::string counted_rules_in(const Parameters& given);

}  // namespace scorebook::club
