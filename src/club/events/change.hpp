// What every change to an event has in common.
#pragma once

#include <memory>

#include "book/events.hpp"
#include "club/leagues/change.hpp"
#include "tournament/results.hpp"

namespace scorebook::club {

using EventResults = std::shared_ptr<const tournament::Results>;

EventResults event_results(Transaction& book, const book::LeagueName& which);
EventResults event_results(Club& club, std::string_view name);

struct EventChanged {
  EventResults results;  ///< As it now is.
  std::string change = {};
  std::vector<Newcomer> slips = {};  ///< New names that are close to others in the book.
};

/// Runs `work` on the event as one change, which fails as `settle_event` does.
EventChanged change_event(
    Club& club, std::string_view name,
    const std::function<Summary(Transaction&, const tournament::Results&)>& work);

/// The event as it now is. It is a `conflict` if a game has lost its place since `before`, or if a
/// match that was bowled is now between others. Every act and every undo is held to this.
EventResults settle_event(Transaction& book, const tournament::Results& before);

/// A squad's, a team's or a division's name, in a form that ignores case and stray punctuation.
std::string label_key(std::string_view label);

/// The attempts of the bowler or team with this name. A bowler's name also finds their team. Throws
/// with a suggestion if there are none.
std::vector<const tournament::Competitor*> competitors_named(Transaction& book,
                                                             const tournament::Results& results,
                                                             std::string_view name);

}  // namespace scorebook::club
