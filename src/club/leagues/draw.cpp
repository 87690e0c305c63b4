// Drawing a night's teams from those who came.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "club/leagues/results.hpp"
#include "league/draw.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

std::vector<DrawnTeam::Bowler> those_present(Transaction& book, const League& league,
                                             std::span<const Entrant> named, Date date) {
  const league::Averages averages(league);
  const auto member = [&](Serial person) {
    return DrawnTeam::Bowler{league.name_of(person), averages.basis(person, date, date).average,
                             league.role_on(person, date) == league::Role::guest};
  };
  std::vector<DrawnTeam::Bowler> present;
  for (const RosterEntry& entry :
       named.empty() ? roster_of(averages, date) : std::vector<RosterEntry>()) {
    if (entry.role == league::Role::member) present.push_back(member(entry.person));
  }
  std::set<std::string> seen;
  for (const auto& [name, average] : named) {
    const auto player = book::find_player(book, name);
    const bool is_visitor = average && !(player && league.people.contains(player->serial));
    DrawnTeam::Bowler& bowler = present.emplace_back(
        is_visitor ? DrawnTeam::Bowler{name, {}, true} : member(known_member(book, league, name)));
    if (average) bowler.average = average;
    if (!seen.insert(fold(bowler.name)).second) fail("bad_name.twice_in_roster", bowler.name);
  }
  if (present.empty() || present.size() > league::max_drawn)
    fail("usage.draw_count", present.size(), league::max_drawn);
  // The order in which they were named makes no difference.
  std::ranges::sort(present, {}, &DrawnTeam::Bowler::name);
  return present;
}

int mean_of_known(std::span<const DrawnTeam::Bowler> bowlers) {
  int sum = 0;
  int known = 0;
  for (const DrawnTeam::Bowler& bowler : bowlers) {
    sum += bowler.average.value_or(0);
    known += bowler.average ? 1 : 0;
  }
  return sum / std::max(known, 1);
}

}  // namespace

Draw league_draw(Club& club, std::string_view name, const DrawRequest& asked) {
  Draw draw{.date = asked.date, .number = asked.number};
  const std::vector<DrawnTeam::Bowler> present = club.book.read([&](Transaction& book) {
    const League league = load_league(book, book::known_league(book, name));
    draw.league = league.name;
    draw.games = league.terms.rules_on(draw.date).games;
    return those_present(book, league, asked.bowlers, draw.date);
  });
  draw.assumed = mean_of_known(present);
  std::vector<int> averages(present.size());
  std::ranges::transform(present, averages.begin(), [&](const DrawnTeam::Bowler& bowler) {
    return bowler.average.value_or(draw.assumed);
  });
  int lane = asked.first_lane;
  for (const auto& places : league::draw_teams(
           averages, asked.size,
           static_cast<unsigned>(serial_of(draw.date) + (100'000LL * draw.number)))) {
    DrawnTeam& team = draw.teams.emplace_back(DrawnTeam{lane++});
    for (const std::size_t place : places) {
      team.bowlers.push_back(present[place]);
      team.mean += averages[place];
    }
    team.mean /= static_cast<double>(places.size());
  }
  return draw;
}

}  // namespace scorebook::club
