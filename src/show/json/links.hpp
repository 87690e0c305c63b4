// Links to the static app, which carry all that they show.
#pragma once

#include "club/sharing/helpers.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// Throws if it would be too long for a chat.
std::string link_to(const Document& document, std::string_view app);

std::string link_to(const club::LaneCode& code, std::string_view app);
/// From what follows `#/lane/`. Throws `bad_input` for anything but a lane's code.
club::LaneCode lane_code_in(std::string_view packed);

}  // namespace scorebook
