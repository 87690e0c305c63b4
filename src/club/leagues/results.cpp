#include "club/leagues/results.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/matches.hpp"
#include "book/scores.hpp"
#include "club/leagues/ways.hpp"

namespace scorebook::club {
namespace {

/// The one week that was bowled on the date, or else the one scheduled for it.
int week_bowled_on(const League& league, Date date) {
  std::set<int> weeks;
  for (const league::Line& line : league.lines) {
    if (line.date == date && line.week) weeks.insert(*line.week);
  }
  if (weeks.size() > 1) fail("ambiguous.weeks", to_text(date));
  return weeks.empty() ? week_meant(league, date).number : *weeks.begin();
}

/// Adds to the roster line a penalty that has a last day and has not yet run out.
void add_penalty(const league::Averages& averages, RosterLine& entry) {
  const auto& members = averages.league().terms.members();
  const auto states = members.find(entry.person);
  if (states == members.end()) return;
  for (int penalty = 0; const auto& [since, member] : states->second) {
    if (penalty > 0 && member.penalty != penalty && days_after(since, -1) > averages.last_day()) {
      entry.member.penalty = penalty;
      entry.penalty_until = days_after(since, -1);
      entry.basis.handicap -= penalty;
      return;
    }
    penalty = member.penalty;
  }
}

void add_clean_games(Transaction& book, LeagueNight& night, Date date) {
  const League& league = night.results->league;
  league::Award clean{league::Award::Kind::clean_game};
  for (const book::Seat& seat :
       book::seats_of_night(book, league.serial, league::night_ref(date, night.week))) {
    if (seat.score.balls.empty() || !seat.score.total ||
        league.role_on(seat.player, date) == league::Membership::guest)
      continue;
    if (league::is_clean(book::intact(read(seat.score.balls, seat.rules))))
      clean.names.push_back(fmt::format("{} {}", league.name_of(seat.player), *seat.score.total));
  }
  if (!clean.names.empty()) night.awards.push_back(clean);
}

}  // namespace

std::shared_ptr<const LeagueResults> league_results(Club& club, std::string_view name) {
  return std::make_shared<LeagueResults>(league_named(club, name));
}

std::vector<RosterLine> roster_of(const league::Averages& averages, Date date) {
  const League& league = averages.league();
  std::vector<Serial> people = league.terms.listed();
  for (const auto& [person, identity] : league.people) {
    if (!league.terms.members().contains(person)) people.push_back(person);
  }
  std::vector<RosterLine> roster;
  roster.reserve(people.size());
  for (const Serial person : people) {
    RosterLine& entry = roster.emplace_back(RosterLine{person, league.terms.member_on(person, date),
                                                       league.role_on(person, date),
                                                       averages.basis(person, date, date)});
    if (date == league::end_of_time && entry.member.penalty == 0) add_penalty(averages, entry);
  }
  return roster;
}

league::Lineup teams_on(const LeagueResults& results, const League::Night& night) {
  if (!night.week) return teams_of(results.league, night);
  league::Lineup teams;
  for (const league::TeamMatch& match : results.season.week(*night.week).matches) {
    for (int lane = match.lane; const league::Side& side : match.sides)
      teams.emplace_back(lineup_of(results.league, night, side.team)).lane =
          match.lane == 0 ? 0 : lane++;
  }
  return teams;
}

LeagueNight league_night(Club& club, const std::shared_ptr<const LeagueResults>& results,
                         std::optional<league::NightRef> which) {
  return club.book.read([&](Transaction& book) {
    LeagueNight found{results};
    const League& league = found.results->league;
    if (!which && !league.last_night()) return found;
    const league::NightRef asked = which ? *which : league.last_night()->ref();
    const Date* date = std::get_if<Date>(&asked);
    if (date == nullptr) found.week = week_meant(league, asked).number;
    if (date != nullptr && league.is_scheduled()) found.week = week_bowled_on(league, *date);
    const League::Night night = league.night_of(date == nullptr ? Date() : *date, found.week);
    const std::vector<league::SheetRow> rows = rows_of(found.results->averages, night);
    found.date = night.date;
    found.bowlers = rank_bowlers(league, rows, night.date);
    found.awards = awards_among(found.bowlers, found.rules());
    add_clean_games(book, found, night.date);
    if (found.week) {
      found.matches = found.results->season.week(*found.week).matches;
      for (const league::TeamMatch& match : found.matches) {
        for (const league::Side& side : match.sides)
          std::ranges::copy(gaps_in(league, night, side.team), std::back_inserter(found.gaps));
      }
    } else {
      found.teams = rank_teams(rows, found.rules());
      for (int game = 0; game < found.rules().games; ++game)
        found.teams_by_game.push_back(rank_teams_in(rows, game, found.rules()));
    }
    return found;
  });
}

LeagueNight league_match(Club& club, std::string_view name, std::string_view team,
                         std::optional<league::NightRef> which) {
  LeagueNight night = league_night(club, league_results(club, name), which);
  const League& league = night.results->league;
  if (!league.is_scheduled()) fail("usage.no_schedule", league.name);
  if (!night.date) fail("not_found.period", league.name);
  night.matches = {match_of(night.results->season.week(*night.week), known_team(league, team))};
  return night;
}

league::Period period_in(const PeriodQuery& query, const League& league,
                         const league::Season& season) {
  if (query.part && !league.is_scheduled()) fail("usage.no_schedule", league.name);
  league::Period period = query.part ? season.period_of_part(*query.part) : league::Period();
  period.dates = query.dates;
  if (query.kind) {
    const std::string kind = known_kind(league, *query.kind);
    period.only.emplace();
    for (const League::Night& night : league.nights()) {
      if (league.terms.kind_on(night.date) == kind) period.only->insert(night.date);
    }
  }
  if (query.division) {
    const std::vector<std::string> names = league.division_names();
    const auto found = std::ranges::find(names, fold(*query.division), fold);
    if (found == names.end())
      fail_at("division", fault("not_found.team_division", league.name, *query.division));
    period.division = *found;
  }
  if (query.last_week)
    period.last_week =
        std::min(period.last_week, week_meant(league, league::WeekNumber{*query.last_week}).number);
  return period;
}

Standings standings_of(const std::shared_ptr<const LeagueResults>& results,
                       const PeriodQuery& query) {
  Standings standings{results, period_in(query, results->league, results->season)};
  standings.part = results->season.part_shown_for(standings.period);
  standings.teams = results->season.standings(standings.period, standings.part);
  standings.bowlers = bowler_standings(results->averages, standings.period);
  for (const League::Night& night : results->league.nights()) {
    if (standings.period.holds(night.date, night.week)) standings.nights.push_back(night.date);
  }
  return standings;
}

const league::WeekResult& week_or_current(const LeagueResults& results, std::optional<int> week,
                                          bool is_next) {
  const std::vector<league::WeekResult>& weeks = results.season.weeks();
  if (weeks.empty()) fail("usage.no_schedule", results.league.name);
  if (week) return results.season.week(*week);
  // A match that was bowled early does not make its week the current one.
  const auto is_bowled = [](const league::WeekResult& each) {
    return each.has_scores &&
           2 * std::ranges::count(each.matches, true, &league::TeamMatch::counts) >=
               std::ssize(each.matches);
  };
  const auto next = std::ranges::find_if(weeks.rbegin(), weeks.rend(), is_bowled).base();
  if (is_next && next == weeks.end()) fail("not_found.week", weeks.back().week.number + 1);
  return is_next || next == weeks.begin() ? *next : *std::prev(next);
}

}  // namespace scorebook::club
