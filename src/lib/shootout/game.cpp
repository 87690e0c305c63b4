#include "core/error.hpp"
#include "shootout/step.hpp"

namespace scorebook::shootout {
namespace {

std::optional<int> winner_at(const Rules& rules, Position position) {
  const Outcome result = outcome(rules, position);
  if (result == Outcome::first_wins) return 0;
  if (result == Outcome::second_wins) return 1;
  return std::nullopt;
}

/// A goal can decide the game only for the kicker, and a miss only against.
bool next_kick_decides(const Game& game, bool scored) {
  return !game.over() && winner_at(game.rules(), step(game.rules(), position_of(game), scored));
}

}  // namespace

Result<> Game::kick(bool scored) {
  const std::optional<int> side = next();
  if (!side) {
    Error error = fault("game_over.shootout", kicks_.size(), goals(0), goals(1));
    error.place.kick = static_cast<int>(kicks_.size()) + 1;
    return error;
  }
  kicks_.push_back({*side, scored});
  if (scored) ++(*side == 0 ? first_goals_ : second_goals_);
  return {};
}

bool Game::undo() {
  if (kicks_.empty()) return false;
  const auto [side, scored] = kicks_.back();
  if (scored) --(side == 0 ? first_goals_ : second_goals_);
  kicks_.pop_back();
  return true;
}

int Game::taken(int side) const {
  return static_cast<int>(taken_by(rules_, std::ssize(kicks_), side));
}

bool Game::over() const { return outcome(rules_, position_of(*this)) != Outcome::open; }

std::optional<int> Game::next() const {
  if (over()) return std::nullopt;
  return kicker(rules_, std::ssize(kicks_));
}

std::optional<int> Game::winner() const { return winner_at(rules_, position_of(*this)); }

bool Game::sudden_death() const {
  const std::int64_t extra_kicks = std::ssize(kicks_) - (std::int64_t{2} * rules_.rounds());
  return extra_kicks > 0 || (extra_kicks == 0 && !over());
}

bool Game::wins_if_scored() const { return next_kick_decides(*this, true); }

bool Game::loses_if_missed() const { return next_kick_decides(*this, false); }

}  // namespace scorebook::shootout
