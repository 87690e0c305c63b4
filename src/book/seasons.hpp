// Which season follows which.
#pragma once

#include "book/leagues.hpp"

namespace scorebook::book {

/// Gives the league its `link` and its `heir`.
void load_links(Transaction& book, league::League& league);
/// With an empty link, the league follows none.
void store_link(Transaction& book, Serial league, const league::SeasonLink& link);

/// The league, and all that are linked to it however far off, oldest first.
std::vector<LeagueName> linked_seasons(Transaction& book, Serial league);

/// The league, and all whose money it takes or that take its money, however far off.
std::vector<Serial> seasons_sharing_money(Transaction& book, Serial league);

}  // namespace scorebook::book
