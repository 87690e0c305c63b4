// Requests about money, read from their parameters.
#pragma once

#include "club/leagues/season_end.hpp"
#include "requests/parameters.hpp"

namespace scorebook {

/// From `bowler`, `amount`, `date`, `for` and `seen-paid`.
club::ItemEdit item_edit_in(const Parameters& given);
/// An amount that is not below zero.
std::optional<Price> price_in(const Parameters& given, std::string_view name);
club::PrizeQuery prize_query_in(const Parameters& given);

}  // namespace scorebook
