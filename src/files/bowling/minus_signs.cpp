#include <algorithm>
#include <climits>
#include <set>

#include "files/bowling/game_cells.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

/// `9-` for `-9`, and back.
std::string_view turned(std::string_view frame) {
  constexpr std::string_view frames = "-1-2-3-4-5-6-7-8-9-";
  const std::size_t digit = frames.find(frame.front() == '-' ? frame.back() : frame.front());
  return frames.substr(frame.front() == '-' ? digit : digit - 1, 2);
}

/// The cells that are stored as negative numbers, and whose reading changes the score.
std::vector<GameCell*> doubtful_cells(GameCells& cells, const bowling::Rules& rules) {
  std::vector<GameCell*> doubtful;
  for (GameCell& cell : cells) {
    const int number =
        cell.role == Role::frame && cell.is_number ? to_integer(cell.text).value_or(0) : 0;
    if (number >= 0 || number < -9) continue;
    const auto before = judge(cells, rules).score.total;
    cell.text = turned(cell.text);
    if (judge(cells, rules).score.total != before) doubtful.push_back(&cell);
    cell.text = turned(cell.text);
  }
  return doubtful;
}

}  // namespace

std::optional<Finding> settle_minus_signs(GameCells& cells, const bowling::Rules& rules) {
  const std::vector<GameCell*> doubtful = doubtful_cells(cells, rules);
  if (doubtful.empty()) return std::nullopt;
  const auto turn = [&](unsigned choice) {
    for (std::size_t i = 0; i < doubtful.size(); ++i) {
      if ((choice >> i & 1U) != 0) doubtful[i]->text = turned(doubtful[i]->text);
    }
  };
  std::set<int> sound_totals;
  std::pair<int, unsigned> nearest(INT_MAX, 0);
  for (unsigned choice = 0; choice < 1U << doubtful.size(); ++choice) {
    turn(choice);
    const Verdict verdict = judge(cells, rules);
    turn(choice);
    if (!verdict.finding) sound_totals.insert(*verdict.score.total);
    const int off = verdict.finding ? 1 + std::abs(verdict.finding->recorded.value_or(0) -
                                                   verdict.finding->computed.value_or(0))
                                    : 0;
    nearest = std::min(nearest, std::pair(off, choice));
  }
  if (sound_totals.size() > 1) {
    const GameCell& cell = *doubtful.front();
    return Finding{.column = std::string(cell.header),
                   .error = fault("ambiguous.minus", cell.text, turned(cell.text))};
  }
  turn(nearest.second);
  return std::nullopt;
}

}  // namespace scorebook::files
