// The league's arithmetic, against naive models and its own invariants.
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "league/bowlers.hpp"
#include "league/draw.hpp"
#include "league/round_robin.hpp"

namespace scorebook::league {
namespace {

constexpr Date opening{2026, 1, 8};

std::vector<std::string> teams_numbered(int count) {
  std::vector<std::string> teams(count);
  for (int number = 0; std::string & team : teams) team = 'T' + std::to_string(++number);
  return teams;
}

/// Five teams of three over six weeks, with random rules, rosters, absences and postponements.
class RandomLeague {
 public:
  explicit RandomLeague(unsigned seed) : random(seed) {
    set(0, "lineup", "3");
    set(0, "hold-average", pick({"0", "3", "9", "always"}));
    set(0, "average-of", pick({"all", "4"}));
    set(0, "handicap-min", pick({"0", "-20"}));
    set(0, "handicap-max", pick({"none", "30"}));
    set(0, "match-points", pick({"0", "0.5"}));
    set(0, "forfeit-within", pick({"10", "5%", "none"}));
    league.schedule = make_schedule(teams_numbered(5), {opening, 6});
    std::ranges::copy(teams_numbered(5), std::back_inserter(league.line_teams));
    for (Person person = 1; person <= 15; ++person) {
      league.people[person] = {'P' + std::to_string(person), ""};
      set(person, "average", pick({"", "140", "225"}));
      set(person, "bonus", pick({"", "10", "-5"}));
      set(person, "pins", pick({"", "345"}));
      set(person, "games", "2");
    }
    for (const Week& week : league.schedule) {
      for (Person person = 1; person <= 15; ++person) bowl(person, week);
    }
  }

  std::mt19937 random;
  League league;

 private:
  std::string pick(const std::vector<std::string>& choices) {
    return choices[random() % choices.size()];
  }
  void set(Person person, const std::string& name, const std::string& value) {
    league.terms.add({person, always, name, value});
  }

  void bowl(Person person, const Week& week) {
    const Date day = days_after(week.date, random() % 8 == 0 ? 10 : 0);
    for (std::int16_t number = 1; number <= 3; ++number) {
      const auto luck = static_cast<int>(random() % 12);
      if (luck == 4) continue;
      league.lines.push_back({person,
                              day,
                              number,
                              static_cast<std::int16_t>(100 + (random() % 130)),
                              static_cast<std::int16_t>(week.number),
                              static_cast<std::int16_t>(person),
                              {},
                              static_cast<std::uint16_t>((person + 2) / 3),
                              luck < 4 ? static_cast<Attendance>(luck) : Attendance::bowled});
    }
  }
};

std::optional<int> naive_average(const League& league, Person person, Date day) {
  const Rules& rules = league.terms.rules_on(day);
  const Member& member = league.terms.member_on(person, day);
  std::vector<Line> lines = league.lines;
  std::ranges::stable_sort(lines, {}, &Line::date);
  std::vector<int> earlier;
  std::vector<int> own;
  for (const Line& line : lines) {
    if (line.person == person && line.attendance == Attendance::bowled && line.date <= day)
      (line.date < day ? earlier : own).push_back(line.total);
  }
  int carried = member.pins > 0 ? member.games : 0;
  const auto played = std::ssize(earlier) + carried;
  if (member.average && (!rules.hold_average || played < *rules.hold_average || played == 0))
    return member.average;
  if (rules.average_of && !earlier.empty()) carried = 0;
  while (rules.average_of && std::ssize(earlier) > *rules.average_of)
    earlier.erase(earlier.begin());
  const std::vector<int>& games = played > 0 ? earlier : own;
  const int count = static_cast<int>(games.size()) + carried;
  return count == 0
             ? std::nullopt
             : std::optional(
                   std::reduce(games.begin(), games.end(), carried > 0 ? member.pins : 0) / count);
}

TEST(LeagueModel, HandicapsAgreeWithPublishedFigures) {
  Rules rules;
  EXPECT_EQ(vacancy_under(rules).basis.handicap, 81);
  rules.handicap_base = 230;
  for (const auto& [average, handicap] :
       {std::pair(133, 87), {159, 63}, {145, 76}, {153, 69}, {194, 32}})
    EXPECT_EQ(rules.handicap_for(average), handicap);
  rules.handicap_min = -20;
  EXPECT_EQ(rules.handicap_for(235), -4) << "the fraction is dropped toward zero";
  EXPECT_EQ((Allowance{10, true}.off(155)), 139);
}

TEST(LeagueModel, AveragesAndStandingsAgreeWithANaiveModel) {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    const League league = RandomLeague(seed).league;
    const Averages averages(league);
    std::map<Person, std::int64_t> pins;
    for (const Line& line : league.lines) {
      pins[line.person] += line.attendance == Attendance::bowled ? line.total : 0;
      if (line.number == 1) {
        ASSERT_EQ(averages.basis(line.person, line.date, line.date).average,
                  naive_average(league, line.person, line.date))
            << seed;
      }
    }
    for (const BowlerStanding& bowler : bowler_standings(averages, {}))
      EXPECT_EQ(bowler.pins, pins[bowler.person]);
  }
}

TEST(LeagueModel, NoMatchGivesMoreThanIsAtStakeAndEveryPointIsAccountedFor) {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    const League league = RandomLeague(seed).league;
    const Season season{Averages(league)};
    const double stake = league.terms.rules_on(opening).points_at_stake();
    for (const TeamStanding& team : season.standings({.last_week = 4}, 1)) {
      EXPECT_EQ(team.won + team.lost + team.unearned, 4 * stake);
      EXPECT_EQ(team.left, 2 * stake);
    }
    for (const TeamMatch& match : season.week(1).matches) {
      double given = 0;
      bool has_forfeit = false;
      for (const Side& side : match.sides) {
        given += side.points + side.unearned;
        has_forfeit = has_forfeit || std::ranges::any_of(side.games, &TeamGame::is_forfeit);
      }
      EXPECT_TRUE(has_forfeit ? given <= stake : given == stake) << seed;
    }
  }
}

TEST(LeagueModel, TheLaterOfTwoChangesWins) {
  Terms terms;
  terms.add({0, {2026, 3, 1}, "games", "4"});
  terms.add({0, {2026, 2, 1}, "games", "2"});
  terms.add({0, {2026, 4, 1}, "games", "5"});
  EXPECT_EQ(terms.rules_on({2026, 1, 31}).games, 3);
  EXPECT_EQ(terms.rules_on({2026, 3, 15}).games, 2);
  EXPECT_EQ(terms.rules_on({2026, 4, 1}).games, 5);
}

void check_round_robin(int count) {
  const int weeks = count - 1 + (count % 2);
  std::set<std::set<std::string>> met;
  std::map<std::pair<std::string, int>, int> visits;
  std::map<std::string, int> lean;
  for (const Week& week : make_schedule(teams_numbered(count), {opening, weeks})) {
    std::set<std::string> bowling;
    for (const auto& [home, away, lane] : week.pairings) {
      ASSERT_TRUE(met.insert({home, away}).second && bowling.insert(home).second &&
                  bowling.insert(away).second);
      ++visits[{home, lane}];
      if (away.empty()) continue;
      ++visits[{away, lane}];
      ++lean[home];
      --lean[away];
    }
    ASSERT_EQ(std::ssize(bowling), weeks + 1);
  }
  for (const auto& [team, off] : lean) EXPECT_LE(std::abs(off), 1) << team;
  int most = 0;
  for (const auto& [where, times] : visits) most = std::max(most, times);
  EXPECT_LE(most, weeks % 3 == 0 ? 3 : 2);
}

TEST(LeagueModel, AMadeScheduleIsAFairRoundRobinAtEverySize) {
  for (int count = 2; count <= max_teams; ++count) {
    SCOPED_TRACE(count);
    check_round_robin(count);
  }
}

TEST(LeagueModel, ADrawIsAsEvenAsAnyThatTryingThemAllFinds) {
  const auto spread = [](const std::vector<std::vector<std::size_t>>& teams,
                         const std::vector<int>& averages) {
    std::set<double> means;
    for (const auto& team : teams) {
      double sum = 0;
      for (const std::size_t bowler : team) sum += averages[bowler];
      means.insert(sum / static_cast<double>(team.size()));
    }
    return *means.rbegin() - *means.begin();
  };
  for (unsigned seed = 1; seed <= 10; ++seed) {
    std::mt19937 random(seed);
    std::vector<int> averages(8);
    for (int& average : averages) average = 110 + static_cast<int>(random() % 100);
    double best = 300;
    std::vector<std::size_t> team_of{0, 0, 0, 1, 1, 1, 2, 2};
    do {
      std::vector<std::vector<std::size_t>> teams(3);
      for (std::size_t bowler = 0; bowler < 8; ++bowler) teams[team_of[bowler]].push_back(bowler);
      best = std::min(best, spread(teams, averages));
    } while (std::ranges::next_permutation(team_of).found);
    EXPECT_NEAR(spread(draw_teams(averages, 3, seed), averages), best, 1e-9);
  }
}

}  // namespace
}  // namespace scorebook::league
