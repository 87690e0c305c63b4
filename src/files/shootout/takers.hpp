// Finding a second kick out of turn, where a file names the takers and not the squads.
#pragma once

#include <optional>
#include <scorebook/shootout.hpp>
#include <span>
#include <string>

namespace scorebook::files {

/// The index of the first kick whose taker cannot yet have been due again: a team-mate who kicks
/// later had not had a turn. Unless players were `left_out`, so is a side's second kick by its
/// first taker, and a repeat within the regular rounds where the other side shows more takers.
/// `takers` has one for each kick, and a side with an unknown one is not judged.
std::optional<std::size_t> early_second_kick(const shootout::Game& game,
                                             std::span<const std::string> takers, bool left_out);
/// Whether a row's result says that its player left the shoot-out.
bool is_left_out(std::string_view result);

}  // namespace scorebook::files
