#include "league/league.hpp"

#include <algorithm>
#include <set>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "play/names.hpp"

namespace scorebook::league {
namespace {

std::pair<int, Date> night_key(int week, Date date) { return {week, week > 0 ? Date() : date}; }

void check_night(const League& league, const League::Night& night) {
  const Rules& rules = league.terms.rules_on(night.date);
  const Week* week = league.week_numbered(night.week);
  std::map<std::pair<int, int>, int> lineups;
  for (const Line& line : night.lines) {
    const std::string& team = league.line_teams[line.team];
    if (line.number > rules.games)
      fail("bad_league.game_number", league.name_of(line.person), to_text(night.date), line.number,
           rules.games);
    if (night.week == 0 && league.is_scheduled()) fail("bad_league.unplaced", to_text(night.date));
    if (night.week == 0) continue;
    const int lineup = ++lineups[{line.team, line.number}];
    if (week == nullptr || (lineup == 1 && !league.schedules(*week, team)))
      fail("bad_league.orphans", team, night.week);
    if (lineup > rules.lineup)
      fail("bad_league.lineup", team, night.week, line.number, rules.lineup);
  }
}

}  // namespace

const Week* League::week_numbered(int number) const {
  const auto week = std::ranges::find(schedule, number, &Week::number);
  return week == schedule.end() ? nullptr : &*week;
}

std::vector<std::string> League::scheduled_teams() const {
  std::set<std::string_view> teams;
  for (const Week& week : schedule) {
    for (const Pairing& pairing : week.pairings) teams.insert({pairing.home, pairing.away});
  }
  teams.erase("");
  return {teams.begin(), teams.end()};
}

std::vector<std::string> League::all_teams() const {
  std::vector<std::string> scheduled = scheduled_teams();
  std::set<std::string> teams(scheduled.begin(), scheduled.end());
  teams.insert(line_teams.begin(), line_teams.end());
  for (const auto& [person, states] : terms.members()) {
    for (const auto& [since, member] : states) teams.insert(member.team);
  }
  teams.erase("");
  return {teams.begin(), teams.end()};
}

bool League::has_scores(const Week& week) const {
  return !night_of(week.date, week.number).lines.empty() ||
         std::ranges::count(rulings, week.number, &Ruling::week) > 0;
}

TeamSpellings::TeamSpellings(const League& league) {
  for (const std::string& team : league.all_teams()) by_folded_[fold(team)] = team;
}

std::string TeamSpellings::operator()(std::string_view team) {
  if (team.empty()) return {};
  const auto known = by_folded_.find(fold(team));
  if (known != by_folded_.end()) return known->second;
  return by_folded_.emplace(fold(team), checked_name(team)).first->second;
}

bool League::schedules(const Week& week, std::string_view team) const {
  if (week.by_position && week.pairings.empty())
    return std::ranges::binary_search(scheduled_teams(), team, std::less<>());
  return !team.empty() && std::ranges::any_of(week.pairings, [&](const Pairing& pair) {
    return pair.home == team || pair.away == team;
  });
}

Role League::role_on(Person person, Date date) const {
  return terms.member_on(person, date)
      .role.value_or(is_scheduled() ? Role::substitute : Role::member);
}

const std::string& League::name_of(Person person) const {
  static const std::string nobody;
  const auto found = people.find(person);
  return found == people.end() ? nobody : found->second.name;
}

League::Night League::night_of(Date date, int week) const {
  const auto found =
      std::ranges::equal_range(lines, night_key(week, date), {},
                               [](const Line& line) { return night_key(line.week, line.date); });
  const Week* scheduled = week_numbered(week);
  return {scheduled == nullptr ? date : scheduled->date, week, found};
}

std::vector<League::Night> League::nights() const {
  std::vector<Night> all;
  for (std::size_t next = 0; next < lines.size(); next += all.back().lines.size())
    all.push_back(night_of(lines[next].date, lines[next].week));
  return all;
}

void check_league(const League& league) {
  for (const auto& [since, rules] : league.terms.rules()) rules.check();
  for (const League::Night& night : league.nights()) check_night(league, night);
  for (const Ruling& ruling : league.rulings) {
    const Week* week = league.week_numbered(ruling.week);
    if (week == nullptr || !league.schedules(*week, ruling.team))
      fail("bad_league.orphans", ruling.team, ruling.week);
  }
}

}  // namespace scorebook::league
