// Starting, finding and deleting matches.
#pragma once

#include "book/matches.hpp"
#include "club/club.hpp"
#include "play/entry.hpp"

namespace scorebook::club {

using book::Saved;

struct NewPlayer {
  std::string name;  ///< Empty for an unnamed one.
  std::optional<int> handicap = std::nullopt;
  bool takes_clubs_handicap = false;
  std::vector<std::string> crew = {};  ///< A Baker team's bowlers, in their order.
};

/// Each gives a match of today's that is not yet in the book, with names as the book spells them.
Saved plan_bowling(Club& club, const bowling::Rules& rules, const std::vector<NewPlayer>& players);
Saved plan_shootout(Club& club, const shootout::Rules& rules, const std::vector<NewPlayer>& sides);
/// The same players' next game. Throws unless `last` is over.
Saved plan_sequel(Club& club, const Saved& last);

/// Puts it in the book, unless it is there already.
Saved start(Club& club, const Saved& planned);
/// Starts the same players' next game, or gives the one that they are on tonight.
Saved play_again(Club& club, std::string_view id);
/// Runs `work` on a match of this occasion. A game that it finishes, corrects or deletes may be the
/// first of a position round, one too many for its league, or one that puts out a finalist.
void settling(Transaction& book, const book::Occasion& occasion, const std::function<void()>& work);

/// The lane with its bowlers, or just the one in `seat`, seated for its league or event.
BowlingMatch seated(Transaction& book, const Saved& saved, std::optional<int> seat = std::nullopt);

Saved find_match(Club& club, std::string_view id);
Saved newest_unfinished(Club& club);
book::MatchList list_matches(Club& club, const book::MatchFilter& filter);
/// Gives the change's ID.
std::string delete_match(Club& club, std::string_view id);

}  // namespace scorebook::club
