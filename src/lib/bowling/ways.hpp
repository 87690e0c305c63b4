// Counting the paths through a graph by their last running total.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

#include "bowling/graph.hpp"

namespace scorebook::bowling {

/// Enough for 30 balls of 16 values each.
using Count = boost::multiprecision::uint128_t;
/// A set of running totals.
using Totals = std::bitset<total_bound>;
/// Each frame's running total where it is known. It may be shorter than the game.
using KnownTotals = std::span<const std::optional<int>>;

/// How many frames have a final score.
std::size_t settled_frames(const Position& position);

/// Those running totals in `before` that still fit the known totals after the edge's ball.
Totals passing(Totals before, const Node& node, const Edge& edge, KnownTotals known);

/// The running totals with which each node can be reached.
std::vector<Totals> reach(const Graph& graph, int start, KnownTotals known = {});

Count count_paths(const Graph& graph);
/// The number of paths for each last running total below `end`.
std::vector<Count> count_by_total(const Graph& graph, int start, KnownTotals known = {},
                                  int end = total_bound);

}  // namespace scorebook::bowling
