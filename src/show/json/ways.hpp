// A club's own ways, and its side games, as JSON.
#pragma once

#include "league/sides.hpp"
#include "show/json/json.hpp"

namespace scorebook {

Json named_items_json(const league::League& league);
/// Its kinds of night, items and divisions, and any quarter whose base averages are due.
Json ways_json(const league::League& league, bool with_money, Date today);
/// Each with its terms, its places and its rounds.
Json sides_json(const league::League& league, std::span<const league::SideResult> sides);
/// The terms and the entries of the last night before this one that had side games.
Json last_sides_json(const league::League& league, league::NightRef night);

}  // namespace scorebook
