// Which final scores can happen: those that one last kick can reach from an undecided game.
#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "shootout/step.hpp"

namespace scorebook::shootout {
namespace {

using Goals = std::array<std::int64_t, 2>;

struct Ending {
  std::int64_t kicks_before = 0;
  Goals goals_before{};
  bool last_scored = false;
};

/// Within the regular rounds a decided game stays decided, so every open position is reachable.
std::optional<Ending> ending_at(const Rules& rules, Goals goals, std::int64_t kicks, bool scored) {
  if (kicks < 1) return std::nullopt;
  if (scored) --goals.at(kicker(rules, kicks - 1));
  for (const int side : {0, 1}) {
    if (goals.at(side) < 0 || goals.at(side) > taken_by(rules, kicks - 1, side))
      return std::nullopt;
  }
  const Position before{kicks - 1, goals[0] - goals[1]};
  if (outcome(rules, before) != Outcome::open) return std::nullopt;
  if (outcome(rules, step(rules, before, scored)) == Outcome::open) return std::nullopt;
  return Ending{kicks - 1, goals, scored};
}

std::optional<Ending> find_ending(const Rules& rules, Goals goals) {
  const auto [low, high] = std::ranges::minmax(goals);
  if (low < 0 || high > INT64_MAX / 4) return std::nullopt;
  const std::int64_t rounds = rules.rounds();
  const std::int64_t margin = high - low;
  // More goals than rounds takes sudden death. At its shortest, only the last round has a miss.
  const bool extended = high > rounds;
  if (extended && (!rules.has_sudden_death() || margin != 1)) return std::nullopt;
  // The game stops when the margin is one more than the loser has left to take.
  const std::int64_t loser_took = extended ? high : rounds + 1 - std::max<std::int64_t>(margin, 1);
  const std::int64_t longest = 2 * std::max(rounds, high);
  for (std::int64_t kicks = std::min((2 * loser_took) + 1, longest); kicks >= (2 * loser_took) - 1;
       --kicks) {
    for (const bool scored : {true, false}) {
      if (auto ending = ending_at(rules, goals, kicks, scored)) return ending;
    }
  }
  return std::nullopt;
}

}  // namespace

bool can_end(const Rules& rules, std::int64_t first, std::int64_t second) {
  return find_ending(rules, {first, second}).has_value();
}

std::optional<Game> example(const Rules& rules, std::int64_t first, std::int64_t second) {
  const auto ending = find_ending(rules, {first, second});
  if (!ending || std::cmp_greater_equal(ending->kicks_before, max_game_text)) return std::nullopt;
  Game game(rules);
  for (std::int64_t kick = 0; kick < ending->kicks_before; ++kick) {
    // Each side's goals are spread evenly, with its misses as late as that allows.
    const int side = kicker(rules, kick);
    const std::int64_t attempts = taken_by(rules, ending->kicks_before, side);
    *game.kick(game.goals(side) * attempts <
               (game.taken(side) + 1) * ending->goals_before.at(side));
  }
  *game.kick(ending->last_scored);
  return game;
}

}  // namespace scorebook::shootout
