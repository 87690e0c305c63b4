// Leagues in the book.
#pragma once

#include "book/book.hpp"
#include "league/league.hpp"

namespace scorebook::book {

using league::LeagueName;

/// By name.
std::vector<LeagueName> all_leagues(Transaction& book);
std::optional<LeagueName> find_league(Transaction& book, std::string_view name);
/// The same, throwing with a suggestion if there is none.
LeagueName known_league(Transaction& book, std::string_view name);
/// Those that the player has bowled in, or whose roster has them.
std::vector<LeagueName> leagues_of(Transaction& book, Serial player);
/// Those with a score that was bowled in the range.
std::vector<std::string> leagues_bowled(Transaction& book, DateRange dates);

/// Its rules, roster and schedule, with no lines and no people.
league::League load_outline(Transaction& book, const LeagueName& which);
league::League load_league(Transaction& book, const LeagueName& which);

/// Each of these two throws if the name is taken.
LeagueName add_league(Transaction& book, std::string_view name);
void rename_league(Transaction& book, Serial league, std::string_view name);
/// It must have no seats left.
void delete_league(Transaction& book, Serial league);

void add_term(Transaction& book, Serial league, const league::Term& term);
/// Takes the player off the roster and out of the lineups, for all dates.
void drop_terms(Transaction& book, Serial league, Serial player);
/// Clears one field of the roster, for all dates.
void drop_field(Transaction& book, Serial league, Serial player, std::string_view field);
/// Makes the weeks so, and with `only` drops all others.
void store_weeks(Transaction& book, Serial league, std::span<const league::Week> weeks, bool only);
/// One with no reason is removed.
void store_ruling(Transaction& book, Serial league, const league::Ruling& ruling);

}  // namespace scorebook::book
