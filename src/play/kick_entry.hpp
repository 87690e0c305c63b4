// The entries of a shoot-out.
#pragma once

#include <span>
#include <string_view>

#include "play/entry.hpp"

namespace scorebook {

/// Any entry but `undo` and `name`. `words` has the verb's word too.
Entry parse_kick_entry(Verb verb, std::span<const std::string_view> words,
                       const ShootoutMatch& duel);

/// The seat that the words begin with, and the one or more words after it. If there are too few, it
/// throws with `usage` as the message key.
std::pair<int, std::span<const std::string_view>> seat_and_rest(
    std::span<const std::string> names, std::span<const std::string_view> words,
    std::string_view usage);

}  // namespace scorebook
