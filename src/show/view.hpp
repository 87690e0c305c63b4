// What a page needs beside a match's state, so that it never has to know a rule.
#pragma once

#include "book/matches.hpp"
#include "show/json.hpp"

namespace scorebook::web {

/// The saved state with a `view`.
Json state_with_view(const book::Saved& saved, const Messages& say);

/// The keys for the next ball of frame `frame`, once it holds `balls`.
Json frame_keypad(const bowling::Rules& rules, int frame, std::string_view balls);

}  // namespace scorebook::web
