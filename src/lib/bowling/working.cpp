#include "bowling/working.hpp"

#include <algorithm>

#include "bowling/step.hpp"

namespace scorebook::bowling {

std::vector<FrameWorking> working_of(const Game& game) {
  std::vector<FrameWorking> frames;
  Position at = start(game.rules());
  std::size_t settled = 0;
  int run = 0;
  for (const Roll& roll : game.rolls()) {
    const Step taken = step(game.rules(), at, roll.ball.pins).value();
    for (std::size_t owed = settled; const Position::Waiting& waiting : at.waiting) {
      if (waiting.balls > 0) frames[owed++].bonus.push_back(roll);
    }
    FrameWorking& frame = roll.ball_of_frame == 1 ? frames.emplace_back() : frames.back();
    frame.own.push_back(roll);
    frame.is_under_way = taken.next.frame == at.frame;
    frame.has_fill = frame.has_fill || (frame.is_under_way && roll.mark != Mark::none);
    run = roll.mark == Mark::strike ? run + 1 : 0;
    frame.strikes_in_a_row = std::max(frame.strikes_in_a_row, run);
    for (const int score : taken.settled()) frames[settled++].score = score;
    at = taken.next;
  }
  for (const Position::Waiting& waiting : at.waiting) {
    if (waiting.balls > 0) frames[settled++].bonus_awaited = waiting.balls;
  }
  for (FrameWorking& frame : frames) {
    if (!frame.score) continue;
    frame.extra = *frame.score;
    for (const Roll& roll : frame.own) frame.extra -= roll.value;
    for (const Roll& roll : frame.bonus) frame.extra -= roll.value;
  }
  return frames;
}

}  // namespace scorebook::bowling
