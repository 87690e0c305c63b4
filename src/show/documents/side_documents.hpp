// Side games and base averages, to post and print.
#pragma once

#include "club/leagues/renewal.hpp"
#include "club/leagues/results.hpp"
#include "league/sides.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// A table for each, in order. Several are followed by what each bowler has won in all.
Document sides_document(const league::League& league, league::NightRef night,
                        std::span<const league::SideResult> sides, bool with_money,
                        const Messages& say);
/// Each bowler's entries, wins and winnings.
Document side_season_document(const club::LeagueResults& results, bool with_money,
                              const Messages& say);

Document renewal_document(const club::Renewed& renewed, const Messages& say);

}  // namespace scorebook
