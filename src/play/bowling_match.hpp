// Bowlers taking turns on one lane.
#pragma once

#include <climits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/bowling.hpp>

#include "play/score.hpp"

namespace scorebook {

inline constexpr int max_handicap = 450;

struct Bowler {
  std::string name;  ///< Empty for an unnamed player.
  std::optional<int> recorded_handicap = std::nullopt;
  /// The league's own handicap as the game began. The lane adds it where none is recorded.
  int league_handicap = 0;
  std::string team = {};
  bowling::Game game = {};
  bool left = false;  ///< Left before the end, and is passed over.
  /// Stands in for the balls of a game of which only the total is known.
  std::optional<int> bare_total = std::nullopt;
  int position = 0;  ///< In the team's lineup, for one who is about to be seated.

  /// For a Baker team, which is no player, its bowlers in their order. They may be unknown.
  std::optional<std::vector<std::string>> crew = std::nullopt;

  /// In the last game of a longer match, the bowler's earlier pins with handicap. It is not stored.
  std::optional<int> earlier = std::nullopt;

  /// The league's limit on a game with its handicap. It is not stored with the match.
  std::optional<int> cap = std::nullopt;

  /// Who bowls a Baker team's frame, counted from 1. Empty for anyone else.
  [[nodiscard]] std::string bowler_of(int frame) const {
    return crew && !crew->empty() ? crew->at((frame - 1) % crew->size()) : "";
  }
  /// The lowest possible final total. It is below the present one only where fouls cost points.
  [[nodiscard]] int least() const;
  [[nodiscard]] int handicap() const { return recorded_handicap.value_or(league_handicap); }
  /// All that counts towards the result beside this game's pins.
  [[nodiscard]] int head_start() const { return handicap() + earlier.value_or(0); }
  /// What a game of these pins counts towards the result.
  [[nodiscard]] int counted(int pins) const {
    return std::min(pins + head_start(), cap.value_or(INT_MAX));
  }
  [[nodiscard]] int with_handicap() const { return counted(total()) - earlier.value_or(0); }
  [[nodiscard]] bool complete() const { return bare_total || game.complete(); }
  [[nodiscard]] bool done() const { return left || complete(); }
  [[nodiscard]] int total() const { return bare_total.value_or(game.total()); }
  [[nodiscard]] int max() const { return done() ? total() : game.max(); }
};

/// A method that throws leaves the match as it was.
class BowlingMatch {
 public:
  explicit BowlingMatch(bowling::Rules rules) : rules_(rules) {}
  /// A match as it was stored. Throws if `turns` and `called` do not fit the bowlers' games.
  BowlingMatch(bowling::Rules rules, std::vector<Bowler> bowlers, std::vector<int> turns,
               std::optional<int> called);

  [[nodiscard]] const bowling::Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Bowler>& bowlers() const { return bowlers_; }
  /// The seat that bowled each ball, in order.
  [[nodiscard]] const std::vector<int>& turns() const { return turns_; }
  /// The seat that bowls out of turn until its frame ends.
  [[nodiscard]] std::optional<int> called() const { return called_; }

  [[nodiscard]] std::optional<int> next() const;
  [[nodiscard]] bool over() const { return !next(); }
  /// Every seat that ties for first, handicaps included; empty until that can no longer change.
  [[nodiscard]] std::vector<int> winners() const;

  /// Seats the bowler with a new game.
  void join(Bowler bowler);
  void leave(int seat);
  /// The seat's game becomes this person's.
  void rename(int seat, std::string_view name);
  void set_handicap(int seat, std::optional<int> handicap);
  /// Lets the seat bowl next, bringing it back if it had left.
  void call(int seat);
  /// Gives each ball of the text to whoever is up.
  void bowl(std::string_view balls);
  /// Takes back the last ball, whose bowler is then up.
  void undo();
  /// Replaces a frame that the seat has begun, counted from 1.
  void fix(int seat, int frame, std::string_view balls);
  /// Puts another finished game, or a bare total, in the seat.
  void replace(int seat, const bowling::Game& game, std::optional<int> bare_total);

 private:
  bowling::Rules rules_;
  std::vector<Bowler> bowlers_;
  std::vector<int> turns_;
  std::optional<int> called_;
};

}  // namespace scorebook
