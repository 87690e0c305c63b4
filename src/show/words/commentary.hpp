// How a match stands, in sentences that every front end shows.
#pragma once

#include <string>

#include "play/entry.hpp"
#include "show/words/messages.hpp"

namespace scorebook {

/// The player's name, or what an unnamed one is called.
std::string name_of(const BowlingMatch& lane, int seat, const Messages& say);
std::string name_of(const ShootoutMatch& duel, int seat, const Messages& say);

/// What the entry that led to `match` did.
std::string event_line(const Match& match, const Event& event, const Messages& say);

/// What taking back the last entry would undo: `amendment`, or else the last ball or kick. Empty if
/// there is neither.
std::string undo_line(const Match& match, const std::optional<Event>& amendment,
                      const Messages& say);
/// Who has won, from the moment that is decided; empty before.
std::string result_line(const Match& match, const Messages& say);
/// Who is up and what they face; empty once the match is over.
std::string turn_line(const Match& match, const Messages& say);
/// What hangs on the coming balls or kick; often empty.
std::string stakes_line(const Match& match, const Messages& say);

}  // namespace scorebook
