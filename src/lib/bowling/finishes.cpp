// need, possible and distribution: questions about the ways to finish a game.
#include <algorithm>
#include <tuple>

#include <scorebook/analysis.hpp>

#include "bowling/ways.hpp"

namespace scorebook::bowling {
namespace {

struct Effort {
  int strikes = 0;
  int spares = 0;
  int oddness = 0;
  auto operator<=>(const Effort&) const = default;
};

/// How little a ball looks like a real bowler's, who leaves few pins and seldom misses them all.
/// The last term keeps a game from repeating one frame throughout.
int oddness(const Position& from, const Step& step) {
  const int left = from.standing - step.value;
  const int variety = ((from.frame * 5) + (step.value * (from.frame + 3)) + from.ball) % 11;
  return (left * left) + (step.value == 0 ? 6 : 0) + (step.mark == Mark::none ? 0 : 4) + variety;
}

/// The finish of least effort for each last running total.
class EasiestFinishes {
 public:
  EasiestFinishes(const Game& game, const Graph& graph, bool marks_cost)
      : game_(game), best_(graph.size()) {
    best_.front().resize(1);
    best_.front().front().effort.emplace();
    for (std::size_t from = 0; from < graph.size(); ++from) {
      for (const Edge& edge : graph[from].edges) {
        const Mark mark = marks_cost ? edge.step.mark : Mark::none;
        follow(from, edge,
               {mark == Mark::strike ? 1 : 0, mark == Mark::spare ? 1 : 0,
                oddness(graph[from].position, edge.step)});
      }
    }
  }

  /// Finishes are numbered by what they add to the running total.
  [[nodiscard]] int size() const { return static_cast<int>(best_.back().size()); }
  [[nodiscard]] int total(int finish) const {
    return final_total(game_, settled_total(game_) + finish);
  }
  [[nodiscard]] const std::optional<Effort>& effort(int finish) const {
    return best_.back()[finish].effort;
  }

  [[nodiscard]] Game game(int finish) const {
    std::vector<int> values;
    for (const Arrival* at = &best_.back()[finish]; at->edge != nullptr;
         at = &best_[at->from][finish]) {
      values.push_back(at->edge->step.value);
      finish -= at->edge->gain;
    }
    Game finished = game_;
    for (; !values.empty(); values.pop_back()) *finished.roll({values.back()});
    return finished;
  }

 private:
  struct Arrival {
    std::optional<Effort> effort;
    std::size_t from = 0;
    const Edge* edge = nullptr;
  };

  void follow(std::size_t from, const Edge& edge, Effort cost) {
    const std::vector<Arrival>& here = best_[from];
    std::vector<Arrival>& there = best_[edge.to];
    there.resize(std::max(there.size(), here.size() + edge.gain));
    for (std::size_t gained = 0; gained < here.size(); ++gained) {
      const auto& so_far = here[gained].effort;
      if (!so_far) continue;
      const Effort effort{so_far->strikes + cost.strikes, so_far->spares + cost.spares,
                          so_far->oddness + cost.oddness};
      Arrival& arrival = there[gained + edge.gain];
      if (!arrival.effort || effort < *arrival.effort) arrival = {effort, from, &edge};
    }
  }

  const Game& game_;
  std::vector<std::vector<Arrival>> best_;
};

}  // namespace

Need need(const Game& game, int target) {
  if (game.max() < target) return {};
  const Graph graph = graph_from(game);
  const EasiestFinishes finishes(game, graph, true);
  const auto marks = [&](int finish) {
    return std::tuple(finishes.effort(finish)->strikes, finishes.effort(finish)->spares);
  };
  int easiest = finishes.size() - 1;
  for (int finish = easiest; finish >= 0 && finishes.total(finish) >= target; --finish) {
    if (finishes.effort(finish) && marks(finish) <= marks(easiest)) easiest = finish;
  }
  const auto [strikes, spares] = marks(easiest);
  return {game.total() >= target ? Need::Status::reached : Need::Status::possible,
          finishes.game(easiest), strikes, spares};
}

Possibility possible(const Game& game, int total) {
  const Graph graph = graph_from(game);
  const EasiestFinishes finishes(game, graph, false);
  const std::vector<Count> counts = count_by_total(graph, settled_total(game));
  Possibility answer;
  Count ways = 0;
  for (int finish = 0; finish < finishes.size(); ++finish) {
    if (!finishes.effort(finish)) continue;
    const int reached = finishes.total(finish);
    if (reached < total) answer.below = reached;
    if (reached > total && !answer.above) answer.above = reached;
    if (reached != total) continue;
    ways += counts[settled_total(game) + finish];
    answer.example = finishes.game(finish);
  }
  answer.count = ways.str();
  return answer;
}

Distribution distribution(const Rules& rules) {
  const Game start(rules);
  std::vector<Count> counts = count_by_total(graph_from(start), 0);
  counts.resize(start.max() + 1);
  Distribution answer;
  Count games = 0;
  Count pins = 0;
  for (std::size_t total = 0; total < counts.size(); ++total) {
    answer.counts.push_back(counts[total].str());
    games += counts[total];
    pins += counts[total] * total;
  }
  answer.games = games.str();
  answer.mode = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
  answer.mean = pins.convert_to<double>() / games.convert_to<double>();
  return answer;
}

}  // namespace scorebook::bowling
