// One bowling game as a row's cells hold it: checking it, and finding the slips that would explain
// a fault.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "files/report.hpp"
#include "play/score.hpp"

namespace scorebook::files {

struct GameCell {
  Role role;
  int frame = 0;
  std::string_view header;
  std::string_view text;
  bool is_number = false;
};

/// The cells that hold balls come first, in the order of play.
using GameCells = std::vector<GameCell>;

struct Verdict {
  Score score;
  /// How many things the arithmetic bore out: a legal game, its total, its running totals.
  int confirmed = 0;
  /// Set where there is a finding: the balls up to the fault.
  bowling::Game game;
  std::optional<Finding> finding;
  std::size_t faulty_cell = 0;
};

/// Whether the text is written in balls alone, legal or not.
bool is_notation(std::string_view text, const bowling::Rules& rules);
bool is_whole_game(std::string_view text, const bowling::Rules& rules);
/// Whether the text has enough balls to be meant as a whole game.
bool looks_like_game(std::string_view text, const bowling::Rules& rules);
/// The score, if the cells' balls are a whole game that is plainly written. This is far quicker
/// than `judge`, and leaves the totals unchecked.
std::optional<Score> plain_score(const GameCells& cells, const bowling::Rules& rules);
bool holds_balls(const GameCell& cell);
/// Whether the cells hold anything that could be a game.
bool holds_game(const GameCells& cells);
/// A spreadsheet stores both `-9` and `9-` as minus nine. Rewrites such frames as the row's totals
/// have them, or gives a finding if the totals cannot tell and the score depends on it.
std::optional<Finding> settle_minus_signs(GameCells& cells, const bowling::Rules& rules);
Verdict judge(const GameCells& cells, const bowling::Rules& rules);
/// Whether a finger could have typed one for the other: a digit wrong or left out, or two swapped.
bool is_slip(std::string_view from, std::string_view to);
/// Every change of one cell after which `judge` finds nothing, the likeliest first. In a cell that
/// holds a whole game, one character is changed.
std::vector<Fix> find_fixes(GameCells cells, const bowling::Rules& rules, const Verdict& verdict);

}  // namespace scorebook::files
