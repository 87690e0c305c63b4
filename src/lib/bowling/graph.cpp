#include "bowling/graph.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

namespace scorebook::bowling {
namespace {

/// Every ball leads to a later stage.
std::size_t stage_of(const Position& position) {
  return (std::size_t{3} * position.frame) + position.ball;
}

/// The position's place in its stage, where it is added if it is new.
int find_or_add(std::vector<Node>& stage, const Position& position) {
  const auto found = std::ranges::find(stage, position, &Node::position);
  const auto index = static_cast<int>(found - stage.begin());
  if (found == stage.end()) stage.push_back({position, {}});
  return index;
}

}  // namespace

Graph graph_from(const Game& game) {
  const Position& start = detail::Access::position(game);
  std::vector<std::vector<Node>> stages((std::size_t{3} * game.rules().frames()) + 1);
  find_or_add(stages[stage_of(start)], start);
  std::vector<int> stage_starts{0};
  for (std::vector<Node>& stage : stages) {
    stage_starts.push_back(stage_starts.back() + static_cast<int>(stage.size()));
    for (Node& node : stage) {
      node.edges.reserve(node.position.standing + 1U);
      for (int pins = 0; pins <= node.position.standing; ++pins) {
        const auto taken = step(game.rules(), node.position, pins);
        if (!taken || taken->value != pins) continue;
        const auto settled = taken->settled();
        node.edges.push_back({find_or_add(stages[stage_of(taken->next)], taken->next), *taken,
                              std::accumulate(settled.begin(), settled.end(), 0)});
      }
    }
  }
  Graph graph;
  graph.reserve(stage_starts.back());
  for (std::vector<Node>& stage : stages) std::ranges::move(stage, std::back_inserter(graph));
  for (Node& node : graph) {
    for (Edge& edge : node.edges) edge.to += stage_starts[stage_of(edge.step.next)];
  }
  return graph;
}

const Graph& whole_graph(const Rules& rules) {
  static std::mutex mutex;
  static std::map<std::pair<std::string_view, int>, Graph> graphs;
  const std::lock_guard lock(mutex);
  Graph& graph = graphs[{rules.name(), rules.frames()}];
  if (graph.empty()) graph = graph_from(Game(rules));
  return graph;
}

int settled_total(const Game& game) {
  const std::vector<int>& running = detail::Access::running(game);
  return running.empty() ? 0 : running.back();
}

int final_total(const Game& game, int running) {
  return std::max(0, running - detail::Access::penalty(game));
}

}  // namespace scorebook::bowling
