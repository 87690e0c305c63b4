#include "league/lineup.hpp"

#include <algorithm>

namespace scorebook::league {
namespace {

const Lineup* kept_for(const League& league, const League::Night& night) {
  const auto kept = league.lineups.find(night.ref());
  return kept == league.lineups.end() ? nullptr : &kept->second;
}

const TeamLineup* kept_for(const League& league, const League::Night& night,
                           std::string_view team) {
  const Lineup* kept = kept_for(league, night);
  if (kept == nullptr) return nullptr;
  const auto found = std::ranges::find(*kept, team, &TeamLineup::team);
  return found == kept->end() ? nullptr : &*found;
}

std::vector<Line> lines_of(const League& league, const League::Night& night,
                           std::string_view team) {
  std::vector<Line> lines;
  std::ranges::copy_if(night.lines, std::back_inserter(lines),
                       [&](const Line& line) { return league.line_teams[line.team] == team; });
  std::ranges::stable_sort(lines, {}, &Line::number);
  return lines;
}

bool is_of(const Line& line, const Place& place) {
  return line.person == place.person && (line.person != 0 || line.position == place.position);
}

void append_to(Lineup& lineup, const std::string& team, Person person) {
  auto found = std::ranges::find(lineup, team, &TeamLineup::team);
  if (found == lineup.end()) found = lineup.insert(found, {team});
  found->places.push_back({person, static_cast<int>(found->places.size()) + 1});
}

Lineup roster_teams(const League& league, Date date) {
  Lineup lineup;
  for (const Person person : league.terms.listed()) {
    const std::string& team = league.terms.member_on(person, date).team;
    if (!team.empty() && league.role_on(person, date) == Membership::member)
      append_to(lineup, team, person);
  }
  return lineup;
}

TeamLineup as_planned(const League& league, const League::Night& night, std::string_view team) {
  if (const TeamLineup* kept = kept_for(league, night, team)) return *kept;
  TeamLineup lineup{std::string(team)};
  for (const Person person : league.terms.listed()) {
    if (std::ssize(lineup.places) < league.terms.rules_on(night.date).lineup &&
        league.terms.member_on(person, night.date).team == team &&
        league.role_on(person, night.date) == Membership::member)
      lineup.places.push_back({person, static_cast<int>(lineup.places.size()) + 1});
  }
  return lineup;
}

}  // namespace

TeamLineup lineup_of(const League& league, const League::Night& night, std::string_view team) {
  TeamLineup lineup = as_planned(league, night, team);
  const std::vector<Line> lines = lines_of(league, night, team);
  const std::vector<Place> planned = std::exchange(lineup.places, {});
  for (const Line& line : lines) {
    if (std::ranges::none_of(lineup.places, [&](const Place& place) { return is_of(line, place); }))
      lineup.places.push_back({line.person, line.position});
  }
  const bool is_full =
      std::ranges::count(lines, 1, &Line::number) >= league.terms.rules_on(night.date).lineup;
  for (auto place = planned.begin(); place != planned.end(); ++place) {
    const auto has_taken_it = [&](const Line& line) {
      const auto own = std::ranges::find(planned, line.person, &Place::person);
      const bool is_stand_in =
          own == planned.end() || (own > place && own->position == place->position);
      return line.number == 1 && line.position == place->position && is_stand_in;
    };
    const bool is_substitute =
        place != planned.begin() && std::prev(place)->position == place->position;
    if (std::ranges::none_of(lines, [&](const Line& line) { return is_of(line, *place); }) &&
        std::ranges::none_of(lines, has_taken_it) && (is_substitute || !is_full))
      lineup.places.push_back(*place);
  }
  std::ranges::stable_sort(lineup.places, {}, &Place::position);
  return lineup;
}

Lineup teams_of(const League& league, const League::Night& night) {
  const Lineup* kept = kept_for(league, night);
  Lineup lineup = kept == nullptr ? roster_teams(league, night.date) : *kept;
  std::map<Person, std::string> bowled_for;
  for (const Line& line : night.lines) {
    if (line.person != 0 && bowled_for[line.person].empty())
      bowled_for[line.person] = league.line_teams[line.team];
  }
  for (TeamLineup& team : lineup) {
    std::erase_if(team.places, [&](const Place& place) {
      const auto scores = bowled_for.extract(place.person);
      if (!scores || scores.mapped() == team.team) return false;
      bowled_for[place.person] = scores.mapped();
      return true;
    });
  }
  for (const auto& [person, team] : bowled_for) {
    if (!team.empty()) append_to(lineup, team, person);
  }
  std::erase_if(lineup, [](const TeamLineup& team) { return team.places.empty(); });
  return lineup;
}

std::string team_of(const League& league, const League::Night& night, Person person) {
  std::string bowled_for;
  for (const Line& line : league.line_teams.size() > 1 ? night.lines : std::span<const Line>()) {
    if (person != 0 && line.person == person && bowled_for.empty())
      bowled_for = league.line_teams[line.team];
  }
  if (!night.week && !bowled_for.empty()) return bowled_for;
  const std::string& own = league.terms.member_on(person, night.date).team;
  const auto has_them = [&](const TeamLineup& team) {
    return person != 0 && std::ranges::count(team.places, person, &Place::person) > 0;
  };
  if (const Lineup* kept = kept_for(league, night)) {
    // With a schedule, one may also stand in for another team.
    const bool bowls_for_own = night.week && has_them(as_planned(league, night, own));
    const auto found = std::ranges::find_if(*kept, has_them);
    if (found != kept->end() && (!bowls_for_own || own.empty())) return found->team;
  }
  return own.empty() ? bowled_for : own;
}

std::vector<Place> due_in(const League& league, const League::Night& night, std::string_view team,
                          int number) {
  const std::vector<Line> lines = lines_of(league, night, team);
  const Lineup teams =
      night.week ? Lineup{lineup_of(league, night, team)} : teams_of(league, night);
  const auto own = std::ranges::find(teams, team, &TeamLineup::team);
  std::vector<Place> due;
  for (const Place& place : own == teams.end() ? std::span<const Place>() : own->places) {
    if (!due.empty() && due.back().position == place.position) due.pop_back();
    due.push_back(place);
  }
  std::erase_if(due, [&](const Place& place) {
    return place.person == 0 || std::ranges::any_of(lines, [&](const Line& line) {
             return line.person == place.person && line.number == number;
           });
  });
  return due;
}

std::vector<Gap> gaps_in(const League& league, const League::Night& night, std::string_view team) {
  const Rules& rules = league.terms.rules_on(night.date);
  const std::vector<Line> lines = lines_of(league, night, team);
  std::vector<Gap> gaps;
  for (int number = 1; number <= rules.games; ++number) {
    const auto game = std::ranges::equal_range(lines, number, {}, &Line::number);
    if (std::ssize(game) >= rules.lineup || std::ranges::none_of(game, &Line::was_played) ||
        league.is_on_lane(*night.week, team, number))
      continue;
    for (const Place& place : due_in(league, night, team, number)) {
      if (std::ranges::count(game, place.position, &Line::position) == 0)
        gaps.push_back({std::string(team), place.person, number});
    }
  }
  return gaps;
}

Positions::Positions(const League& league, const League::Night& night, std::string_view team,
                     std::size_t listed)
    : places_(lineup_of(league, night, team).places),
      size_(league.terms.rules_on(night.date).lineup) {
  for (const Line& line : lines_of(league, night, team)) {
    fill(line.position, line.number);
    if (!line.was_played()) away_.emplace(line.position, line.number);
  }
  if (filled_.empty() && kept_for(league, night, team) == nullptr && listed >= places_.size())
    places_.clear();
  planned_ = places_.size();
}

bool Positions::was_planned(Person person) const {
  return std::ranges::count(std::span(places_).first(planned_), person, &Place::person) > 0;
}

bool Positions::is_shared(int position) const {
  return std::ranges::count(places_, position, &Place::position) > 1;
}

int Positions::of(Person person, int number) {
  const auto own = std::ranges::find(places_, person, &Place::person);
  if (person != 0 && own != places_.end()) return own->position;
  const auto first_that = [&](const auto& holds) {
    for (int position = 1; position <= size_; ++position) {
      if (holds(position)) return position;
    }
    return 0;
  };
  const auto is_free = [&](int position) { return !filled_.contains({position, number}); };
  const int last = places_.empty() ? 0 : std::ranges::max(places_, {}, &Place::position).position;
  int position =
      first_that([&](int each) { return person != 0 && away_.erase({each, number}) > 0; });
  // One who comes in after the first game is written under the bowler replaced.
  if (position == 0 && number > 1 && last > 0 && is_free(last) && filled_.contains({last, 1}))
    position = last;
  if (position == 0 && last >= size_) position = first_that(is_free);
  return places_.emplace_back(Place{person, position == 0 ? last + 1 : position}).position;
}

}  // namespace scorebook::league
