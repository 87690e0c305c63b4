#include "bowling/forecast.hpp"

#include <algorithm>
#include <cmath>

#include <numbers>
#include <numeric>

#include "bowling/graph.hpp"
#include "bowling/rule_set.hpp"

namespace scorebook::bowling {
namespace {

/// Weights, which the legal balls at a position share in proportion.
using Model = BallTable<double>;

// Standard deviations, as shares of the rule set's usual average.
constexpr double between_bowlers = 0.2;
constexpr double between_games = 0.17;
constexpr double between_nights = 0.055;
/// How many of a bowler's own balls weigh as much as the prior, at each ball and count standing.
constexpr double prior_balls = 30;

/// Visits each edge of the node with its chance.
void for_each_ball(const Node& node, const Model& model, const auto& visit) {
  const auto& weights = model[node.position.rack_ball][node.position.standing];
  double all = 0;
  for (const Edge& edge : node.edges) all += weights[edge.step.value];
  const double share = 1 / all;
  for (const Edge& edge : node.edges) visit(edge, weights[edge.step.value] * share);
}

/// The table of `weight(ball of the rack, standing, counted)`, with each row adding up to 1.
Model model_of(const Rules& rules, const auto& weight) {
  Model model{};
  for (int ball = 0; ball < rule_set(rules).balls; ++ball) {
    for (int standing = ball == 0 ? rules.rack() : 1; standing <= rules.rack(); ++standing) {
      const std::span row = std::span(model[ball][standing]).first(standing + 1);
      for (int value = 0; value <= standing; ++value) row[value] = weight(ball, standing, value);
      const double all = std::accumulate(row.begin(), row.end(), 0.0);
      for (double& each : row) each /= all;
    }
  }
  return model;
}

/// In ten-pin this strikes a fifth of the time, and makes three single pins in five.
Model usual_bowler(const Rules& rules) {
  const double scale = 10.0 / rules.rack();
  return model_of(rules, [&](int /*ball*/, int standing, int value) {
    const double stood = standing * scale;
    const double left = (standing - value) * scale;
    return 0.01 + std::exp(-left * left / (1.8 + (0.2 * stood * stood)));
  });
}

double mean_of(const Graph& graph, const Model& model) {
  std::vector<double> to_come(graph.size());
  for (std::size_t from = graph.size() - 1; from-- > 0;)
    for_each_ball(graph[from], model, [&](const Edge& edge, double chance) {
      to_come[from] += chance * (edge.step.points + to_come[edge.to]);
    });
  return to_come.front();
}

/// The model made better or worse at every ball, until ten frames average `average`.
Model with_average(const Model& model, const Rules& rules, double average) {
  const auto tilted = [&](double tilt) {
    std::array<double, 16> by_left{};
    for (int left = 0; left <= rules.rack(); ++left)
      by_left[left] = std::exp(left == 0 ? tilt : -tilt * 2 * left / rules.rack());
    return model_of(rules, [&](int ball, int standing, int value) {
      return model[ball][standing][value] * by_left[standing - value];
    });
  };
  // The logit of the mean is nearly straight in the tilt, so a few secant steps find it.
  const double most = Game(rules).max();
  const auto logit = [&](double mean) { return std::log(mean / (most - mean)); };
  const double wanted = logit(std::clamp(average, 0.07 * most, 0.93 * most));
  const auto miss = [&](double tilt) {
    return logit(mean_of(whole_graph(rules), tilted(tilt))) - wanted;
  };
  double tilt = 0;
  double off = miss(tilt);
  double slope = 0.6;
  for (int round = 0; round < 12 && std::abs(off) > 0.002; ++round) {
    const double move = std::clamp(-off / slope, -2.0, 2.0);
    const double next = miss(tilt += move);
    slope = std::max((next - std::exchange(off, next)) / move, 0.05);
  }
  return tilted(tilt);
}

struct Skill {
  Model model;
  double average;
  double doubt;  ///< The standard deviation of tonight's true average.
};

Skill skill_of(const Rules& rules, const Habits& habits) {
  const double usual = rule_set(rules).usual_average;
  const double prior_games = std::pow(between_games / between_bowlers, 2);
  const double games = habits.games + prior_games;
  const double average = (static_cast<double>(habits.pins) + (prior_games * usual)) / games;
  const Model prior = with_average(usual_bowler(rules), rules, average);
  const Model own = model_of(rules, [&](int ball, int standing, int value) {
    return (prior_balls * prior[ball][standing][value]) + habits.balls[ball][standing][value];
  });
  return {own, average, usual * std::hypot(between_games / std::sqrt(games), between_nights)};
}

/// The model for the ball at a split that stands now. About one split in ten is made.
Model at_a_split(Model model, int standing, const Habits& habits) {
  const std::span row = std::span(model[1][standing]).first(standing + 1);
  const double made = (habits.splits_made + (0.1 * prior_balls)) / (habits.splits + prior_balls);
  row.back() = (1 - row.back()) * made / (1 - made);
  return model;
}

/// The chance of each number of points that is still to come at the node `start`, where the next
/// ball follows `next`.
std::vector<double> points_to_come(const Graph& graph, std::size_t start, const Model& next,
                                   const Model& model) {
  std::vector<std::vector<double>> to_come(graph.size());
  to_come.back() = {1};
  for (std::size_t from = graph.size() - 1; from-- > start;) {
    const Edge& best = graph[from].edges.back();
    std::vector<double>& here = to_come[from];
    here.resize(best.step.points + to_come[best.to].size());
    for_each_ball(graph[from], from == start ? next : model, [&](const Edge& edge, double chance) {
      const std::vector<double>& later = to_come[edge.to];
      const std::span there = std::span(here).subspan(edge.step.points, later.size());
      for (std::size_t points = 0; points < later.size(); ++points)
        there[points] += chance * later[points];
    });
  }
  return std::move(to_come[start]);
}

/// The node that the game has reached, and how likely the model finds its balls.
std::pair<std::size_t, double> follow(const Graph& graph, const Game& game, const Model& model) {
  std::size_t node = 0;
  double likelihood = 1;
  for (const Roll& roll : game.rolls()) {
    for_each_ball(graph[node], model, [&](const Edge& edge, double chance) {
      if (edge.step.value != roll.value) return;
      node = edge.to;
      likelihood *= roll.ball.foul ? 1 : chance;
    });
  }
  return {node, likelihood};
}

Rules ten_frames_of(const Rules& rules) { return *Rules::named(rules.name()); }

}  // namespace

void Habits::add(int total) {
  ++games;
  pins += total;
}

void Habits::add(const Game& game) {
  add(game.total());
  ++written_games;
  int standing = 0;
  for (bool is_split = false; const Roll& roll : game.rolls()) {
    if (std::exchange(is_split, roll.ball.split) && roll.ball_of_rack == 2) {
      ++splits;
      splits_made += roll.mark == Mark::spare ? 1 : 0;
    }
    if (roll.ball_of_rack == 1) standing = game.rules().rack();
    if (!roll.ball.foul) ++balls[roll.ball_of_rack - 1][standing][roll.value];
    standing -= roll.value;
  }
}

std::vector<double> forecast(const Game& game, const Habits& habits) {
  // Tonight's form is poor, usual or good: the three points that stand for a bell curve.
  constexpr std::array forms{std::pair{-std::numbers::sqrt3, 1.0}, std::pair{0.0, 4.0},
                             std::pair{std::numbers::sqrt3, 1.0}};
  const Rules whole = ten_frames_of(game.rules());
  const Graph& graph = whole_graph(game.rules());
  const Skill skill = skill_of(whole, habits);
  const bool faces_a_split =
      !game.complete() && game.turn().ball_of_rack == 2 && game.rolls().back().ball.split;
  std::vector<double> totals(game.max() + 1);
  for (const auto& [deviations, weight] : forms) {
    const Model model =
        with_average(skill.model, whole, skill.average + (deviations * skill.doubt));
    const auto [node, likelihood] = follow(graph, game, model);
    const Model next = faces_a_split ? at_a_split(model, game.turn().standing, habits) : model;
    for (int points = detail::Access::points(game);
         const double chance : points_to_come(graph, node, next, model))
      totals[final_total(game, points++)] += weight * likelihood * chance;
  }
  const double all = std::accumulate(totals.begin(), totals.end(), 0.0);
  for (double& chance : totals) chance /= all;
  return totals;
}

double gain_from_single_pins(const Rules& rules, const Habits& habits, double from, double to) {
  const Skill skill = skill_of(rules, habits);
  Model model = with_average(skill.model, rules, skill.average);
  const auto mean_at = [&](double chance) {
    model[1][1] = {1 - chance, chance};
    return mean_of(whole_graph(rules), model);
  };
  return mean_at(to) - mean_at(from);
}

Race race(std::span<const std::vector<double>> totals, std::span<const int> handicaps) {
  const std::size_t players = totals.size();
  Race chances{std::vector<double>(players)};
  std::vector<double> below(players);
  std::vector<double> level(players);
  for (int top = std::ranges::min(handicaps); top < std::ranges::max(handicaps) + total_bound;
       ++top) {
    // The chances that nobody so far passes `top`, and that none, one or several of them reach it.
    std::array<double, 3> reaching{1, 0, 0};
    for (std::size_t seat = 0; seat < players; ++seat) {
      const int scratch = top - handicaps[seat];
      below[seat] += level[seat];
      level[seat] = scratch >= 0 && scratch < std::ssize(totals[seat]) ? totals[seat][scratch] : 0;
      const auto [none, one, several] = reaching;
      reaching = {none * below[seat], (one * below[seat]) + (none * level[seat]),
                  (several * (below[seat] + level[seat])) + (one * level[seat])};
    }
    chances.tie += reaching[2];
    for (std::size_t seat = 0; seat < players; ++seat) {
      double alone = level[seat];
      for (std::size_t other = 0; other < players; ++other)
        alone *= other == seat ? 1 : below[other];
      chances.win[seat] += alone;
    }
  }
  const double all = std::accumulate(chances.win.begin(), chances.win.end(), chances.tie);
  for (double& chance : chances.win) chance /= all;
  chances.tie /= all;
  return chances;
}

}  // namespace scorebook::bowling
