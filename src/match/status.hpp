// How a match stands, in sentences that every front end shows.
#pragma once

#include <string>

#include "match/match.hpp"

namespace scorebook {

/// Who has won, from the moment that is decided; empty before.
std::string result_line(const Match& match, const Messages& say);
/// Who is up and what they face; empty once the match is over.
std::string turn_line(const Match& match, const Messages& say);
/// What hangs on the coming balls or kick; often empty.
std::string stakes_line(const Match& match, const Messages& say);

}  // namespace scorebook
