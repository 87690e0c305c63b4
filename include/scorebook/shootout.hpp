// Shoot-outs: rule sets, a game that stops as soon as it is decided, and the scores it can end on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/result.hpp>

namespace scorebook::shootout {

/// Nothing in `detail` is part of the library's promise.
namespace detail {
struct RuleSet;
struct Access;
}  // namespace detail

/// A rule set and its number of regular rounds.
class Rules {
 public:
  /// Five rounds of football.
  Rules();
  /// `rounds` is 1 to 1,000, and the rule set's own number if left out.
  static Result<Rules> named(std::string_view name, std::optional<int> rounds = std::nullopt);
  static std::vector<std::string_view> names();

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] int rounds() const { return rounds_; }
  /// False where a tie stands.
  [[nodiscard]] bool has_sudden_death() const;

 private:
  friend struct detail::Access;
  const detail::RuleSet* set_;
  int rounds_;
};

struct Kick {
  int side = 0;  ///< 0 for the side that takes the first kick, 1 for the other.
  bool scored = false;
  bool operator==(const Kick&) const = default;
};

/// The kicks so far. A game never holds a kick after the deciding one.
class Game {
 public:
  Game() = default;
  explicit Game(Rules rules) : rules_(rules) {}

  /// Adds the next kick; an error once the game is over.
  Result<> kick(bool scored);
  /// Takes back the last kick; false if there is none.
  bool undo();

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Kick>& kicks() const { return kicks_; }
  [[nodiscard]] int goals(int side) const { return side == 0 ? first_goals_ : second_goals_; }
  [[nodiscard]] int taken(int side) const;
  [[nodiscard]] bool over() const;
  /// The side that is up; empty once the game is over.
  [[nodiscard]] std::optional<int> next() const;
  /// Empty until the game is over, and for a tie.
  [[nodiscard]] std::optional<int> winner() const;
  /// True from when the regular rounds end level.
  [[nodiscard]] bool sudden_death() const;
  [[nodiscard]] bool wins_if_scored() const;
  [[nodiscard]] bool loses_if_missed() const;

 private:
  Rules rules_;
  std::vector<Kick> kicks_;
  int first_goals_ = 0;
  int second_goals_ = 0;
};

/// Reads kicks in the order taken: `1`, `O` or `H` for a goal and `0`, `X` or `T` for a miss.
Result<Game> read(std::string_view text, const Rules& rules = {});
/// Reads a row of kicks for each side.
Result<Game> read_by_side(std::string_view first, std::string_view second, const Rules& rules = {});
/// The kicks as `1` and `0`.
std::string write(const Game& game);

/// Whether a game can end with these goals for the first side and the second.
bool can_end(const Rules& rules, std::int64_t first, std::int64_t second);
/// A game that ends so; empty if none does, or if it would take more than 4,096 kicks.
std::optional<Game> example(const Rules& rules, std::int64_t first, std::int64_t second);

/// `can_end` for the coin game of any number of rounds (Baekjoon 10837), in closed form.
constexpr bool coin_can_end(std::int64_t rounds, std::int64_t first, std::int64_t second) {
  const std::int64_t high = first > second ? first : second;
  const std::int64_t low = first > second ? second : first;
  // The winner's goals and lead share the rounds. The first side may be one toss ahead.
  return low >= 0 && high <= rounds && high - low - (first > second ? 2 : 1) <= rounds - high;
}

}  // namespace scorebook::shootout
