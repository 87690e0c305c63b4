// What the commands that change a league share.
#pragma once

#include "cli/context.hpp"
#include "club/leagues/leagues.hpp"
#include "show/json/json.hpp"

namespace scorebook::cli {

/// With the results that moved. `destroys` adds how to undo it.
int report_league(const Context& context, const club::LeagueChanged& changed, Json document,
                  const Lines& text, bool destroys = false);
/// It says how the file was recognised.
club::ListFile list_in(ByteSource& file, const Context& context);

}  // namespace scorebook::cli
