// Scoring a match, entry by entry.
#pragma once

#include "book/scoring.hpp"
#include "club/leagues/live.hpp"
#include "club/scoring/matches.hpp"

namespace scorebook::club {

/// Who makes an entry, and on what.
struct Scorer {
  /// That of the state that the entry is meant for.
  int revision = 0;
  /// The first device to score a match keeps it. An entry that names none is never kept out.
  std::string device = {};
};

struct Entered {
  Saved saved;
  Event event;
};

/// Each of these two throws `conflict` if the revision is stale, or another device keeps the score.
Entered enter(Club& club, std::string_view id, const Scorer& scorer, const EntryOrLine& entry);
/// Takes back the last entry, whether it was a ball, a kick or an amendment.
void take_back(Club& club, std::string_view id, const Scorer& scorer);
void take_over(Club& club, std::string_view id, std::string_view device);

/// A match as its scorer's page needs it.
struct Scoreboard {
  Saved saved;
  std::string device = {};
  /// What `take_back` would undo, where that is no ball or kick.
  std::optional<Event> amendment = std::nullopt;
  bool was_ever_amended = false;
  std::optional<TeamGameResult> teams = std::nullopt;
};

/// The board after these entries, where an empty one is a `take_back`. Nothing if only the book
/// could tell. Throws for one that cannot happen.
std::optional<Scoreboard> foresee(Scoreboard board, bool is_amended_last,
                                  std::span<const std::optional<Entry>> entries);

Scoreboard scoreboard_of(Club& club, const Saved& saved);
/// With `follows`, a match of tonight's gives way to the game that its players are now on.
Scoreboard scoreboard_of(Club& club, std::string_view id, bool follows = false);

/// A match being scored from one place. It goes into the book with its first ball or kick.
class LiveMatch {
 public:
  LiveMatch(Club& club, Saved match, bool saves = true);

  /// If this throws, `now` is still what the book holds.
  Event enter(std::string_view line);
  void play_again() { now_ = plan_sequel(club_, now_); }
  [[nodiscard]] const Saved& now() const { return now_; }
  [[nodiscard]] Club& club() const { return club_; }

 private:
  Club& club_;
  Saved now_;
  bool saves_;
};

}  // namespace scorebook::club
