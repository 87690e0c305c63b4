// The games that fit a smudged sheet: paths through the graph, less the edges that it rules out.
#include <algorithm>

#include <scorebook/analysis.hpp>

#include "bowling/smudged_sheet.hpp"
#include "bowling/ways.hpp"
#include "core/strings.hpp"

namespace scorebook::bowling {
namespace {

/// The one value that everything seen agrees on, if there is one.
template <class T>
class Agreement {
 public:
  void see(const T& value) {
    disputed_ = disputed_ || (first_ && *first_ != value);
    if (!first_) first_ = value;
  }
  [[nodiscard]] bool disputed() const { return disputed_; }
  [[nodiscard]] std::optional<T> value() const { return disputed_ ? std::nullopt : first_; }

 private:
  std::optional<T> first_;
  bool disputed_ = false;
};

/// The games that fit the boxes of the sheet's first `frames` frames.
Graph graph_of(const SmudgedSheet& sheet, const Rules& rules, int frames) {
  Graph graph = whole_graph(rules);
  for (Node& node : graph) {
    if (node.position.frame >= frames) break;
    std::erase_if(node.edges, [&](const Edge& edge) { return !sheet.allows(node.position, edge); });
  }
  return graph;
}

class Search {
 public:
  Search(const SmudgedSheet& sheet, const Rules& rules, const Clues& clues)
      : sheet_(sheet),
        rules_(rules),
        clues_(clues),
        graph_(graph_of(sheet, rules, rules.frames())) {
    find_ways_on();
  }

  [[nodiscard]] Recovery recover(std::size_t limit) const {
    Recovery found;
    const Count games = count_games();
    found.count = games.str();
    if (games == 0) {
      found.contradiction = contradiction();
    } else {
      std::vector<Ball> balls;
      list_games(0, 0, balls, limit, found.games);
      fill_in(found);
    }
    return found;
  }

 private:
  [[nodiscard]] Count count_games() const {
    if (clues_.running.empty() && !clues_.total) return count_paths(graph_);
    int end = total_bound;
    while (end > 0 && !leads_on_.back().test(end - 1)) --end;
    Count games = 0;
    for (int total = 0; const Count& count : count_by_total(graph_, 0, clues_.running, end)) {
      if (leads_on_.back().test(total++)) games += count;
    }
    return games;
  }

  [[nodiscard]] Totals leading_on(const Node& node, const Edge& edge) const {
    return passing(leads_on_[edge.to] >> edge.gain, node, edge, clues_.running);
  }

  void find_ways_on() {
    leads_on_.resize(graph_.size());
    const int penalty = sheet_.foul_penalty();
    for (int running = 0; running < total_bound; ++running) {
      leads_on_.back()[running] = !clues_.total || *clues_.total == std::max(0, running - penalty);
    }
    for (std::size_t from = graph_.size(); from-- > 0;) {
      for (const Edge& edge : graph_[from].edges) leads_on_[from] |= leading_on(graph_[from], edge);
    }
  }

  void list_games(std::size_t from, int running, std::vector<Ball>& balls, std::size_t limit,
                  std::vector<Game>& games) const {
    const Node& node = graph_[from];
    if (from + 1 == graph_.size() && games.size() < limit) {
      Game& game = games.emplace_back(rules_);
      for (const Ball& ball : balls) {
        // A leave may not suit the ball that was guessed before it.
        if (!game.roll(ball)) *game.roll({ball.pins});
      }
    }
    for (const Edge& edge : node.edges) {
      if (games.size() == limit || !leading_on(node, edge).test(running)) continue;
      balls.push_back(sheet_.ball(node.position, edge));
      list_games(edge.to, running + edge.gain, balls, limit, games);
      balls.pop_back();
    }
  }

  void fill_in(Recovery& found) const {
    std::vector<std::array<Agreement<std::string>, 3>> boxes(rules_.frames());
    std::vector<Agreement<int>> running(rules_.frames());
    const std::vector<Totals> reached = reach(graph_, 0, clues_.running);
    for (std::size_t from = 0; from < graph_.size(); ++from) {
      const Position& at = graph_[from].position;
      for (const Edge& edge : graph_[from].edges) {
        const Totals used = reached[from] & leading_on(graph_[from], edge);
        if (used.none()) continue;
        see_boxes(boxes[at.frame], at, edge);
        see_running(std::span(running).subspan(settled_frames(at)), used, edge);
      }
    }
    std::vector<std::string> frames(boxes.size());
    for (std::size_t frame = 0; frame < boxes.size(); ++frame) {
      for (const auto& box : boxes[frame]) frames[frame] += box.value().value_or("?");
      found.running.push_back(running[frame].value());
    }
    found.certain = join(frames, " ");
  }

  void see_boxes(std::span<Agreement<std::string>> boxes, const Position& at,
                 const Edge& edge) const {
    if (!boxes[at.ball].disputed()) {
      const Roll roll{
          .ball = sheet_.ball(at, edge), .value = edge.step.value, .mark = edge.step.mark};
      boxes[at.ball].see(write_roll(roll, rules_));
    }
    if (edge.step.next.frame == at.frame) return;
    for (auto& unused : boxes.subspan(at.ball + 1U)) unused.see("");
  }

  static void see_running(std::span<Agreement<int>> running, const Totals& before,
                          const Edge& edge) {
    int gained = 0;
    for (std::size_t i = 0; i < edge.step.settled().size(); ++i) {
      gained += edge.step.settled()[i];
      const int agreed = running[i].value().value_or(-1) - gained;
      if (agreed >= 0 && before == Totals().set(agreed)) continue;
      for (int total = 0; total < total_bound && !running[i].disputed(); ++total) {
        if (before.test(total)) running[i].see(total + gained);
      }
    }
  }

  /// Finds the first frame that cannot fit, by adding the known running totals one at a time.
  [[nodiscard]] Error contradiction() const {
    const std::vector<Totals> reached = reach(graph_, 0);
    int legal_frames = 0;
    for (std::size_t i = 0; i < graph_.size(); ++i) {
      if (reached[i].any()) legal_frames = graph_[i].position.frame;
    }
    const Graph legal = graph_of(sheet_, rules_, legal_frames);
    for (int frame = 1; frame <= legal_frames && !clues_.running.empty(); ++frame) {
      if (reach(legal, 0, KnownTotals(clues_.running).first(frame)).back().any()) continue;
      Error error = fault("wrong_running_total.unreachable", clues_.running[frame - 1].value_or(0));
      error.place.frame = frame;
      return error;
    }
    if (legal_frames < rules_.frames()) return sheet_.misfit(legal_frames);
    Error error = fault("wrong_total.unreachable", clues_.total.value_or(0));
    error.place.frame = rules_.frames();
    return error;
  }

  const SmudgedSheet& sheet_;
  const Rules& rules_;
  const Clues& clues_;
  Graph graph_;
  /// For each node, the running totals from which the game can go on to fit the rest of the sheet.
  std::vector<Totals> leads_on_;
};

}  // namespace

Result<Recovery> recover(std::string_view sheet, const Rules& rules, const Clues& clues,
                         std::size_t limit) {
  const auto boxes = SmudgedSheet::read(sheet, rules);
  if (!boxes) return boxes.error();
  if (!clues.running.empty() && std::ssize(clues.running) != rules.frames()) {
    return fault("usage.totals", clues.running.size(), rules.frames());
  }
  return Search(*boxes, rules, clues).recover(limit);
}

}  // namespace scorebook::bowling
