#include "bowling/ways.hpp"

#include <algorithm>

namespace scorebook::bowling {
namespace {

/// The running totals from `low` up to `end`.
struct Range {
  int low = total_bound;
  int end = 0;
};

/// A known total pins the running total before the edge to one value.
Range passing_range(Range before, const Node& node, const Edge& edge, KnownTotals known) {
  if (known.empty()) return before;
  std::size_t frame = settled_frames(node.position);
  int gained = 0;
  for (const int score : edge.step.settled()) {
    gained += score;
    if (frame < known.size() && known[frame]) {
      const int only = std::clamp(*known[frame], -1, total_bound) - gained;
      before = {std::max(before.low, only), std::min(before.end, only + 1)};
    }
    ++frame;
  }
  return before;
}

template <class Number>
std::vector<Count> counted_in(const Graph& graph, int start, KnownTotals known, int bound) {
  // A node's counts live only from its first path in until its edges are followed.
  std::vector<std::vector<Number>> counts(graph.size());
  std::vector<Range> ranges(graph.size());
  counts.front().resize(total_bound);
  counts.front()[start] = 1;
  ranges.front() = {start, start + 1};
  for (std::size_t from = 0; from + 1 < graph.size(); ++from) {
    const std::vector<Number> here = std::move(counts[from]);
    for (const Edge& edge : graph[from].edges) {
      const auto [low, end] =
          passing_range({ranges[from].low, std::min(ranges[from].end, bound - edge.gain)},
                        graph[from], edge, known);
      if (low >= end) continue;
      counts[edge.to].resize(bound);
      const std::span there = std::span(counts[edge.to]).subspan(edge.gain);
      for (int total = low; total < end; ++total) there[total] += here[total];
      Range& range = ranges[edge.to];
      range = {std::min(range.low, low + edge.gain), std::max(range.end, end + edge.gain)};
    }
  }
  counts.back().resize(bound);
  return {counts.back().begin(), counts.back().end()};
}

}  // namespace

std::size_t settled_frames(const Position& position) {
  const auto waits = [](const Position::Waiting& frame) { return frame.balls > 0; };
  return position.frame - std::ranges::count_if(position.waiting, waits);
}

Totals passing(Totals before, const Node& node, const Edge& edge, KnownTotals known) {
  const auto [low, end] = passing_range({0, total_bound}, node, edge, known);
  if (end - low == total_bound) return before;
  return low < end ? Totals().set(low, before.test(low)) : Totals();
}

std::vector<Totals> reach(const Graph& graph, int start, KnownTotals known) {
  std::vector<Totals> reached(graph.size());
  reached.front().set(start);
  for (std::size_t from = 0; from < graph.size(); ++from) {
    for (const Edge& edge : graph[from].edges) {
      reached[edge.to] |= passing(reached[from], graph[from], edge, known) << edge.gain;
    }
  }
  return reached;
}

Count count_paths(const Graph& graph) {
  std::vector<Count> counts(graph.size());
  counts.front() = 1;
  for (std::size_t from = 0; from < graph.size(); ++from) {
    for (const Edge& edge : graph[from].edges) counts[edge.to] += counts[from];
  }
  return counts.back();
}

std::vector<Count> count_by_total(const Graph& graph, int start, KnownTotals known, int end) {
  // 64-bit counts are faster. They are safe if the number of all paths fits, as no count exceeds
  // it.
  const bool fits_a_word = count_paths(graph) <= UINT64_MAX;
  return (fits_a_word ? counted_in<std::uint64_t> : counted_in<Count>)(graph, start, known, end);
}

}  // namespace scorebook::bowling
