#include "club/league_scores.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "files/attendance.hpp"

namespace scorebook::club {

using book::Seat;

namespace {

/// That of the bowler's other games that night, or else the team's last. Throws if the game's
/// number is taken.
int position_among(std::span<const Seat> night, const Seat& seat, const book::Placement& place,
                   std::string_view name) {
  if (seat.player == 0) return seat.place.position;
  int last = 0;
  int own = 0;
  for (const Seat& other : night) {
    if (other.serial == seat.serial || (place.week > 0 && other.place.team != place.team)) continue;
    last = std::max(last, other.place.position);
    if (other.player != seat.player) continue;
    if (other.number == seat.number) fail("conflict.moved", name, to_text(seat.date), seat.number);
    own = other.place.position;
  }
  return own == 0 && place.week > 0 ? last + 1 : own;
}

}  // namespace

book::Placement placement_in(const League& league, Serial player, std::string_view name, Date date,
                             book::Placement asked) {
  const league::Week* week =
      league.is_scheduled() ? &week_meant(league, asked.week, date) : nullptr;
  asked.league = league.serial;
  asked.week = week == nullptr ? 0 : week->number;
  if (asked.team.empty())
    asked.team = league.terms.member_on(player, week == nullptr ? date : week->date).team;
  if (week != nullptr && asked.team.empty())
    fail(name.empty() ? "bad_league.vacancy_team" : "bad_league.no_team", name);
  if (week != nullptr && !league.schedules(*week, asked.team))
    fail("bad_league.not_scheduled", known_team(league, asked.team), week->number);
  return asked;
}

void place_seats(Transaction& book, const League& league, std::span<const Seat> seats) {
  for (const Seat& seat : seats) {
    const std::string name = seat.player == 0 ? "" : book::player_numbered(book, seat.player).name;
    book::Placement place =
        placement_in(league, seat.player, name, seat.date, {.team = seat.place.team});
    place.position =
        position_among(place.week > 0 ? seats_of_week(book, league.serial, place.week)
                                      : book::seats_in(book, league.serial, {seat.date, seat.date}),
                       seat, place, name);
    move_seat(book, seat, place, seat.number);
  }
}

void release_seats(Transaction& book, std::span<const Seat> seats) {
  std::map<Date, std::map<Serial, std::set<int>>> taken;
  for (const Seat& seat : seats) {
    if (seat.score.attendance != Attendance::bowled) {
      remove_seat(book, seat);
      continue;
    }
    const auto [numbers, is_new] = taken.try_emplace(seat.date);
    for (const Seat& other :
         is_new ? book::seats_in(book, 0, {seat.date, seat.date}) : std::vector<Seat>())
      numbers->second[other.player].insert(other.number);
    std::set<int>& own = numbers->second[seat.player];
    const int number =
        seat.number == 0 || own.empty() ? seat.number : std::max(seat.number, *own.rbegin() + 1);
    own.insert(number);
    move_seat(book, seat, {}, number);
  }
}

GamesMoved move_games(Club& club, std::string_view name, std::span<const std::string> bowlers,
                      const Parameters& given) {
  const DateRange dates = club.dates_in(given);
  if (dates == DateRange()) fail("usage.either", given.spelling("date"), given.spelling("from"));
  const bool out = given.flag("out");
  GamesMoved moved;
  static_cast<LeagueChanged&>(moved) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        std::set<Serial> chosen;
        for (const std::string& bowler : bowlers)
          chosen.insert(book::known_player(book, bowler).serial);
        std::vector<Seat> seats = book::seats_in(book, out ? league.serial : 0, dates);
        std::erase_if(seats, [&](const Seat& seat) {
          const bool fits = out || (seat.player != 0 && seat.score.total &&
                                    seat.rules == league.terms.rules_on(seat.date).game);
          return !fits || (!chosen.empty() && !chosen.contains(seat.player));
        });
        if (seats.empty()) fail("not_found.games");
        out ? release_seats(book, seats) : place_seats(book, league, seats);
        since = dates.from;
        moved.games = seats.size();
        return Summary(out ? "league_move_out" : "league_move_in", league.name, seats.size());
      });
  return moved;
}

GamesMoved remove_scores(Club& club, std::string_view name, std::string_view bowler,
                         const Parameters& given) {
  const auto date = club.date_in(given, "date");
  const int week = given.number("week", 1, league::max_weeks).value_or(0);
  const int number = given.number("number", 1, league::max_games).value_or(0);
  if (!date && week == 0) fail("usage.either", given.spelling("date"), given.spelling("week"));
  GamesMoved removed;
  static_cast<LeagueChanged&>(removed) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        const Serial player = files::is_vacancy(bowler) ? 0 : known_member(book, league, bowler);
        const std::string team = given.has("team") ? known_team(league, given.text("team")) : "";
        std::vector<Seat> seats = week > 0 ? seats_of_week(book, league.serial, week)
                                           : book::seats_in(book, league.serial, {*date, *date});
        std::erase_if(seats, [&](const Seat& seat) {
          return seat.player != player || (!team.empty() && seat.place.team != team) ||
                 (number > 0 && seat.number != number);
        });
        if (seats.empty()) fail("not_found.games");
        const Seat& first = seats.front();
        for (const Seat& seat : seats) {
          if (seat.place.week != first.place.week) fail("ambiguous.weeks", to_text(seat.date));
          if (seat.place.week > 0 && seat.place.team != first.place.team)
            fail("ambiguous.teams", bowler, first.place.team, seat.place.team);
          remove_seat(book, seat);
        }
        since = std::min(first.date, league.night_of(first.date, first.place.week).date);
        removed.games = seats.size();
        return Summary("league_remove", league.name, seats.size(),
                       player == 0 ? std::string(bowler) : league.name_of(player),
                       to_text(first.date));
      });
  return removed;
}

LeagueChanged set_points(Club& club, std::string_view name, std::string_view team,
                         std::string_view points, const Parameters& given) {
  constexpr int longest_reason = 200;
  const auto number = given.number("week", 1, league::max_weeks);
  const std::string reason = points == "auto" ? "" : tidy(given.text("reason"));
  if (!number) fail("usage.needs", given.spelling("week"));
  if (reason.empty() && points != "auto") fail("usage.needs", given.spelling("reason"));
  if (printable(reason) != reason || width(reason) > longest_reason)
    fail("usage.reason", longest_reason);
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    const league::Week& week = week_meant(league, *number, {});
    league::Ruling ruling{week.number, known_team(league, team), 0, reason};
    if (!league.schedules(week, ruling.team))
      fail("bad_league.not_scheduled", ruling.team, week.number);
    if (points != "auto")
      ruling.points =
          league::points_in(points, "POINTS", league.terms.rules_on(week.date).points_at_stake());
    store_ruling(book, league.serial, ruling);
    since = week.date;
    return Summary(reason.empty() ? "league_points_auto" : "league_points", league.name,
                   ruling.team, week.number, fmt::format("{}", ruling.points), reason);
  });
}

}  // namespace scorebook::club
