// Turns tokens into balls, holding a text to the way it groups its frames.
#include <algorithm>

#include "bowling/step.hpp"
#include "bowling/tokens.hpp"
#include "core/strings.hpp"

namespace scorebook::bowling {
namespace {

using Kind = Token::Kind;

/// The gap that always ends a frame, and the one that never does. A text with one kind of gap,
/// compact or ball by ball, groups nothing.
struct Grouping {
  Gap between;
  Gap within;

  [[nodiscard]] bool groups() const { return between != within; }
};

Grouping grouping_of(std::span<const Token> tokens) {
  if (tokens.size() < 2) return {Gap::none, Gap::none};
  const auto [weakest, strongest] = std::ranges::minmax(tokens.subspan(1), {}, &Token::gap);
  return {strongest.gap, weakest.gap};
}

bool is_tap(const Roll& roll) { return roll.ball.pins < roll.value; }

/// Why `token` cannot follow `previous` in the way that it is written, if it cannot.
std::optional<Error> check_gap(const Game& game, Grouping grouping, const Token& previous,
                               const Token& token) {
  const Roll& last = game.rolls().back();
  const Span both{previous.span.offset, token.span.end() - previous.span.offset};
  const auto refuse = [&](Span span, Error error) {
    error.place.frame = last.frame;
    return at(span, std::move(error));
  };
  if (!grouping.groups()) {
    const bool miss = token.kind == Kind::count && token.ball.pins == 0 && !token.ball.foul;
    if (token.gap == Gap::none && is_tap(last) && (miss || token.kind == Kind::spare)) {
      return refuse(both, fault("ambiguous.tap", last.ball.pins));
    }
    return std::nullopt;
  }
  if (last.frame == game.rules().frames()) return std::nullopt;
  const bool frame_over = game.turn().ball_of_frame == 1;
  if (!frame_over && token.gap == grouping.between) {
    Error error = refuse(previous.span, fault("bad_frame.short"));
    error.place.ball = game.turn().ball_of_frame;
    return error;
  }
  if (frame_over && token.gap == grouping.within) {
    Error error = refuse(token.span, is_tap(last) ? fault("bad_frame.tap", last.ball.pins)
                                                  : fault("bad_frame.long"));
    error.place.ball = last.ball_of_frame + 1;
    return error;
  }
  return std::nullopt;
}

Result<Game> replay(std::span<const Token> tokens, Grouping grouping, std::string_view text,
                    const Rules& rules) {
  Game game(rules);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (i > 0 && tokens[i].kind != Kind::unknown) {
      if (auto error = check_gap(game, grouping, tokens[i - 1], tokens[i])) return *error;
    }
    if (const auto rolled = roll_token(game, tokens, i, text); !rolled) return rolled.error();
  }
  return game;
}

}  // namespace

Result<int> pins_of(const Token& token, const Rules& rules, Turn turn, std::string_view text) {
  const bool opens_rack = turn.ball_of_rack == 1;
  switch (token.kind) {
    case Kind::count:
      return token.ball.pins;
    case Kind::strike: {
      const bool ten_box = turn.ball_of_frame == 3 && rule_set(rules).balls == 3 &&
                           (has_ten_pins(rules) || turn.standing == rules.rack());
      if (opens_rack || ten_box) return turn.standing;
      if (turn.standing == rules.rack()) return fault("bad_mark.late_strike");
      return fault("too_many_pins.strike", turn.standing);
    }
    case Kind::spare:
      if (turn.ball_of_rack == 2) return turn.standing;
      return fault(opens_rack ? "bad_mark.early_spare" : "bad_mark.late_spare", turn.standing);
    case Kind::leave: {
      const auto left = static_cast<int>(token.ball.leave.value_or(Leave()).count());
      if (left > turn.standing) return fault("bad_mark.leave_large", left, turn.standing);
      return turn.standing - left;
    }
    case Kind::first_ball:
      if (opens_rack) return token.ball.pins;
      return fault("bad_mark.late_letter", token.span.of(text));
    case Kind::unreadable:
    case Kind::unknown:
      break;
  }
  const std::string_view written = token.span.of(text);
  return fault(contains(written, "[") ? "bad_mark.leave" : "bad_mark.ball", written);
}

Error at_turn(const Game& game, Error error) {
  error.place.frame = game.complete() ? game.rolls().back().frame : game.turn().frame;
  error.place.ball =
      game.complete() ? game.rolls().back().ball_of_frame + 1 : game.turn().ball_of_frame;
  return error;
}

Result<> roll_token(Game& game, std::span<const Token> tokens, std::size_t index,
                    std::string_view text) {
  const Token& token = tokens[index];
  const bool is_ball = token.kind != Kind::unknown;
  const Result<int> pins = game.complete() && is_ball
                               ? fault("game_over.bowling")
                               : pins_of(token, game.rules(), game.turn(), text);
  if (!pins) return at(token.span, at_turn(game, pins.error()));

  Ball ball = token.ball;
  ball.pins = *pins;
  const bool inherits_split = index > 0 && tokens[index - 1].split_here_or_next &&
                              (game.rolls().empty() || game.rolls().back().ball_of_rack > 1);
  if (inherits_split || (token.split_here_or_next && game.turn().ball_of_rack == 1)) {
    ball.split = true;
  }
  if (const auto rolled = game.roll(ball); !rolled) return at(token.span, rolled.error());
  return {};
}

Result<Game> read(std::string_view text, const Rules& rules) {
  const auto tokens = scan(text, rules, Digits::sheet);
  if (!tokens) return tokens.error();
  const Grouping grouping = grouping_of(*tokens);
  auto game = replay(*tokens, grouping, text, rules);
  // In `8,2 7,1` the commas stand within the frames.
  if (!game && grouping.between == Gap::comma && grouping.within == Gap::space &&
      !contains(text, ", ")) {
    if (auto other = replay(*tokens, {Gap::space, Gap::comma}, text, rules)) return other;
  }
  return game;
}

}  // namespace scorebook::bowling
