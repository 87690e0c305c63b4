// The book as files: spreadsheets of its games, and a backup of everything.
#pragma once

#include <array>

#include "club/safekeeping.hpp"
#include "show/words/messages.hpp"

namespace scorebook {

inline constexpr std::array<std::string_view, 3> export_formats{"csv", "xlsx", "json"};

/// With a `league`, only its games.
void write_export(club::Club& club, std::string_view league, std::string_view format,
                  const Messages& say, const Write& write);

}  // namespace scorebook
