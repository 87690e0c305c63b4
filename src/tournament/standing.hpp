// How one stage stands in one division.
#pragma once

#include <span>

#include "tournament/tournament.hpp"

namespace scorebook::tournament {

/// What is ranked: a bowler's attempt in one squad, or a team's.
struct Competitor {
  std::string name;
  bool is_team = false;
  std::vector<const Entrant*> members = {};
  int last_stage_bowled = 0;  ///< The last in which it has a game.

  [[nodiscard]] const Entrant& first() const { return *members.front(); }
  [[nodiscard]] EntrantId id() const { return first().id; }
  /// It withdrew without a game in the event.
  [[nodiscard]] bool never_came() const { return first().withdrawn_in && last_stage_bowled == 0; }
  [[nodiscard]] bool has_withdrawn_by(int stage) const {
    return first().withdrawn_in.value_or(max_stages + 1) <= stage;
  }
  /// The squad within which it contests the cut into `next`, or nothing for the whole field.
  [[nodiscard]] std::string_view race_for(const Stage& next) const {
    return next.each_squad ? std::string_view(first().squad) : "";
  }
  /// For one Baker game: the mean of its bowlers'.
  [[nodiscard]] int baker_handicap(const Tournament& event) const;
};

/// A competitor's game. A team's is its bowlers' sum.
struct Played {
  int scratch = 0;   ///< Of those who have finished it.
  int handicap = 0;  ///< Theirs.
  int finishers = 0;
  bool is_whole = false;
  /// What its scratch total may yet come to.
  int least = 0;
  int most = 0;
  std::vector<const Game*> games = {};

  [[nodiscard]] int total() const { return scratch + handicap; }
};

struct Standing {
  /// What the games still to come can do to a place inside the cut.
  enum class Outlook : std::uint8_t { open, safe, out };

  const Competitor* who = nullptr;
  int seed = 0;
  int handicap = 0;  ///< For one game.
  // Half a bonus may be half a pin, which a double holds exactly.
  double carried = 0;
  double bonus = 0;
  /// By number. A game that nobody has begun is there too, with no `games`.
  std::vector<Played> games = {};
  /// How many games the stage has for them, at most.
  int allowed = 0;

  int rank = 0;
  std::optional<bool> advances = std::nullopt;
  /// Why they stand below one with the same total: by this tie-break, or by a roll-off.
  std::optional<TieBreak> lost_tie = std::nullopt;
  bool lost_roll_off = false;
  Outlook outlook = Outlook::open;
  /// The scratch total in their last game that is sure to make the cut, if one can.
  std::optional<int> needs = std::nullopt;

  [[nodiscard]] int scratch() const;
  [[nodiscard]] double total() const;
  [[nodiscard]] int games_begun() const;
  [[nodiscard]] int games_finished() const;
};

struct Meeting {
  struct Side {
    const Competitor* who = nullptr;
    int seed = 0;
    std::optional<int> total = std::nullopt;  ///< With handicap, of the games finished.
    int begun = 0;
    int finished = 0;
    std::vector<int> numbers = {};  ///< Those of the entry's games that are this match's.
  };

  /// Those who are known so far, the better seed first.
  std::vector<Side> sides = {};
  int round = 0;
  int slot = 0;  ///< Its place down a knock-out's round, counting the byes.
  /// With a walkover there is none if both have withdrawn.
  const Competitor* winner = nullptr;
  /// Both have bowled, and neither leads.
  bool is_level = false;
  bool needs_roll_off = false;
  bool is_walkover = false;

  [[nodiscard]] bool has_begun() const;
  /// Each of these is null unless `who` is in the match, and the second until both are known.
  [[nodiscard]] const Side* side_of(const Competitor& who) const;
  [[nodiscard]] const Side* opponent_of(const Competitor& who) const;
};

struct Round {
  const Competitor* alone = nullptr;  ///< The odd one out of a round robin.
};

struct StageResult {
  int number = 0;
  std::vector<Standing> listed = {};  ///< Best first.
  /// The rest of its field: those with no score, and attempts that are not their bowler's best.
  std::vector<Standing> unlisted = {};
  std::vector<Round> rounds = {};
  std::vector<Meeting> matches = {};  ///< In the order of their rounds.
  /// It takes scores, because the stage before is finished and its cut is settled. Until then it is
  /// not drawn, and has nobody in it.
  bool is_open = false;
  bool has_begun = false;
  bool is_finished = false;

  /// Counts from 1.
  [[nodiscard]] std::span<const Meeting> matches_in(int round) const;
  /// Everyone in the stage, listed or unlisted.
  [[nodiscard]] std::vector<const Standing*> field() const;
  /// Those of its field who have neither begun nor withdrawn. Only a stage of pins has any.
  [[nodiscard]] std::vector<const Standing*> absent() const;
  /// Why the entry may not begin a game of this number now, if it may not.
  [[nodiscard]] std::optional<Error> bar_to(const Competitor& who, int game) const;
};

}  // namespace scorebook::tournament
