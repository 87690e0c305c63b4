// One bowling game as a row's cells hold it: checking it, and finding the slips that would explain
// a fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/audit.hpp"
#include "play/score.hpp"

namespace scorebook::files {

struct GameCell {
  enum class Role : std::uint8_t {
    ball,  ///< One ball of `frame`, or a box that the frame did not need.
    roll,  ///< One ball, in a list that pays no heed to frames.
    frame,
    game,
    running,
    frame_score,  ///< What `frame` alone scored.
    total,
  };
  Role role;
  int frame = 0;
  std::string_view header;
  std::string_view text;
  bool is_number = false;
};

/// The cells that hold balls come first, in the order of play.
using GameCells = std::vector<GameCell>;

struct Verdict {
  bowling::Game game;  ///< Has no balls where the cells hold only totals.
  int total = 0;
  std::optional<Finding> finding;
  std::size_t faulty_cell = 0;
};

bool holds_balls(const GameCell& cell);
/// Whether the cells hold anything that could be a game.
bool holds_game(const GameCells& cells);
/// A spreadsheet stores both `-9` and `9-` as minus nine. Rewrites such frames as the row's totals
/// have them, or gives a finding if the totals cannot tell and the score depends on it.
std::optional<Finding> settle_minus_signs(GameCells& cells, const bowling::Rules& rules);
Verdict judge(const GameCells& cells, const bowling::Rules& rules);
/// Every change of one cell after which `judge` finds nothing, the likeliest first. In a cell that
/// holds a whole game, one character is changed.
std::vector<Fix> find_fixes(GameCells cells, const bowling::Rules& rules, const Verdict& verdict);

}  // namespace scorebook::files
