// What the book can tell the reader of a file.
#pragma once

#include <set>

#include "club/club.hpp"
#include "files/report.hpp"

namespace scorebook::club {

/// The overrides, with the book's bowlers and earlier answers. A name that was read as another
/// before is so again, unless it has since become a bowler's own.
files::Overrides with_knowledge(Club& club, files::Overrides overrides);

/// The answers that make the next file's names be read as these are.
book::Answers answers_for_names(const files::Overrides& overrides);

/// The newest league that has most of these bowlers. Empty if there is none.
std::string league_of(Club& club, const std::set<std::string>& bowlers);

}  // namespace scorebook::club
