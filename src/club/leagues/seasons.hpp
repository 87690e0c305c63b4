// Beginning the next season, and deleting one.
#pragma once

#include "club/leagues/change.hpp"
#include "club/leagues/results.hpp"

namespace scorebook::club {

/// Starts a league with the same rules and roster, and the period's averages as entering averages.
/// With `takes_money`, it is a `conflict` if another season has already taken the money.
LeagueChanged next_season(Club& club, std::string_view name, std::string_view new_name,
                          const PeriodQuery& period, bool takes_money);

/// Its games stay in the book, in no league, and later seasons keep their figures. Deleting a
/// league that holds money needs confirmation.
LeagueChanged delete_league(Club& club, std::string_view name);

}  // namespace scorebook::club
