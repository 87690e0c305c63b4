// The lines that a scorer types, in the terminal or through the API.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "match/match.hpp"

namespace scorebook {

enum class Verb : std::uint8_t { none, undo, fix, up, join, out, again, help, quit };

/// What the entry's first word asks for, in English or Korean; `none` for balls or kicks.
Verb verb_of(std::string_view entry);

/// Applies an entry that changes the match, and says what happened. A refused entry throws and
/// changes nothing. `again`, `help` and `quit` are the front end's own business.
std::string enter(Match& match, std::string_view entry, const Messages& say);

}  // namespace scorebook
