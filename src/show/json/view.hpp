// What a page needs beside a match's state, so that it never has to know a rule.
#pragma once

#include "club/scoring/scoring.hpp"
#include "show/json/json.hpp"

namespace scorebook {

/// How many boxes each frame has.
std::vector<int> boxes_of(const bowling::Rules& rules);
/// The saved state with a `view`.
Json state_with_view(const club::Scoreboard& board, const Messages& say);
/// Frame `frame` with as many of `balls` as can stand, and the keys for its ball at index `at`.
Json frame_keypad(const bowling::Rules& rules, int frame, std::span<const std::string> balls,
                  std::size_t at);

}  // namespace scorebook
