#include "play/score.hpp"

#include <map>

#include <scorebook/analysis.hpp>

#include "lib/internal.hpp"

namespace scorebook {

void MarkCounts::count(const bowling::Roll& roll) {
  if (roll.ball_of_rack == 1) ++strike_chances;
  if (roll.ball_of_rack == 2) ++spare_chances;
  if (roll.mark == bowling::Mark::strike) ++strikes;
  if (roll.mark == bowling::Mark::spare) ++spares;
}

std::string written(const bowling::Roll& roll, const bowling::Rules& rules) {
  const bool is_tap = roll.ball.pins < roll.value && !roll.ball.leave;
  return is_tap ? std::to_string(roll.ball.pins) : write_roll(roll, rules);
}

Score score_of(const bowling::Game& game) {
  Score score;
  for (const bowling::Roll& roll : game.rolls()) {
    if (!score.balls.empty()) score.balls += ' ';
    score.balls += written(roll, game.rules());
    score.marks.count(roll);
  }
  if (game.complete()) score.total = game.total();
  return score;
}

std::string_view letter_of(Attendance attendance) {
  constexpr std::array<std::string_view, 4> letters{"", "a", "v", "i"};
  return letters.at(static_cast<std::size_t>(attendance));
}

std::string written(const Score& score) {
  return std::string(letter_of(score.attendance)) +
         (score.was_played() ? std::to_string(*score.total) : "");
}

bool can_score(const bowling::Rules& rules, int total) {
  thread_local std::map<std::pair<const void*, int>, std::vector<bool>> known;
  std::vector<bool>& possible = known[{&rule_set(rules), rules.frames()}];
  if (possible.empty()) {
    for (const std::string& count : distribution(rules).counts) possible.push_back(count != "0");
  }
  return total >= 0 && total < std::ssize(possible) && possible[total];
}

}  // namespace scorebook
