#include "league/bowlers.hpp"

#include <algorithm>

#include "base/ranks.hpp"
#include "league/series.hpp"

namespace scorebook::league {
namespace {

bool has_higher_average(const BowlerStanding& a, const BowlerStanding& b) {
  return a.pins * b.games > b.pins * a.games;
}

struct RunningStanding {
  BowlerStanding standing;
  const Line* night = nullptr;  // The first line of the night that `series` belongs to.
  std::vector<std::pair<int, Series>> series = {};  // By team.

  /// With a schedule, one may bowl for two teams in a week.
  Series& series_for(const League::Night& now, const Line& line, int length) {
    if (std::exchange(night, now.lines.data()) != now.lines.data()) series.clear();
    const int team = now.week ? line.team : 0;
    for (auto& [its_team, games] : series) {
      if (its_team == team) return games;
    }
    ++standing.nights;
    return series.emplace_back(team, length).second;
  }
};

}  // namespace

int games_in(const League& league, const Period& period) {
  int games = 0;
  for (const League::Night& night : league.nights())
    games += period.holds(night.date, night.week) ? league.terms.rules_on(night.date).games : 0;
  return games;
}

int qualifying_games(const League& league, const Period& period) {
  return league.terms.rules_on(period.dates.to).qualify.out_of(games_in(league, period));
}

std::vector<BowlerStanding> bowler_standings(const Averages& averages, const Period& period) {
  const League& league = averages.league();
  std::unordered_map<Person, RunningStanding> by_person;
  Date last_night = always;
  for (const League::Night& night : league.nights()) {
    if (!period.holds(night.date, night.week)) continue;
    last_night = night.date;
    const int whole_series = league.terms.rules_on(night.date).games;
    const bool compares_series = period.compares_series(league.terms, night.date);
    for (const Line& line : night.lines) {
      if (line.attendance != Attendance::bowled ||
          (period.division && period.division != league.division_of(league.line_teams[line.team])))
        continue;
      RunningStanding& running = by_person[line.person];
      BowlerStanding& bowler = running.standing;
      if (bowler.games == 0) {
        const HandicapBasis first = averages.basis(line.person, line.date, night.date);
        if (first.source != HandicapBasis::Source::own_games)
          bowler.starting_average = first.average;
      }
      ++bowler.games;
      bowler.pins += line.total;
      bowler.high_game = std::max<int>(bowler.high_game, line.total);
      const auto series = running.series_for(night, line, whole_series).add(line.total);
      if (compares_series) bowler.high_series = std::max(bowler.high_series, series);
    }
  }
  const int needed = qualifying_games(league, period);
  std::vector<BowlerStanding> table;
  for (const auto& [person, running] : by_person) {
    BowlerStanding& bowler = table.emplace_back(running.standing);
    bowler.person = person;
    bowler.name = league.name_of(person);
    bowler.is_guest = league.role_on(person, last_night) == Membership::guest;
    bowler.is_qualified = !bowler.is_guest && bowler.games >= needed;
    bowler.handicap = averages.next_basis(person).handicap;
  }
  std::ranges::sort(table, {}, &BowlerStanding::name);
  rank(table, has_higher_average, [](const BowlerStanding& bowler) { return !bowler.is_guest; });
  return table;
}

std::vector<BowlerStanding> qualified_among(std::vector<BowlerStanding> table) {
  std::erase_if(table, [](const BowlerStanding& bowler) { return !bowler.is_qualified; });
  rank(table, has_higher_average);
  return table;
}

}  // namespace scorebook::league
