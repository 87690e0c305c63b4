#include "bowling/step.hpp"

namespace scorebook::bowling {
namespace {

void set_rack(const RuleSet& set, Position& position) {
  const unsigned every_pin = (1U << set.pin_values.size()) - 1;
  position.layouts = set.pin_values.empty() ? 0 : 1U << every_pin;
  position.standing = static_cast<std::uint8_t>(set.rack);
  position.rack_ball = 0;
}

int worth(const RuleSet& set, unsigned layout) {
  int sum = 0;
  for (const int value : set.pin_values) {
    if ((layout & 1U) != 0) sum += value;
    layout >>= 1U;
  }
  return sum;
}

/// The layouts worth `standing` that remain when pins fall from one of `before`.
std::uint32_t layouts_after(const RuleSet& set, std::uint32_t before, int standing) {
  const unsigned count = 1U << set.pin_values.size();
  std::uint32_t after = 0;
  for (unsigned part = 0; part < count; ++part) {
    if (worth(set, part) != standing) continue;
    for (unsigned whole = part; whole < count; ++whole) {
      if ((before >> whole & 1U) != 0 && (part & ~whole) == 0) after |= 1U << part;
    }
  }
  return after;
}

void settle(Step& step, int score) { step.final_scores.at(step.final_count++) = score; }

/// Queues a frame behind any other that still waits, or settles it when it is owed nothing.
void await_bonus(Step& step, int score, int balls) {
  if (balls == 0) {
    settle(step, score);
    return;
  }
  auto& [oldest, newest] = step.next.waiting;
  (oldest.balls == 0 ? oldest : newest) = {static_cast<std::uint8_t>(score),
                                           static_cast<std::uint8_t>(balls)};
}

void pay_bonuses(Step& step, const Position& from) {
  step.next.waiting = {};
  for (const auto& [score, balls] : from.waiting) {
    if (balls == 0) break;
    step.points += step.value;
    await_bonus(step, score + step.value, balls - 1);
  }
}

void close_frame(const RuleSet& set, Step& step, bool had_fill_balls) {
  int bonus_balls = 0;
  int score = step.next.frame_score;
  if (step.mark != Mark::none && !had_fill_balls) {
    const bool strike = step.mark == Mark::strike;
    if (set.bonus == Bonus::next_balls) {
      bonus_balls = strike ? 2 : 1;
    } else {
      const int bonus = strike ? 2 * set.rack : set.rack - step.value;
      score += bonus;
      step.points += bonus;
    }
  }
  await_bonus(step, score, bonus_balls);
  ++step.next.frame;
  step.next.ball = 0;
  step.next.frame_score = 0;
}

}  // namespace

Position start(const Rules& rules) {
  Position position;
  set_rack(rule_set(rules), position);
  return position;
}

std::optional<Step> step(const Rules& rules, const Position& from, int pins) {
  const RuleSet& set = rule_set(rules);
  if (is_over(rules, from) || pins < 0 || pins > from.standing) return std::nullopt;

  Step step{.next = from, .value = pins};
  Position& next = step.next;
  if (from.rack_ball == 0 && pins >= set.strike_at) {
    step.value = set.rack;
    step.mark = Mark::strike;
  } else if (from.rack_ball == 1 && pins == from.standing) {
    step.mark = Mark::spare;
  }
  next.standing = static_cast<std::uint8_t>(from.standing - step.value);
  if (!set.pin_values.empty()) {
    next.layouts = layouts_after(set, from.layouts, next.standing);
    if (next.layouts == 0) return std::nullopt;
  }
  ++next.ball;
  ++next.rack_ball;
  next.frame_score = static_cast<std::uint8_t>(from.frame_score + step.value);
  step.points = step.value;
  pay_bonuses(step, from);

  const bool cleared = next.standing == 0;
  const bool fills = from.frame + 1 == rules.frames() && set.bonus == Bonus::next_balls &&
                     next.frame_score >= set.rack;
  const bool frame_over = fills ? next.ball == 3 : cleared || next.ball == set.balls;
  if (frame_over) close_frame(set, step, fills);
  if (frame_over || cleared) set_rack(set, next);
  return step;
}

}  // namespace scorebook::bowling
