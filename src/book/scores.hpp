// Bowling scores in the book, one seat at a time.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/dates.hpp"
#include "book/book.hpp"
#include "book/matches.hpp"
#include "league/league.hpp"
#include "play/score.hpp"

namespace scorebook::book {

/// One line of a night: a bowler's game, an absence or a vacancy.
struct Seat {
  Serial player = 0;  ///< 0 for a Baker team, and for a vacancy that is nobody's row.
  Date date;
  bowling::Rules rules;
  int number = 0;  ///< Among the bowler's games that night.
  Score score;
  std::optional<int> handicap = std::nullopt;  ///< As recorded with the game.
  Placement place = {};
  Serial serial = 0;
  std::string match = {};
  int seat = 0;
  std::string baker_team = {};

  /// What tells its row from the same player's others in its round.
  [[nodiscard]] const std::string& group() const {
    return baker_team.empty() ? place.group() : baker_team;
  }
};

/// The place that the columns `league`, `week`, `team` and `position` stand for. An event keeps its
/// stage and its squad in the second and the third.
Placement stored_place(LeaguePlace columns, bool is_event);
/// The bowler's seat on a lane, as far as `next_number` needs it.
Seat seat_for(const Saved& lane, const Bowler& bowler, Serial player);

/// It must have a number.
Seat seat_at(Transaction& book, Serial serial);
/// The seats that have a number, games in progress among them, in the order stored.
std::vector<Seat> seats_on(Transaction& book, Date date);
/// The same for one night of a league, or for 0 of none.
std::vector<Seat> seats_of_night(Transaction& book, Serial league, league::NightRef night);
std::vector<Seat> seats_of_stage(Transaction& book, Serial event, int stage);
/// Those of the place's round or, if it has none, of the date.
std::vector<Seat> seats_beside(Transaction& book, const Placement& place, Date date);
/// Those of a league's night that are on a lane and have not begun.
std::vector<Seat> seats_waiting(Transaction& book, Serial league, league::NightRef night);
/// The player's, in the order stored.
std::vector<Seat> seats_of_player(Transaction& book, Serial player);
/// The number after that of the last game that this seat's bowler has on its night, in any other
/// match. An absence leaves its number free for a make-up.
int next_number(Transaction& book, const Seat& seat);

/// Every seat of bowling in the league, or for 0 in none, by date and number. One that has not
/// begun has the number 0.
std::vector<Seat> seats_in(Transaction& book, Serial league, DateRange dates);

/// Each game becomes a match of its own. `nth` gives each of `count` in turn. The change that
/// is being recorded must not touch them again.
void add_seats(Transaction& book, std::size_t count, const std::function<Seat(std::size_t)>& nth);
/// Gives the stored seat the date, score, handicap and place of `now`.
void replace_seat(Transaction& book, const Seat& stored, const Seat& now);
void move_seat(Transaction& book, const Seat& stored, const Placement& place, int number);
/// All who shared its lane go with it.
void redate_seat(Transaction& book, const Seat& stored, Date date);
/// One who shared a lane stays on its board, with no balls.
void remove_seat(Transaction& book, const Seat& stored);

/// Chooses among the games that count: named players' finished games of ten frames.
struct GameFilter {
  std::string rules = {};  ///< Empty for all.
  DateRange dates = {};
  Serial player = 0;  ///< 0 for all.
  Serial league = 0;  ///< 0 for all.
};

/// By date, and on one date in the order stored. `with_others` adds absences, vacancies and Baker
/// games.
void for_each_game(Transaction& book, const GameFilter& filter,
                   const std::function<void(const Seat&)>& visit, bool with_others = false);

/// The player's games that count, newest first.
std::vector<Seat> latest_games(Transaction& book, Serial player, std::string_view rules, int most);

/// As much of a game as a table of averages needs.
struct GameTotal {
  Serial player;
  Date date;
  /// Tells apart the series of a date: outside a league, in each one, and in each of its weeks.
  Serial series;
  int number;
  int total;
  MarkCounts marks;
};

/// In no order.
void for_each_total(Transaction& book, const GameFilter& filter,
                    const std::function<void(const GameTotal&)>& visit);

/// One bowler's frames in a finished Baker game.
struct BakerShare {
  Serial player = 0;
  Date date;
  bowling::Game game;
  int place = 0;
  int crew = 1;

  [[nodiscard]] bool has(const bowling::Roll& roll) const {
    return (roll.frame - 1) % crew == place;
  }
};

/// The bowlers of the Baker team in this seat, in their order, where they are known.
std::vector<std::string> crew_of(Transaction& book, const std::string& match, int seat);
/// Whether the book has a Baker game.
bool has_baker_games(Transaction& book);
/// The filter names a rule set.
std::vector<BakerShare> baker_shares(Transaction& book, const GameFilter& filter);

struct Tally {
  std::int64_t games = 0;
  std::int64_t pins = 0;
};

/// Each player's games on earlier dates. It reads only the games from `date` on.
std::map<Serial, Tally> tallies_before(Transaction& book, std::string_view rules, Date date);
/// The names of the rule sets that any player has played.
std::vector<std::string> rules_in_use(Transaction& book);
/// The last date with a game that counts and is in no league.
std::optional<Date> latest_night(Transaction& book, std::string_view rules);

/// The nearest other date with a seat in the league, or for 0 with any seat.
std::optional<Date> night_before(Transaction& book, Serial league, Date date);
std::optional<Date> night_after(Transaction& book, Serial league, Date date);

/// As the column `marks` holds them.
std::int64_t packed(MarkCounts marks);

}  // namespace scorebook::book
