// Events in the book.
//
// An event has a row of `leagues`, so that its games are seats like any others.
#pragma once

#include "book/leagues.hpp"
#include "tournament/tournament.hpp"

namespace scorebook::book {

/// By name.
std::vector<LeagueName> all_events(Transaction& book);
/// Throws with a suggestion if there is none.
LeagueName known_event(Transaction& book, std::string_view name);
/// Its rules and stages, with no entries and no games.
tournament::Tournament load_format(Transaction& book, const LeagueName& which);
tournament::Tournament load_event(Transaction& book, const LeagueName& which);

/// Each of these two throws if the name is taken.
LeagueName add_event(Transaction& book, std::string_view name);
void rename_event(Transaction& book, Serial event, std::string_view name);

void store_ties(Transaction& book, Serial event, const std::vector<tournament::TieBreak>& ties);
/// With no stage, it is removed. Either way, its pairs go.
void store_stage(Transaction& book, Serial event, int number,
                 const std::optional<tournament::Stage>& stage);
/// One with an ID takes the place of that entry, and its games follow it to a new squad.
/// Gives its ID.
tournament::EntrantId store_entrant(Transaction& book, Serial event,
                                    const tournament::Entrant& entry);
void remove_entrant(Transaction& book, tournament::EntrantId entry);
/// They take the place of the stage's earlier pairs in their division.
void store_pairs(Transaction& book, Serial event, std::span<const tournament::Pair> pairs);
void add_roll_off(Transaction& book, Serial event, const tournament::RollOff& roll_off);
/// Removes those of the stage and round that this entry won.
void drop_roll_offs(Transaction& book, Serial event, int stage, int round,
                    tournament::EntrantId winner);
void store_prizes(Transaction& book, Serial event, std::string_view division,
                  const tournament::Prizes& prizes);

}  // namespace scorebook::book
