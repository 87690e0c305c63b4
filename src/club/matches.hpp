// Starting, scoring, finding and deleting matches.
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
};

/// Each gives a match of today's that is not yet in the book, with names as the book spells them.
Saved plan_bowling(Club& club, const bowling::Rules& rules, const std::vector<NewPlayer>& players);
Saved plan_shootout(Club& club, const shootout::Rules& rules, const std::vector<NewPlayer>& sides);
/// The same players' next game. Throws unless `last` is over.
Saved plan_sequel(Club& club, const Saved& last);

Saved start(Club& club, const Saved& planned);
/// Starts the same players' next game, or gives it if it has been started today.
Saved play_again(Club& club, std::string_view id);

struct Entered {
  Saved saved;
  Event event;
};

/// Throws `conflict` unless the match still has the `revision` that the entry was meant for.
Entered enter(Club& club, std::string_view id, int revision, std::string_view line);

Saved find_match(Club& club, std::string_view id);
Saved newest_unfinished(Club& club);
/// By `player`, `rules`, dates, `over`, `after` and a `limit` of at most `most`.
book::MatchList list_matches(Club& club, const Parameters& given, int most);
/// Gives the change's ID.
std::string delete_match(Club& club, std::string_view id);

/// A match being scored from one place. It goes into the book with its first ball or kick.
class LiveMatch {
 public:
  LiveMatch(Club& club, Saved match, bool saves = true);

  /// If this throws, `now` is still what the book holds.
  Event enter(std::string_view line);
  void play_again() { now_ = plan_sequel(club_, now_); }
  [[nodiscard]] const Saved& now() const { return now_; }

 private:
  Club& club_;
  Saved now_;
  bool saves_;
};

}  // namespace scorebook::club
