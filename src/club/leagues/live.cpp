#include "club/leagues/live.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "book/scores.hpp"

namespace scorebook::club {
namespace {

/// A line for everyone who is still bowling on the lane of `begun`, even before their first ball.
void add_unfinished(Transaction& book, const book::Seat& begun, League& league,
                    std::vector<league::Line>& lines) {
  const book::Saved saved = book::load_match(book, begun.match);
  for (const book::Seat& seat : book::seats_in(book, league.serial, {saved.date, saved.date})) {
    if (seat.match != saved.id) continue;
    const Bowler& bowler = std::get<BowlingMatch>(saved.match).bowlers()[seat.seat];
    if (bowler.done()) continue;
    if (std::ranges::count(league.line_teams, bowler.team) == 0)
      league.line_teams.push_back(bowler.team);
    const auto small = [](auto number) { return static_cast<std::int16_t>(number); };
    lines.push_back({seat.player, seat.date, begun.number, small(bowler.total()),
                     seat.place.in_league().week, small(seat.place.in_league().position),
                     seat.handicap ? std::optional(small(*seat.handicap)) : std::nullopt,
                     static_cast<std::uint16_t>(std::ranges::find(league.line_teams, bowler.team) -
                                                league.line_teams.begin())});
  }
}

}  // namespace

std::vector<league::TeamMatch> as_they_stand(Club& club, const LeagueNight& night) {
  League league = night.results->league;
  const league::Week& week = night.results->season.week(*night.week).week;
  const std::span finished = league.night_of(week.date, week.number).lines;
  std::vector<league::Line> lines(finished.begin(), finished.end());
  club.book.read([&](Transaction& book) {
    std::set<std::string> lanes;
    for (const book::Seat& seat :
         book::seats_of_night(book, league.serial, league::WeekNumber{week.number})) {
      if (written(seat.score).empty() && lanes.insert(seat.match).second)
        add_unfinished(book, seat, league, lines);
    }
  });
  league.on_lane.clear();
  const league::Averages averages(league);
  const std::vector<league::SheetRow> rows = rows_of(averages, {week.date, week.number, lines});
  return list_of(week.pairings, [&](const league::Pairing& pairing) {
    return so_far(play_match(averages, week, pairing, rows));
  });
}

std::optional<TeamGameResult> team_result_of(Club& club, const book::Saved& lane) {
  if (!lane.occasion.place.in_league().week || !is_over(lane.match)) return std::nullopt;
  return club.book.read([&](Transaction& book) -> std::optional<TeamGameResult> {
    const int week = *lane.occasion.place.round();
    const auto seats = seats_beside(book, lane.occasion.place, lane.date);
    const auto seat = std::ranges::find(seats, lane.id, &book::Seat::match);
    if (seat == seats.end()) return std::nullopt;
    const LeagueResults results(load_league(book, lane.occasion.competition()));
    const league::TeamMatch& match = match_of(results.season.week(week), seat->place.group());
    const bool is_decided = std::ranges::all_of(match.sides, [&](const league::Side& side) {
      const league::TeamGame& game = side.games.at(seat->number - 1);
      return !game.is_open && (game.has_begun() || game.missing == 0);
    });
    return is_decided ? std::optional(TeamGameResult{seat->number, match}) : std::nullopt;
  });
}

}  // namespace scorebook::club
