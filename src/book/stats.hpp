// Averages, handicaps and rankings, derived from the finished games.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "book/matches.hpp"
#include "book/players.hpp"

namespace scorebook::book {

/// A named player's finished game of ten frames.
struct CountedGame {
  std::int64_t player = 0;
  std::string date;
  int number = 0;
  Bowler bowler;  ///< Without its name.
};

struct GameFilter {
  std::string rules;  ///< Empty for all.
  DateRange dates = {};
  std::int64_t player = 0;  ///< 0 for all.
};

/// In the order of their dates, and on one date in the order stored.
void for_each_game(Pages& pages, const GameFilter& filter,
                   const std::function<void(const CountedGame&)>& visit);

struct Ratio {
  int made = 0;
  int chances = 0;
};

struct NightScores {
  std::string date;
  std::vector<std::pair<int, int>> games;  ///< Number and total, in order.

  [[nodiscard]] int average() const;
};

struct BowlerStats {
  Player player;
  int games = 0;
  std::int64_t pins = 0;
  int handicap = 0;
  int high_game = 0;
  std::optional<int> high_series;
  Ratio strikes;
  Ratio spares;
  Ratio splits;  ///< Those converted, of those that had a ball to follow.
  std::int64_t first_ball_pins = 0;
  std::map<std::string, Ratio> leaves;  ///< How often each was picked up, and left.
  std::vector<NightScores> nights;

  [[nodiscard]] int average() const { return static_cast<int>(pins / games); }
  [[nodiscard]] std::vector<std::pair<std::string, Ratio>> commonest_leaves() const;
};

/// Those with a finished game, best average first.
std::vector<BowlerStats> club_table(Pages& pages, const GameFilter& filter, HandicapRule rule);

struct NightRow {
  Player player;
  std::vector<std::pair<int, int>> games;  ///< Number and total, in order.
  int scratch = 0;
  int handicap = 0;  ///< For one game.

  [[nodiscard]] int total() const { return scratch + (handicap * static_cast<int>(games.size())); }
};

struct Night {
  std::optional<std::string> date;
  std::vector<NightRow> rows;  ///< Best total first.
};

/// With no date, the latest night that has a finished game.
Night night(Pages& pages, const std::string& rules, std::optional<std::string> date,
            HandicapRule rule);

/// The handicap that `night` would give for today. 0 for someone with no game yet.
int handicap_today(Pages& pages, std::string_view name, const bowling::Rules& rules);

}  // namespace scorebook::book
