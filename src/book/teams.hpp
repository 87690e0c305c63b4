// A league's teams. As with players, a row is never deleted, and one that nothing names is not
// seen.
#pragma once

#include <optional>
#include <string_view>

#include "book/book.hpp"

namespace scorebook::book {

/// The team's row, which is added if there is none. An empty name is no team.
std::optional<Serial> team_row(Transaction& book, Serial league, std::string_view name);
void rename_team(Transaction& book, Serial league, std::string_view team, std::string_view name);
/// Its `division`, or the week from which it is `withdrawn`. An empty value clears it.
void set_team_term(Transaction& book, Serial league, std::string_view team, std::string_view name,
                   std::string_view value);
/// Throws if two of a league's teams have one name, as undoing a rename could bring about.
void check_teams(Transaction& book);

}  // namespace scorebook::book
