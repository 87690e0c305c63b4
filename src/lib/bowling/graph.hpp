// Every way a game can go on, as a graph of positions built from the step.
#pragma once

#include <vector>

#include "bowling/step.hpp"

namespace scorebook::bowling {

/// One more than the highest total under any rules.
inline constexpr int total_bound = 451;

struct Edge {
  int to = 0;
  Step step;
  int gain = 0;  ///< What the ball adds to the last final running total.
};

struct Node {
  Position position;
  std::vector<Edge> edges;  ///< One for each value that the next ball can have, in rising order.
};

/// The first node is the game as it stands and the last its end. Edges lead to later nodes.
using Graph = std::vector<Node>;

Graph graph_from(const Game& game);
/// That of a game not yet begun. It is made once, and may be used from any thread.
const Graph& whole_graph(const Rules& rules);

/// The last running total that is final, or 0.
int settled_total(const Game& game);
/// The total that `game` ends with if its last running total is `running`.
int final_total(const Game& game, int running);

}  // namespace scorebook::bowling
