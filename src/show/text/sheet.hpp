// The classic scoresheet: ball boxes over running totals.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <scorebook/bowling.hpp>

#include "show/text/style.hpp"

namespace scorebook {

struct SheetFrame {
  Lines boxes;  ///< Marks, with a split in brackets.
  std::string running;
};

struct BoardRow {
  std::array<std::string, 3> label;  ///< Printable lines at the row's left.
  std::vector<SheetFrame> frames;
  bool is_up = false;
};

std::vector<SheetFrame> sheet_frames(const bowling::Game& game);

/// Frames that do not fit the width go on in further blocks below.
Lines draw_sheet(const std::vector<BoardRow>& rows, const bowling::Rules& rules,
                 const Style& style);

}  // namespace scorebook
