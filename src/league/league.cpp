#include "league/league.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "play/names.hpp"

namespace scorebook::league {
namespace {

std::vector<League::Night> nights_and_plans(const League& league) {
  const std::vector<Line>& lines = league.lines;
  std::vector<League::Night> all;
  for (std::size_t next = 0; next < lines.size(); next += all.back().lines.size())
    all.push_back(league.night_of(lines[next].date, lines[next].week));
  return all;
}

void check_night(const League& league, const League::Night& night) {
  if (!night.week && league.is_scheduled()) fail("bad_league.unplaced", to_text(night.date));
  const Week* week = night.week ? league.week_numbered(*night.week) : nullptr;
  const int games = league.terms.rules_on(night.date).games;
  std::map<std::pair<int, int>, int> sizes;
  for (const Line& line : night.lines) {
    if (!night.week && line.number <= games) continue;
    const std::string& team = league.line_teams[line.team];
    const int lineup = ++sizes[{line.team, line.number}];
    if (night.week && (week == nullptr || (lineup == 1 && !league.schedules(*week, team))))
      fail("bad_league.orphans", team, *night.week);
    if (const auto error =
            league.lack_of_room(night, league.name_of(line.person), team, line.number, lineup))
      throw Failure(*error);
  }
}

void check_side(const League& league, NightRef ref, const SideGame& side) {
  const League::Night night = league.night_of(ref);
  if (league.is_scheduled() && (!night.week || league.week_numbered(*night.week) == nullptr))
    fail("bad_league.stray_side", side.number);
  const int games = league.terms.rules_on(night.date).games;
  if (side.game > games) fail("bad_league.side_game", side.game, to_text(night.date), games);
  std::ignore = side.fee.in(league.currency());
  for (const Price& prize : side.prizes) std::ignore = prize.in(league.currency());
}

void check_ways(const League& league) {
  if (league.is_scheduled() && !league.terms.kinds().empty())
    fail("bad_league.scheduled_kinds", league.name);
  for (const auto& [night, kind] : league.terms.night_kinds()) {
    if (!league.terms.kinds().contains(kind)) fail("bad_league.kind_in_use", kind, to_text(night));
  }
  for (const auto& [item, price] : league.terms.items()) std::ignore = price.in(league.currency());
  for (const auto& [night, sides] : league.sides) {
    for (const SideGame& side : sides) check_side(league, night, side);
  }
}

}  // namespace

const Week* League::week_numbered(int number) const {
  const auto week = std::ranges::find(schedule, number, &Week::number);
  return week == schedule.end() ? nullptr : &*week;
}

std::vector<const Week*> League::weeks_on(Date date) const {
  std::vector<const Week*> scheduled;
  std::vector<const Week*> made_up;
  for (const Week& week : schedule) {
    const auto is_made_up = [&](const auto& match) {
      return match.first.first == week.number && match.second == date;
    };
    if (week.date == date) scheduled.push_back(&week);
    if (std::ranges::any_of(postponed, is_made_up)) made_up.push_back(&week);
  }
  return scheduled.empty() ? made_up : scheduled;
}

bool League::keeps_money() const {
  const auto has_stakes = [](const auto& night) {
    return std::ranges::any_of(night.second, [](const SideGame& side) {
      return !side.fee.is_zero() || !side.prizes.empty();
    });
  };
  return link.brings_money || !items.empty() || !terms.items().empty() ||
         std::ranges::any_of(sides, has_stakes) ||
         std::ranges::any_of(terms.all_rule_sets(), &Rules::charges_anything);
}

std::vector<std::string> League::division_names() const {
  std::set<std::string> names;
  for (const std::string& team : scheduled_teams()) names.insert(division_of(team));
  return {names.begin(), names.end()};
}

League::Night League::night_of(NightRef night) const {
  const auto* week = std::get_if<WeekNumber>(&night);
  return week == nullptr ? night_of(std::get<Date>(night), std::nullopt)
                         : night_of({}, week->number);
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
  for (const auto& [night, lineup] : lineups) {
    for (const TeamLineup& each : lineup) teams.insert(each.team);
  }
  for (const auto& [person, states] : terms.members()) {
    for (const auto& [since, member] : states) teams.insert(member.team);
  }
  teams.erase("");
  return {teams.begin(), teams.end()};
}

bool League::has_scores(const Week& week) const {
  const Night night = night_of(week.date, week.number);
  return (!night.lines.empty() && !is_plan(night)) ||
         std::ranges::count(rulings, week.number, &Ruling::week) > 0;
}

bool League::is_paired(const Week& week) const {
  return std::ranges::all_of(schedule, [&](const Week& earlier) {
    return !week.by_position || earlier.number >= week.number || has_scores(earlier);
  });
}

TeamSpellings::TeamSpellings(const League& league) {
  for (const std::string& team : league.all_teams()) by_folded_[fold(team)] = team;
}

std::string TeamSpellings::operator()(std::string_view team) {
  if (team.empty()) return {};
  // A stray full stop makes no new team.
  for (const std::string_view spelling : {team, trim(team, " .,;")}) {
    if (const auto known = by_folded_.find(fold(spelling)); known != by_folded_.end())
      return known->second;
  }
  return by_folded_.emplace(fold(team), checked_name(team)).first->second;
}

bool League::schedules(const Week& week, std::string_view team) const {
  if (week.by_position && week.pairings.empty())
    return std::ranges::binary_search(scheduled_teams(), team, std::less<>()) &&
           !has_withdrawn(std::string(team), week.number);
  return !team.empty() && std::ranges::any_of(week.pairings, [&](const Pairing& pair) {
    return pair.home == team || pair.away == team;
  });
}

Date League::date_of(const Week& week, const std::string& team) const {
  const auto own_date = [&](const std::string& whose) {
    const auto found = postponed.find({week.number, whose});
    return found == postponed.end() ? week.date : found->second;
  };
  // A postponement lapses if its teams no longer meet.
  for (const auto& [home, away, lane] : week.pairings) {
    if ((home == team || away == team) && !away.empty() && own_date(home) != own_date(away))
      return week.date;
  }
  return own_date(team);
}

bool League::is_on_lane(int week, std::string_view team, int number) const {
  return std::ranges::any_of(on_lane, [&](const GameOnLane& game) {
    return game.week == week && game.team == team && game.number == number;
  });
}

Membership League::role_on(Person person, Date date) const {
  return terms.member_on(person, date)
      .role.value_or(is_scheduled() ? Membership::substitute : Membership::member);
}

std::optional<Error> League::lack_of_room(const Night& night, std::string_view bowler,
                                          std::string_view team, int number, int lineup) const {
  const Rules& rules = terms.rules_on(night.date);
  if (number < 1 || number > rules.games)
    return fault("bad_league.game_number", bowler, to_text(night.date), number, rules.games);
  if (night.week && lineup > rules.lineup)
    return fault("bad_league.lineup", team, *night.week, number, rules.lineup);
  return std::nullopt;
}

League::Night League::night_of(Date date, std::optional<int> week) const {
  const auto found =
      std::ranges::equal_range(lines, night_ref(date, week), {},
                               [](const Line& line) { return night_ref(line.date, line.week); });
  const Week* scheduled = week ? week_numbered(*week) : nullptr;
  return {scheduled == nullptr ? date : scheduled->date, week, found};
}

std::vector<League::Night> League::nights() const {
  std::vector<Night> all = nights_and_plans(*this);
  std::erase_if(all, [&](const Night& night) { return is_plan(night); });
  return all;
}

std::optional<League::Night> League::last_night() const {
  for (std::size_t end = lines.size(); end > 0;) {
    const Night night = night_of(lines[end - 1].date, lines[end - 1].week);
    if (!is_plan(night)) return night;
    end -= night.lines.size();
  }
  return std::nullopt;
}

bool League::is_plan(const Night& night) const {
  if (night.lines.empty() || std::ranges::any_of(night.lines, &Line::was_played)) return false;
  const Date date = std::ranges::min(night.lines, {}, &Line::date).date;
  return std::ranges::none_of(lines, [&](const Line& line) {
    return line.was_played() && line.date > date && line.week >= night.week;
  });
}

void check_league(const League& league) {
  for (const Rules& rules : league.terms.all_rule_sets()) rules.check();
  check_ways(league);
  for (const League::Night& night : nights_and_plans(league)) check_night(league, night);
  for (const Ruling& ruling : league.rulings) {
    const Week* week = league.week_numbered(ruling.week);
    if (week == nullptr || !league.schedules(*week, ruling.team))
      fail("bad_league.orphans", ruling.team, ruling.week);
  }
}

}  // namespace scorebook::league
