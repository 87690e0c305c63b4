// A night of the games in no league. They are a league of one night, under the club's settings.
#pragma once

#include "club/bowlers/stats.hpp"

namespace scorebook::club {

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

struct CasualNight {
  std::optional<Date> date;
  std::vector<NightRow> rows = {};  ///< Best total first.
  /// The matches scored live, each lane's latest. Only `live_night` fills it in.
  std::vector<book::Saved> lanes = {};
  /// Those that bowled on the date, or with no date on any.
  std::vector<std::string> leagues = {};
};

/// With no date, the latest night that has a game.
CasualNight night(Club& club, const GameQuery& query, std::optional<Date> date);
CasualNight live_night(Club& club, const GameQuery& query, Date date);

/// The handicap that `night` would give, where none is recorded. Nothing for a newcomer with no
/// game.
std::optional<int> handicap_on(Transaction& book, std::string_view name,
                               const bowling::Rules& rules, Date date);

}  // namespace scorebook::club
