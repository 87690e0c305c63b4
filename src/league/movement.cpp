#include "league/movement.hpp"

#include <algorithm>
#include <tuple>

#include "league/charges.hpp"
#include "league/sides.hpp"

namespace scorebook::league {
namespace {

/// By week, date, kind, name, and the team that a bowler was in.
using Results =
    std::map<std::tuple<std::optional<int>, Date, Movement::What, std::string, std::string>,
             Movement::Figure>;

void add_points(Results& results, const WeekResult& result, Date date) {
  for (const TeamMatch& match : result.matches) {
    // Points that are still coming in have not moved.
    if (!match.counts || match.sides[0].undecided > 0) continue;
    for (const Side& side : match.sides)
      results[{result.week.number, date, Movement::What::points, side.team, ""}] = side.points;
  }
}

/// Winnings that are not yet decided have not moved.
void add_winnings(Results& results, const Averages& averages, const League::Night& night) {
  std::map<std::string, Amount> won;
  for (const SideResult& side : decide_sides(averages, night.ref())) {
    for (const SideResult::Place& place : side.places) {
      if (place.rank != 0) won[place.name] += place.prize;
    }
  }
  for (const auto& [name, amount] : won)
    results[{night.week, night.date, Movement::What::winnings, name, ""}] =
        Money(amount, averages.league().currency());
}

Results results_of(const League& league, std::span<const League::Night> asked) {
  using enum Movement::What;
  const Averages averages(league);
  const Season season(averages);
  Results results;
  for (const League::Night& each : asked) {
    const League::Night night = league.night_of(each.date, each.week);
    if (night.lines.empty()) continue;
    const auto put = [&](Movement::What what, const std::string& name, double value,
                         const std::string& team = {}) {
      results[{each.week, each.date, what, name, team}] = value;
    };
    const std::vector<SheetRow> rows = rows_of(averages, night);
    for (const NightBowler& bowler : rank_bowlers(league, rows, night.date)) {
      put(total, bowler.name, bowler.total, night.week ? bowler.row.team : "");
      results[{each.week, each.date, fine, bowler.name, ""}] = Money();
      if (!night.week && !bowler.is_guest) put(rank, bowler.name, bowler.rank);
    }
    for (const Item& item : fines_of(averages, night)) {
      results[{each.week, each.date, fine, league.name_of(item.person), ""}] =
          Money(item.amount, league.currency());
    }
    add_winnings(results, averages, night);
    if (!night.week) {
      for (const Placing& team : rank_teams(rows, league.terms.rules_on(night.date)))
        put(team_total, team.name, team.total);
      continue;
    }
    add_points(results, season.week(*night.week), each.date);
  }
  return results;
}

}  // namespace

std::vector<Movement> movements(const League& before, const League& after, Date since) {
  std::vector<League::Night> nights = after.nights();
  std::erase_if(nights, [&](const League::Night& night) {
    return night.date < since &&
           std::ranges::none_of(night.lines, [&](const Line& line) { return line.date >= since; });
  });
  if (nights.empty() || before.lines.empty()) return {};
  const Results old = results_of(before, nights);
  std::vector<Movement> moved;
  for (const auto& [key, now] : results_of(after, nights)) {
    const auto& [week, date, what, name, team] = key;
    if (const auto was = old.find(key); was != old.end() && was->second != now)
      moved.push_back({date, week, name, what, was->second, now});
  }
  return moved;
}

}  // namespace scorebook::league
