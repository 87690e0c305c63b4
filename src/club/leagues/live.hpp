// A week's matches while they are being bowled.
#pragma once

#include "club/leagues/results.hpp"

namespace scorebook::club {

/// The night's matches with each game in progress counted as far as it has got. Until a match is
/// finished, its points are those of the games that both teams have begun.
std::vector<league::TeamMatch> as_they_stand(Club& club, const LeagueNight& night);

}  // namespace scorebook::club
