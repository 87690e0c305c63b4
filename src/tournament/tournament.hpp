// All that is recorded about an event. Every result is derived from this.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "league/terms.hpp"

namespace scorebook::tournament {

using league::Person;
using EntrantId = std::int64_t;

inline constexpr int max_entries = 5000;
inline constexpr int max_stages = 10;
inline constexpr int max_stage_games = 99;
inline constexpr int max_round_robin = 64;

using league::TieBreak;

struct Stage {
  enum class Kind : std::uint8_t { pins, round_robin, stepladder, knockout };
  static constexpr std::array<std::string_view, 4> kind_names{"pins", "round-robin", "stepladder",
                                                              "knockout"};

  Kind kind = Kind::pins;
  int games = 3;  ///< In the stage for `pins`, and otherwise in a match.
  std::optional<int> take = std::nullopt;
  bool each_squad = false;
  bool carry = false;
  int bonus = 30;
  bool position_round = false;
  std::optional<int> block = std::nullopt;
  bool baker = false;

  [[nodiscard]] std::string_view kind_name() const {
    return kind_names.at(static_cast<std::size_t>(kind));
  }
  bool operator==(const Stage&) const = default;
};

/// One bowler in one squad.
struct Entrant {
  EntrantId id = 0;
  Person person = 0;
  std::string name = {};
  std::string squad = {};
  std::string team = {};
  std::string division = {};
  std::optional<int> average = std::nullopt;
  int bonus = 0;
  int lane = 0;
  /// The last of their stages that had begun when they withdrew, or 0 for none.
  std::optional<int> withdrawn_in = std::nullopt;
  /// The games that their opponent had bowled by then, in the match that they gave up.
  int walkover_games = 0;
};

struct Game {
  int stage = 0;
  Person person = 0;  ///< 0 for a Baker game.
  std::string group;  ///< The bowler's squad, or the Baker team.
  int number = 0;
  /// The total lies between these, and is both once the game is finished.
  int least = 0;
  int most = 0;
  bool is_finished = true;
  std::string match = {};  ///< Of one that is not finished.
};

/// Two who meet in a round robin, each by their first entry.
struct Pair {
  int stage = 0;
  int round = 0;
  std::array<EntrantId, 2> entries = {};
};

/// It holds while the two are level on that total.
struct RollOff {
  int stage = 0;
  int round = 0;  ///< 0 for a place.
  EntrantId winner = 0;
  EntrantId loser = 0;
  double total = 0;
};

struct Prizes {
  std::vector<Amount> places = {};
  Amount round = 1;
  int decimals = 0;  ///< Those of the currency when they were set.

  /// One whole unit, or the smallest if some prize has a fraction.
  [[nodiscard]] Amount usual_round(const Currency& currency) const;
};

struct Tournament {
  std::int64_t serial = 0;
  std::string name;
  league::Rules rules = {};
  std::vector<TieBreak> ties = {};
  std::vector<Stage> stages = {};
  std::vector<Entrant> entries = {};
  std::vector<Game> games = {};
  std::vector<Pair> pairs = {};
  std::vector<RollOff> roll_offs = {};
  /// By division. Those under the empty name serve each division that has none of its own.
  std::map<std::string, Prizes> prizes = {};

  /// Counts from 1. Throws if there is no such stage.
  [[nodiscard]] const Stage& stage(int number) const;
  /// For one game. With no average only the bonus applies.
  [[nodiscard]] int handicap_of(const Entrant& entry) const;
};

/// Whether a league's rule is one that an event has too.
bool is_event_rule(std::string_view name);

}  // namespace scorebook::tournament
