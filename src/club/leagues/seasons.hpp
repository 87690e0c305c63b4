// Beginning the next season, and deleting one.
#pragma once

#include "club/leagues/change.hpp"
#include "club/leagues/results.hpp"

namespace scorebook::club {

/// A new league with the rules and the roster, whose entering averages are those of the period. It
/// is a `conflict` if it `takes_money` that another season has taken.
LeagueChanged next_season(Club& club, std::string_view name, std::string_view new_name,
                          const PeriodQuery& period, bool takes_money);

/// Its games stay in the book, in no league, and the seasons after it keep their figures. One that
/// holds money is asked about.
LeagueChanged delete_league(Club& club, std::string_view name);

}  // namespace scorebook::club
