#include "league/round_robin.hpp"

#include <algorithm>
#include <random>

namespace scorebook::league {
namespace {

/// Teams are numbers here. A round's matches stand in the order of their lane pairs.
using TeamPair = std::pair<int, int>;
using Round = std::vector<TeamPair>;

}  // namespace

/// The circle method, with Haselgrove and Leech's exchange. Unless the number of teams is one more
/// than a multiple of three, a cycle of these has no team on a pair more than twice.
Round round_of(int teams, int index) {
  const int circle = teams - 1;
  const int turn = index % circle;
  Round round{{circle, turn}};
  for (int pair = 1; pair < teams / 2; ++pair)
    round.emplace_back((turn + pair) % circle, (turn + circle - pair) % circle);
  std::swap(round[0], round[std::min(2 * turn % circle, (circle - (2 * turn % circle)) % circle)]);
  std::ranges::rotate(round, round.begin() + (index / circle % (teams / 2)));
  return round;
}

namespace {

/// Exchanges matches within their rounds while that evens out each team's visits to each pair.
class PairSharing {
 public:
  PairSharing(std::vector<Round>& rounds, int teams)
      : rounds_(rounds), pairs_(teams / 2), visits_(teams * pairs_) {
    for (const Round& round : rounds) {
      for (std::size_t pair = 0; pair < pairs_; ++pair) strain_ += visit(round[pair], pair, 1);
    }
  }

  void improve() {
    constexpr std::size_t tries_a_match = 1500;
    std::mt19937 random(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same teams get the same schedule.
    std::pair best(strain_, rounds_);
    const std::size_t tries = tries_a_match * rounds_.size() * pairs_;
    for (std::size_t i = 0; i < tries && best.first > 0; ++i) {
      Round& round = rounds_[random() % rounds_.size()];
      const std::size_t a = random() % pairs_;
      const std::size_t b = random() % pairs_;
      const int rise = exchange(round, a, b);
      // Now and then a step uphill leads out of a dead end.
      if (rise > 0 && (rise > 1 || random() % (pairs_ * pairs_ * 4) != 0)) exchange(round, a, b);
      if (strain_ < best.first && (strain_ == 0 || i % pairs_ == 0)) best = {strain_, rounds_};
    }
    rounds_ = best.second;
  }

 private:
  /// Grows with the square of the visits beyond a fair share.
  int visit(TeamPair meeting, std::size_t pair, int change) {
    const auto fair = static_cast<int>((rounds_.size() + pairs_ - 1) / pairs_);
    const auto strain = [&](int count) {
      return count > fair ? (count - fair) * (count - fair) : 0;
    };
    int rise = 0;
    for (const int team : {meeting.first, meeting.second}) {
      int& count = visits_[(team * pairs_) + pair];
      rise += strain(count + change) - strain(count);
      count += change;
    }
    return rise;
  }

  int exchange(Round& round, std::size_t a, std::size_t b) {
    if (a == b) return 0;
    int rise = visit(round[a], a, -1);
    rise += visit(round[b], b, -1);
    std::swap(round[a], round[b]);
    rise += visit(round[a], a, 1);
    rise += visit(round[b], b, 1);
    strain_ += rise;
    return rise;
  }

  std::vector<Round>& rounds_;
  std::size_t pairs_;
  std::vector<int> visits_;
  int strain_ = 0;
};

/// Evens out each team's first and second lanes. It walks a graph whose edges are the matches,
/// giving the first lane to the team that it leaves. Starting at teams with an odd number of
/// matches left keeps every team within one of an even share.
void share_sides(std::vector<Round>& rounds, int teams) {
  std::vector<std::vector<TeamPair*>> open(teams);
  for (Round& round : rounds) {
    for (TeamPair& meeting : round) {
      if (std::max(meeting.first, meeting.second) >= teams) continue;
      open[meeting.first].push_back(&meeting);
      open[meeting.second].push_back(&meeting);
    }
  }
  const auto walk_from = [&](int team) {
    while (!open[team].empty()) {
      TeamPair* meeting = open[team].front();
      if (meeting->first != team) std::swap(meeting->first, meeting->second);
      std::erase(open[team], meeting);
      team = meeting->second;
      std::erase(open[team], meeting);
    }
  };
  for (int team = 0; team < teams; ++team) {
    if (open[team].size() % 2 == 1) walk_from(team);
  }
  for (int team = 0; team < teams; ++team) walk_from(team);
}

}  // namespace

Schedule make_schedule(std::span<const std::string> teams, const Calendar& calendar) {
  Schedule schedule;
  std::vector<Round> rounds;
  const int count = static_cast<int>(teams.size());
  const int even = count + (count % 2);
  for (Date date = calendar.start; std::ssize(schedule) < calendar.weeks;
       date = days_after(date, 7)) {
    if (std::ranges::count(calendar.skipped, date) > 0) continue;
    const int number = static_cast<int>(schedule.size()) + 1;
    schedule.push_back({number, date, std::ranges::count(calendar.position_rounds, number) > 0});
    if (!schedule.back().by_position)
      rounds.push_back(round_of(even, static_cast<int>(rounds.size())));
  }
  PairSharing(rounds, even).improve();
  share_sides(rounds, count);
  for (auto round = rounds.begin(); Week & week : schedule) {
    if (week.by_position) continue;
    for (int lane = calendar.first_lane; auto [home, away] : *round++) {
      if (home == count) std::swap(home, away);
      week.pairings.push_back({teams[home], away == count ? "" : teams[away], lane});
      lane += 2;
    }
  }
  return schedule;
}

}  // namespace scorebook::league
