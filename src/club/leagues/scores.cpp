#include "club/leagues/scores.hpp"

#include <algorithm>
#include <set>

#include "book/players.hpp"
#include "files/bowling/attendance.hpp"
#include "league/lineup.hpp"

namespace scorebook::club {

using book::Seat;

namespace {

/// The position of the bowler's other games that night or else, with a schedule, the one after the
/// team's last. Throws if the game's number is taken.
int position_among(std::span<const Seat> night, const Seat& seat, const book::LeaguePlace& place,
                   std::string_view name) {
  if (seat.player == 0) return seat.place.in_league().position;
  int last = 0;
  int own = 0;
  for (const Seat& other : night) {
    if (other.serial == seat.serial || (place.week && other.place.group() != place.team)) continue;
    last = std::max(last, other.place.in_league().position);
    if (other.player != seat.player) continue;
    if (other.number == seat.number) fail("conflict.moved", name, to_text(seat.date), seat.number);
    own = other.place.in_league().position;
  }
  return own == 0 && place.week ? last + 1 : own;
}

/// The night that a game on this date belongs to. Throws if the team has both a make-up and another
/// week's match on the date, and `asked` gives no week.
League::Night night_bowled(const League& league, Serial player, Date date,
                           const book::LeaguePlace& asked) {
  if (asked.week && league.is_scheduled())
    return night_meant(league, league::WeekNumber{*asked.week});
  for (const auto& [whose, to] : league.postponed) {
    const league::Week* week = league.week_numbered(whose.first);
    if (to != date || week == nullptr) continue;
    const League::Night night = league.night_of(week->date, week->number);
    if (whose.second != (asked.team.empty() ? team_of(league, night, player) : asked.team))
      continue;
    const auto is_another = [&](const league::Week& other) {
      return &other != week && league.date_of(other, whose.second) == date;
    };
    if (std::ranges::any_of(league.schedule, is_another)) fail("ambiguous.weeks", to_text(date));
    return night;
  }
  return night_meant(league, date);
}

}  // namespace

book::LeaguePlace placement_in(const League& league, Serial player, std::string_view name,
                               Date date, book::LeaguePlace asked) {
  const League::Night night = night_bowled(league, player, date, asked);
  asked.league = league.serial;
  asked.week = night.week;
  if (asked.team.empty()) asked.team = team_of(league, night, player);
  if (night.week && asked.team.empty())
    fail(name.empty() ? "bad_league.vacancy_team" : "bad_league.no_team", name);
  if (night.week && !league.schedules(week_meant(league, night.ref()), asked.team))
    fail("bad_league.not_scheduled", known_team(league, asked.team), *night.week);
  return asked;
}

void place_seats(Transaction& book, const League& league, std::span<const Seat> seats) {
  for (const Seat& seat : seats) {
    const std::string name = seat.player == 0 ? "" : book::player_numbered(book, seat.player).name;
    book::LeaguePlace place =
        placement_in(league, seat.player, name, seat.date, {.team = seat.place.group()});
    place.position = position_among(
        book::seats_of_night(book, league.serial, league::night_ref(seat.date, place.week)), seat,
        place, name);
    move_seat(book, seat, place, seat.number);
  }
}

void release_seats(Transaction& book, std::span<const Seat> seats) {
  for (const Seat& seat : seats) {
    if (seat.score.attendance != Attendance::bowled) {
      remove_seat(book, seat);
      continue;
    }
    Seat released = seat;
    released.place = {};
    // A Baker game has a number only in an event.
    move_seat(book, seat, {},
              seat.number == 0 || seat.player == 0
                  ? 0
                  : std::max(seat.number, next_number(book, released)));
  }
}

GamesMoved move_games(Club& club, std::string_view name, const GameMove& move) {
  const DateRange& dates = move.dates;
  const bool out = move.is_out;
  GamesMoved moved;
  static_cast<LeagueChanged&>(moved) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        std::set<Serial> chosen;
        for (const std::string& bowler : move.bowlers)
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

GamesMoved remove_scores(Club& club, std::string_view name, const ScoreRemoval& removal) {
  const std::string& bowler = removal.bowler;
  GamesMoved removed;
  static_cast<LeagueChanged&>(removed) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        const Serial player = files::is_vacancy(bowler) ? 0 : known_member(book, league, bowler);
        const std::string team = removal.team ? known_team(league, *removal.team) : "";
        std::vector<Seat> seats = book::seats_of_night(book, league.serial, removal.night);
        std::erase_if(seats, [&](const Seat& seat) {
          return seat.player != player || (!team.empty() && seat.place.group() != team) ||
                 seat.number != removal.number.value_or(seat.number);
        });
        if (seats.empty()) fail("not_found.games");
        const Seat& first = seats.front();
        for (const Seat& seat : seats) {
          if (seat.place.round() != first.place.round())
            fail("ambiguous.weeks", to_text(seat.date));
          if (seat.place.round() && seat.place.group() != first.place.group())
            fail("ambiguous.teams", bowler, first.place.group(), seat.place.group());
          remove_seat(book, seat);
        }
        since = std::min(first.date, league.night_of(first.date, first.place.round()).date);
        removed.games = seats.size();
        return Summary("league_remove", league.name, seats.size(),
                       player == 0 ? std::string(bowler) : league.name_of(player),
                       to_text(first.date));
      });
  return removed;
}

LeagueChanged set_points(Club& club, std::string_view name, const Rulings& rulings) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    const league::Week& week = week_meant(league, league::WeekNumber{rulings.week});
    const double stake = league.terms.rules_on(week.date).points_at_stake();
    std::vector<std::string> teams;
    std::vector<std::string> points;
    double sum = 0;
    for (const Rulings::Team& team : rulings.teams) {
      league::Ruling ruling{week.number, known_team(league, team.name), 0,
                            team.points ? rulings.reason : ""};
      if (!league.schedules(week, ruling.team))
        fail("bad_league.not_scheduled", ruling.team, week.number);
      if (team.points)
        ruling.points =
            at_field(team.field, [&] { return league::points_in(*team.points, "POINTS", stake); });
      store_ruling(book, league.serial, ruling);
      sum += ruling.points;
      teams.push_back(ruling.team);
      points.push_back(team.points ? fmt::format("{}", ruling.points) : "-");
    }
    if (sum > stake)
      club.insist(fault("conflict.over_stake", fmt::format("{}", sum), fmt::format("{}", stake)));
    since = week.date;
    const bool is_freed = std::ranges::count(points, "-") == std::ssize(points);
    return Summary(is_freed ? "league_points_auto" : "league_points", league.name,
                   join(teams, ", "), week.number, join(points, ", "), rulings.reason);
  });
}

}  // namespace scorebook::club
