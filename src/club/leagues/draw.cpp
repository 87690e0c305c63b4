// Drawing a night's teams from those who came.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "club/leagues/lineups.hpp"
#include "club/leagues/ways.hpp"
#include "league/draw.hpp"
#include "play/bowling_match.hpp"

namespace scorebook::club {
namespace {

std::vector<LineupTeam::Bowler> those_present(Transaction& book, const League& league,
                                              std::span<const NamedBowler> named, Date date) {
  const league::Averages averages(league);
  const auto member = [&](Serial person) {
    const league::HandicapBasis basis = averages.basis(person, date, date);
    return LineupTeam::Bowler{league.name_of(person), basis.average, basis.bonus};
  };
  std::vector<LineupTeam::Bowler> present;
  for (const RosterLine& entry :
       named.empty() ? roster_of(averages, date) : std::vector<RosterLine>()) {
    if (entry.role == league::Membership::member) present.push_back(member(entry.person));
  }
  std::set<std::string> seen;
  for (const auto& [name, average, role] : named) {
    const bool is_visitor = (average || role) && !find_member(book, league, name);
    LineupTeam::Bowler& bowler = present.emplace_back(
        is_visitor ? LineupTeam::Bowler{name} : member(known_member(book, league, name)));
    if (average) bowler.average = average;
    if (!seen.insert(fold(bowler.name)).second) fail("bad_name.twice_in_roster", bowler.name);
  }
  if (present.empty() || present.size() > league::max_drawn)
    fail("usage.draw_count", present.size(), league::max_drawn);
  // The order in which they were named makes no difference.
  std::ranges::sort(present, {}, &LineupTeam::Bowler::name);
  return present;
}

}  // namespace

NightLineup draw_lineup(Club& club, std::string_view name, const DrawRequest& asked) {
  NightLineup draw = club.book.read([&](Transaction& book) {
    const League league = league_named(club, name);
    const std::string kind =
        asked.kind ? known_kind(league, *asked.kind) : league.terms.kind_on(asked.date);
    return NightLineup{
        .league = league.name,
        .date = asked.date,
        .games = league.terms.rules_of(kind, asked.date).games,
        .teams = {{.bowlers = those_present(book, league, asked.bowlers, asked.date)}}};
  });
  draw.weigh();
  const std::vector<LineupTeam::Bowler> present = std::exchange(draw.teams, {}).front().bowlers;
  std::vector<int> strengths(present.size());
  std::ranges::transform(present, strengths.begin(), [&](const LineupTeam::Bowler& bowler) {
    return bowler.average.value_or(draw.assumed) + bowler.bonus;
  });
  const auto seed = static_cast<unsigned>(serial_of(draw.date) + (100'000LL * asked.number));
  for (int index = 0; const auto& places : league::draw_teams(strengths, asked.size, seed)) {
    LineupTeam team{asked.team_name(index + 1), asked.first_lane + index};
    for (const std::size_t place : places)
      team.bowlers.emplace_back(present[place]).position =
          static_cast<int>(team.bowlers.size()) + 1;
    draw.teams.push_back(std::move(team));
    ++index;
  }
  draw.weigh();
  return draw;
}

}  // namespace scorebook::club
