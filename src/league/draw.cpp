// Threshold accepting: bowlers swap teams at random, under a shrinking tolerance for a worse draw.
#include "league/draw.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace scorebook::league {
namespace {

/// The bowler at place `i` of `order` is in team `i % teams`.
class Draw {
 public:
  Draw(std::span<const int> averages, std::size_t teams)
      : order(averages.size()),
        averages_(averages),
        sums_(teams),
        sizes_(teams),
        mean_(std::reduce(averages.begin(), averages.end(), 0.0) /
              static_cast<double>(averages.size())) {
    std::iota(order.begin(), order.end(), 0);
    for (const std::size_t place : order) {
      sums_[place % teams] += averages[place];
      ++sizes_[place % teams];
    }
  }

  /// Gives the rise in the sum of the teams' squared distances from the mean.
  double swap(std::size_t a, std::size_t b) {
    const std::size_t first = a % sums_.size();
    const std::size_t second = b % sums_.size();
    const double before = strain(first) + strain(second);
    const int moved = averages_[order[b]] - averages_[order[a]];
    sums_[first] += moved;
    sums_[second] -= moved;
    std::swap(order[a], order[b]);
    return strain(first) + strain(second) - before;
  }

  /// The gap between the strongest team and the weakest, and then the strain on all.
  [[nodiscard]] std::pair<double, double> unevenness() const {
    double least = mean_;
    double most = mean_;
    double strains = 0;
    for (std::size_t team = 0; team < sums_.size(); ++team) {
      least = std::min(least, mean_of(team));
      most = std::max(most, mean_of(team));
      strains += strain(team);
    }
    return {most - least, strains};
  }

  std::vector<std::size_t> order;

 private:
  [[nodiscard]] double mean_of(std::size_t team) const {
    return static_cast<double>(sums_[team]) / sizes_[team];
  }
  [[nodiscard]] double strain(std::size_t team) const {
    return (mean_of(team) - mean_) * (mean_of(team) - mean_);
  }

  std::span<const int> averages_;
  std::vector<int> sums_;
  std::vector<int> sizes_;
  double mean_;
};

}  // namespace

std::vector<std::vector<std::size_t>> draw_teams(std::span<const int> averages, int size,
                                                 unsigned seed) {
  constexpr int rounds = 8;
  constexpr double cooling = 0.85;
  constexpr int stages = 70;
  const std::size_t count = averages.size();
  std::vector<std::vector<std::size_t>> teams((count + size - 1) / size);
  if (teams.empty()) return teams;
  std::mt19937 random(seed);
  Draw draw(averages, teams.size());
  for (std::size_t place = 1; place < count; ++place) draw.swap(place, random() % (place + 1));
  std::pair best(draw.unevenness(), draw.order);
  const std::size_t tries = std::min<std::size_t>(count * count, 3000);
  for (int round = 0; round < rounds; ++round) {
    double tolerance = 400;
    for (int stage = 0; stage < stages; ++stage, tolerance *= cooling) {
      for (std::size_t i = 0; i < tries; ++i) {
        const std::size_t a = random() % count;
        const std::size_t b = random() % count;
        if (draw.swap(a, b) > tolerance) {
          draw.swap(a, b);
        } else if (const auto now =
                       i % (teams.size() / 4 + 1) == 0 ? draw.unevenness() : best.first;
                   now < best.first) {
          best = {now, draw.order};
        }
      }
    }
  }
  for (std::size_t place = 0; place < count; ++place)
    teams[place % teams.size()].push_back(best.second[place]);
  for (auto& team : teams)
    std::ranges::sort(team, {},
                      [&](std::size_t bowler) { return std::pair(-averages[bowler], bowler); });
  return teams;
}

}  // namespace scorebook::league
