// The canonical form.
#include "bowling/step.hpp"
#include "bowling/tokens.hpp"

namespace scorebook::bowling {
namespace {

std::string count_symbol(const Roll& roll) {
  if (roll.mark == Mark::strike) return "X";
  if (roll.mark == Mark::spare) return "/";
  return roll.value == 0 ? "-" : std::to_string(roll.value);
}

}  // namespace

std::string symbol(const Roll& roll) { return roll.ball.foul ? "F" : count_symbol(roll); }

std::vector<int> pin_numbers(Leave leave) {
  std::vector<int> pins;
  for (std::size_t pin = 1; pin <= leave.size(); ++pin) {
    if (leave.test(pin - 1)) pins.push_back(static_cast<int>(pin));
  }
  return pins;
}

std::string write_numbers(std::span<const int> numbers, std::string_view separator) {
  std::string text;
  for (const int number : numbers) {
    if (!text.empty()) text += separator;
    text += std::to_string(number);
  }
  return text;
}

std::string write_leave(Leave leave) { return write_numbers(pin_numbers(leave), "-"); }

std::string write_roll(const Roll& roll, const Rules& rules) {
  const Ball& ball = roll.ball;
  // A ten-box after two misses is `X`, since `10` would read as two balls.
  std::string count = has_ten_pins(rules) && roll.mark == Mark::none && roll.value == rules.rack()
                          ? "X"
                          : count_symbol(roll);
  if (ball.foul) return roll.value == 0 ? "F" : "F:" + count;
  if (ball.leave) {
    if (ball.pins < roll.value) count = std::to_string(ball.pins);
    return count + '[' + write_leave(*ball.leave) + ']';
  }
  return ball.split ? '(' + count + ')' : count;
}

std::string write(const Game& game) {
  std::string text;
  const Roll* previous = nullptr;
  for (const Roll& roll : game.rolls()) {
    // A tap with its leave is spelt as a count, which a one-frame text could misread.
    const bool after_tap = previous != nullptr && previous->ball.leave &&
                           previous->ball.pins < previous->value && game.rules().frames() == 1;
    if (previous != nullptr && (roll.ball_of_frame == 1 || after_tap)) text += ' ';
    text += write_roll(roll, game.rules());
    previous = &roll;
  }
  return text;
}

}  // namespace scorebook::bowling
