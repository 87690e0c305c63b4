#include <algorithm>

#include "bowling/step.hpp"
#include "bowling/tokens.hpp"

namespace scorebook::bowling {
namespace {

/// The pins that may still stand, going by the leaves given at this rack.
Leave may_stand(const Game& game) {
  Leave pins = Leave().set();
  const auto rack_so_far = static_cast<std::size_t>(game.turn().ball_of_rack - 1);
  for (const Roll& roll : std::span(game.rolls()).last(rack_so_far)) {
    pins &= roll.ball.leave.value_or(pins);
  }
  return pins;
}

/// Why the ball's leave or split cannot go with its count, if it cannot.
std::optional<Error> check_leave(const Game& game, const Ball& ball) {
  if (!ball.leave && !ball.split) return std::nullopt;
  if (!has_ten_pins(game.rules())) return fault("bad_mark.no_leaves", game.rules().name());
  if (ball.foul) return fault("bad_mark.foul_leave");
  const Turn turn = game.turn();
  const int left = turn.standing - ball.pins;
  if (ball.split && turn.ball_of_rack > 1) return fault("bad_mark.late_split");
  if (ball.split && (left < 2 || ball.pins == 0)) return fault("bad_mark.split_count", ball.pins);
  if (!ball.leave) return std::nullopt;
  if (const Leave fallen = *ball.leave & ~may_stand(game); fallen.any()) {
    return fault("bad_mark.leave_fallen", write_leave(fallen));
  }
  if (std::cmp_not_equal(ball.leave->count(), left)) {
    return fault("bad_mark.leave_count", ball.pins, left, ball.leave->count());
  }
  if (ball.split && !is_split(*ball.leave)) {
    return fault("bad_mark.not_split", write_leave(*ball.leave));
  }
  return std::nullopt;
}

Error why_not(const Game& game, int pins) {
  const int standing = game.turn().standing;
  const bool counts_pins = has_ten_pins(game.rules());
  if (game.complete()) return fault("game_over.bowling");
  if (pins < 0) return fault("bad_mark.negative", pins);
  if (pins > standing) {
    return fault(counts_pins ? "too_many_pins.standing" : "too_many_pins.worth", pins, standing);
  }
  return fault("bad_mark.no_such_pins", pins, write_numbers(game.legal_pins(), ", "));
}

}  // namespace

Game::Game(Rules rules) : rules_(rules), position_(start(rules)) {}

Result<> Game::roll(Ball ball) {
  const RuleSet& set = rule_set(rules_);
  const bool pins_count = !ball.foul || set.foul_penalty > 0;
  auto taken = step(rules_, position_, ball.pins);
  if (!taken) return at_turn(*this, why_not(*this, ball.pins));
  if (auto error = check_leave(*this, ball)) return at_turn(*this, std::move(*error));
  if (!pins_count) {
    ball.pins = 0;
    taken = step(rules_, position_, 0);
  }

  const Turn now = turn();
  if (ball.leave) ball.split = now.ball_of_rack == 1 && is_split(*ball.leave);
  if (taken->mark == Mark::strike) ball.split = false;
  rolls_.push_back(
      {ball, now.frame, now.ball_of_frame, now.ball_of_rack, taken->value, taken->mark});
  for (const int score : taken->settled()) {
    running_.push_back(score + (running_.empty() ? 0 : running_.back()));
  }
  position_ = taken->next;
  points_ += taken->points;
  if (ball.foul) penalty_ += set.foul_penalty;
  return {};
}

bool Game::undo() {
  if (rolls_.empty()) return false;
  Game earlier(rules_);
  for (const Roll& roll : std::span(rolls_).first(rolls_.size() - 1)) *earlier.roll(roll.ball);
  *this = std::move(earlier);
  return true;
}

std::vector<Frame> Game::frames() const {
  std::vector<Frame> frames;
  for (const Roll& roll : rolls_) {
    if (roll.ball_of_frame == 1) frames.emplace_back();
    frames.back().rolls.push_back(roll);
  }
  for (std::size_t i = 0; i < running_.size(); ++i) frames[i].running = running_[i];
  return frames;
}

bool Game::complete() const { return is_over(rules_, position_); }

Turn Game::turn() const { return turn_at(position_); }

std::vector<int> Game::legal_pins() const {
  std::vector<int> legal;
  for (int pins = 0; pins <= position_.standing; ++pins) {
    if (step(rules_, position_, pins)) legal.push_back(pins);
  }
  return legal;
}

int Game::total() const { return std::max(0, points_ - penalty_); }

int Game::max() const {
  int points = points_;
  Position at = position_;
  while (const auto best = step(rules_, at, at.standing)) {
    points += best->points;
    at = best->next;
  }
  return std::max(0, points - penalty_);
}

}  // namespace scorebook::bowling
