// The notation's smallest parts: one token for each written ball.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/bowling.hpp>

#include "../core/error.hpp"

namespace scorebook::bowling {

/// What stands between two balls, weakest first.
enum class Gap : std::uint8_t { none, space, comma, bar };

struct Token {
  enum class Kind : std::uint8_t {
    count,
    strike,
    spare,
    leave,       ///< Only the pins left are given.
    first_ball,  ///< A five-pin letter.
    unreadable,  ///< `?`
    unknown,     ///< No ball at all.
  };
  Kind kind = Kind::count;
  Ball ball;
  Span span;
  Gap gap = Gap::none;  ///< Before the token. The first token's is `bar`.
  /// An `S` stands between this count and the next, and belongs to the one that opens a rack.
  bool split_here_or_next = false;
};

/// How a word of digits is read.
enum class Digits : std::uint8_t {
  sheet,     ///< A digit a ball, with the word `10` settled by the rest of the text.
  one_ball,  ///< The whole word is one ball, as in `play` or a column for each ball.
  boxes,     ///< A digit a ball, always.
};

Result<std::vector<Token>> scan(std::string_view text, const Rules& rules, Digits digits);

/// The pins that the token stands for at this turn.
Result<int> pins_of(const Token& token, const Rules& rules, Turn turn, std::string_view text);

/// Rolls `tokens[index]`, whose spans point into `text`.
Result<> roll_token(Game& game, std::span<const Token> tokens, std::size_t index,
                    std::string_view text);

/// Places the error at the ball to come, or after the last ball of a complete game.
Error at_turn(const Game& game, Error error);

/// One ball in canonical form.
std::string write_roll(const Roll& roll, const Rules& rules);
std::vector<int> pin_numbers(Leave leave);
/// As in `7-10`.
std::string write_leave(Leave leave);
std::string write_numbers(std::span<const int> numbers, std::string_view separator);

}  // namespace scorebook::bowling
