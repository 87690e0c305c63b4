#include "league/season.hpp"

#include <algorithm>
#include <set>

#include "base/failure.hpp"
#include "base/ranks.hpp"

namespace scorebook::league {
namespace {

void add_side(TeamStanding& team, const Side& side, double at_stake) {
  team.won += side.points;
  team.unearned += side.unearned;
  team.lost += at_stake - side.points - side.unearned - side.undecided;
  team.left += side.undecided;
  team.pins += side.scratch;
  team.pins_with_handicap += side.total;
  team.has_ruling = team.has_ruling || side.ruling;
}

void judge_the_race(std::vector<TeamStanding>& table) {
  for (TeamStanding& team : table) {
    team.eliminated = team.won + team.left < table.front().won;
    team.clinched = std::ranges::all_of(table, [&](const TeamStanding& rival) {
      return &rival == &team || rival.won + rival.left < team.won;
    });
  }
}

}  // namespace

const TeamMatch& match_of(const WeekResult& result, std::string_view team) {
  for (const TeamMatch& match : result.matches) {
    if (std::ranges::count(match.sides, team, &Side::team) > 0) return match;
  }
  fail("bad_league.not_scheduled", team, result.week.number);
}

Season::Season(const Averages& averages) : teams_(averages.league().scheduled_teams()) {
  const League& league = averages.league();
  for (const std::string& team : teams_) divisions_[team] = league.division_of(team);
  for (const Week& week : league.schedule) {
    const League::Night night = league.night_of(week.date, week.number);
    const bool splits = !weeks_.empty() &&
                        std::ranges::any_of(league.terms.rules_on(week.date).split, [&](int first) {
                          return first > weeks_.back().week.number && first <= week.number;
                        });
    WeekResult result{week, parts() + (splits ? 1 : 0), league.has_scores(week)};
    if (week.by_position && week.pairings.empty())
      result.week.pairings = pair_by_position(league, week.number);
    const std::vector<SheetRow> rows = rows_of(averages, night);
    for (const Pairing& pairing : result.week.pairings)
      result.matches.push_back(play_match(averages, result.week, pairing, rows));
    weeks_.push_back(std::move(result));
  }
}

/// By each division's standings so far, on the lanes of the week before. The last teams of odd
/// divisions meet one another.
std::vector<Pairing> Season::pair_by_position(const League& league, int week) const {
  std::vector<TeamStanding> table;
  std::vector<TeamStanding> odd;
  for (const std::string& division : league.division_names()) {
    for (const TeamStanding& team : standings({.division = division}, parts())) {
      if (!league.has_withdrawn(team.name, week)) table.push_back(team);
    }
    if (table.size() % 2 == 0) continue;
    odd.push_back(table.back());
    table.pop_back();
  }
  table.insert(table.end(), odd.begin(), odd.end());
  std::set<int> lanes;
  for (const Pairing& pairing :
       weeks_.empty() ? std::span<const Pairing>() : weeks_.back().week.pairings)
    lanes.insert(pairing.lane);
  lanes.erase(0);
  std::vector<Pairing> pairings;
  for (std::size_t i = 0; i < table.size(); i += 2)
    pairings.push_back({table[i].name, i + 1 < table.size() ? table[i + 1].name : "",
                        lanes.empty() ? 0 : lanes.extract(lanes.begin()).value()});
  return pairings;
}

const WeekResult& Season::week(int number) const {
  const auto found =
      std::ranges::find(weeks_, number, [](const WeekResult& each) { return each.week.number; });
  if (found == weeks_.end()) fail("not_found.week", number);
  return *found;
}

Period Season::period_of_part(int part) const {
  const auto in_part = std::ranges::equal_range(weeks_, part, {}, &WeekResult::part);
  if (in_part.empty()) fail("not_found.part", part, parts());
  return {{}, in_part.front().week.number, in_part.back().week.number};
}

int Season::part_shown_for(const Period& period) const {
  int part = 0;
  for (const WeekResult& result : weeks_) {
    if (period.holds(result.week.date, result.week.number) && (part == 0 || result.has_scores))
      part = result.part;
  }
  return std::max(part, 1);
}

std::vector<TeamStanding> Season::standings(const Period& period, int part) const {
  auto table = list_of(teams_, [](const std::string& team) { return TeamStanding{team}; });
  for (const WeekResult& result : std::ranges::equal_range(weeks_, part, {}, &WeekResult::part)) {
    for (const TeamMatch& match : result.matches) {
      for (const Side& side : match.sides) {
        TeamStanding& team = *std::ranges::lower_bound(table, side.team, {}, &TeamStanding::name);
        if (match.counts && period.holds(result.week.date, result.week.number)) {
          add_side(team, side, match.at_stake);
        } else {
          team.left += match.at_stake;
        }
      }
    }
  }
  std::erase_if(table, [&](const TeamStanding& team) {
    return period.division && period.division != divisions_.at(team.name);
  });
  rank(table, [](const TeamStanding& a, const TeamStanding& b) {
    return std::pair(a.won, a.pins_with_handicap) > std::pair(b.won, b.pins_with_handicap);
  });
  judge_the_race(table);
  return table;
}

std::optional<double> points_to_clinch(std::span<const TeamStanding> table, double step) {
  double needed = 0;
  for (const TeamStanding& rival : table.subspan(1))
    needed = std::max(needed, rival.won + rival.left + step - table.front().won);
  return needed <= table.front().left ? std::optional(needed) : std::nullopt;
}

}  // namespace scorebook::league
