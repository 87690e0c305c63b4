// Drawing a night's teams from those who came.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "club/league_results.hpp"
#include "league/draw.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

std::vector<DrawnTeam::Bowler> those_present(Transaction& book, const League& league,
                                             std::span<const std::string> named, Date date) {
  const league::Averages averages(league);
  const auto member = [&](Serial person) {
    return DrawnTeam::Bowler{league.name_of(person), averages.footing(person, date, date).average,
                             league.role_on(person, date) == league::Role::guest};
  };
  std::vector<DrawnTeam::Bowler> present;
  for (const RosterEntry& entry :
       named.empty() ? roster_of(averages, date) : std::vector<RosterEntry>()) {
    if (entry.role == league::Role::member) present.push_back(member(entry.person));
  }
  std::set<std::string> seen;
  for (const std::string& text : named) {
    const std::size_t equals = text.rfind('=');
    const std::string name = checked_name(text.substr(0, equals));
    const auto player = book::find_player(book, name);
    const bool is_visitor =
        equals != std::string::npos && !(player && league.people.contains(player->serial));
    DrawnTeam::Bowler& bowler = present.emplace_back(
        is_visitor ? DrawnTeam::Bowler{name, {}, true} : member(known_member(book, league, name)));
    if (equals != std::string::npos)
      bowler.average = whole_number(text.substr(equals + 1), name, 1, max_handicap);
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

Draw league_draw(Club& club, std::string_view name, std::span<const std::string> bowlers,
                 const Parameters& given) {
  const auto size = given.number("size", 1, league::max_drawn);
  if (!size) fail("usage.needs", given.spelling("size"));
  Draw draw{.date = club.date_in(given, "date").value_or(club.today()),
            .number = given.number("draw", 1, 1'000'000).value_or(1)};
  const std::vector<DrawnTeam::Bowler> present = club.book.read([&](Transaction& book) {
    const League league = load_league(book, book::known_league(book, name));
    draw.league = league.name;
    draw.games = league.terms.rules_on(draw.date).games;
    return those_present(book, league, bowlers, draw.date);
  });
  draw.assumed = mean_of_known(present);
  std::vector<int> averages(present.size());
  std::ranges::transform(present, averages.begin(), [&](const DrawnTeam::Bowler& bowler) {
    return bowler.average.value_or(draw.assumed);
  });
  int lane = given.number("first-lane", 1, 999).value_or(1);
  for (const auto& places :
       league::draw_teams(averages, *size,
                          static_cast<unsigned>(serial_of(draw.date) + (100'000L * draw.number)))) {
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
