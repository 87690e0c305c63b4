// Bowling: rule sets, a game that accepts only legal balls, and its notation.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/result.hpp>

namespace scorebook::bowling {

/// Nothing in `detail` is part of the library's promise.
namespace detail {
struct RuleSet;
struct Access;

/// Everything about the balls so far that matters to the balls to come.
struct Position {
  struct Waiting {
    std::uint8_t score = 0;
    std::uint8_t balls = 0;
    bool operator==(const Waiting&) const = default;
  };
  std::uint32_t layouts = 0;  // Where pins differ in worth: a bit for each set that may stand.
  std::uint8_t frame = 0;
  std::uint8_t ball = 0;
  std::uint8_t rack_ball = 0;
  std::uint8_t standing = 0;
  std::uint8_t frame_score = 0;
  std::array<Waiting, 2> waiting{};  // Frames that are owed bonus balls, oldest first.
  bool operator==(const Position&) const = default;
};
}  // namespace detail

/// A rule set and a game's length.
class Rules {
 public:
  /// Ten frames of ten-pin.
  Rules();
  /// `frames` is 1 to 10.
  static Result<Rules> named(std::string_view name, int frames = 10);
  static std::vector<std::string_view> names();

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] int frames() const { return frames_; }
  /// The most balls that this frame, counted from 1, can hold.
  [[nodiscard]] int boxes(int frame) const;
  /// What a full rack is worth.
  [[nodiscard]] int rack() const;
  bool operator==(const Rules&) const = default;

 private:
  friend struct detail::Access;
  const detail::RuleSet* set_;
  int frames_ = 10;
};

/// Standing pins: bit 0 is the head pin and bit 9 the 10 pin.
using Leave = std::bitset<10>;

/// Whether these pins, left by a rack's first ball, are a split (USBC rule 2h).
bool is_split(Leave leave);

/// A ball as it was bowled.
struct Ball {
  int pins = 0;  ///< What fell; in five-pin, its worth.
  bool foul = false;
  bool split = false;  ///< Follows from `leave` when that is given.
  std::optional<Leave> leave = std::nullopt;
  bool operator==(const Ball&) const = default;
};

enum class Mark : std::uint8_t { none, strike, spare };

/// A ball as the rules scored it. Its frame and numbers count from 1.
struct Roll {
  Ball ball;
  int frame = 0;
  int ball_of_frame = 0;
  int ball_of_rack = 0;
  int value = 0;  ///< What the ball counts: 10 for a no-tap strike.
  Mark mark = Mark::none;
  bool operator==(const Roll&) const = default;
};

/// What the roll's box shows: `X`, `/`, `-`, `F` or a number.
std::string symbol(const Roll& roll);

struct Frame {
  std::vector<Roll> rolls;
  std::optional<int> running;  ///< Empty until the frame's score is final.
};

/// The ball to come. Its frame and numbers count from 1.
struct Turn {
  int frame = 0;
  int ball_of_frame = 0;
  int ball_of_rack = 0;
  int standing = 0;
};

/// One bowler's frames. A game is always legal.
class Game {
 public:
  Game() : Game(Rules()) {}
  explicit Game(Rules rules);

  /// Adds the ball, or leaves the game as it was and says why the ball cannot happen.
  Result<> roll(Ball ball);
  /// Takes back the last ball; false if there is none.
  bool undo();

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Roll>& rolls() const { return rolls_; }
  /// The frames begun.
  [[nodiscard]] std::vector<Frame> frames() const;
  [[nodiscard]] bool complete() const;
  /// Meaningful until the game is complete.
  [[nodiscard]] Turn turn() const;
  /// Every `Ball::pins` that the next ball may have, in rising order.
  [[nodiscard]] std::vector<int> legal_pins() const;
  /// The score if every remaining ball misses.
  [[nodiscard]] int total() const;
  /// The best score still possible.
  [[nodiscard]] int max() const;

 private:
  friend struct detail::Access;
  Rules rules_;
  detail::Position position_;
  std::vector<Roll> rolls_;
  std::vector<int> running_;
  int points_ = 0;  // Before foul penalties.
  int penalty_ = 0;
};

/// Reads a game, finished or not, in any notation of docs/rules.md. The text is UTF-8.
Result<Game> read(std::string_view text, const Rules& rules = {});

/// The game in canonical form (`X 7/ 9-`), which `read` accepts.
std::string write(const Game& game);

}  // namespace scorebook::bowling
