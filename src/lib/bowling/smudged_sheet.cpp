#include "bowling/smudged_sheet.hpp"

#include <algorithm>

namespace scorebook::bowling {
namespace {

bool is_smudged(const Token& token) { return token.kind == Token::Kind::unreadable; }

/// Frames are separated by the strongest gap, or by any gap if some boxes have none.
std::vector<std::vector<Token>> group(std::span<const Token> tokens, std::size_t frames) {
  std::vector<std::vector<Token>> groups;
  Gap separator = Gap::space;
  if (tokens.size() > 1) {
    const auto [weakest, strongest] = std::ranges::minmax(tokens.subspan(1), {}, &Token::gap);
    if (weakest.gap != Gap::none) separator = strongest.gap;
  }
  for (const Token& token : tokens) {
    const bool fill_ball_apart =
        groups.size() == frames && std::ranges::none_of(groups.back(), is_smudged);
    if (token.gap >= separator && !fill_ball_apart) groups.emplace_back();
    groups.back().push_back(token);
  }
  return groups;
}

/// A sheet with every box readable may be in any notation.
std::vector<std::vector<Token>> group_as_played(std::span<const Token> tokens, const Game& game) {
  std::vector<std::vector<Token>> groups(game.frames().size());
  for (std::size_t i = 0; i < tokens.size(); ++i)
    groups[game.rolls()[i].frame - 1].push_back(tokens[i]);
  return groups;
}

}  // namespace

Result<SmudgedSheet> SmudgedSheet::read(std::string_view text, const Rules& rules) {
  const auto tokens = scan(text, rules, Digits::sheet);
  if (!tokens) return tokens.error();
  const auto frames = static_cast<std::size_t>(rules.frames());
  SmudgedSheet sheet(text, rules);
  const auto whole = bowling::read(text, rules);
  sheet.frames_ = whole ? group_as_played(*tokens, *whole) : group(*tokens, frames);

  for (std::size_t frame = 0; frame < sheet.frames_.size(); ++frame) {
    std::vector<Token>& boxes = sheet.frames_[frame];
    const auto stray = std::ranges::find(boxes, Token::Kind::unknown, &Token::kind);
    if (stray != boxes.end()) {
      Error error = at(stray->span, fault("bad_mark.ball", stray->span.of(text)));
      error.place.frame = static_cast<int>(frame) + 1;
      error.place.ball = static_cast<int>(stray - boxes.begin()) + 1;
      return error;
    }
    if (boxes.size() == 1 && is_smudged(boxes[0])) {
      boxes.resize(rules.boxes(static_cast<int>(frame) + 1), Token(boxes[0]));
    }
  }
  if (sheet.frames_.size() != frames)
    return fault("usage.sheet_frames", sheet.frames_.size(), frames);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    sheet.illegal_.push_back(sheet.check_readable_start(frame).has_value());
  }
  return sheet;
}

/// Bowls the boxes before the frame's first smudge, to get the errors that a whole game would.
std::optional<Error> SmudgedSheet::check_readable_start(std::size_t frame) const {
  const std::vector<Token>& boxes = frames_[frame];
  if (is_smudged(boxes.front())) return std::nullopt;
  const int number = static_cast<int>(frame) + 1;
  Game game(rules_);
  while (game.turn().frame < number) *game.roll({});
  for (std::size_t i = 0; i < boxes.size() && !is_smudged(boxes[i]) && game.turn().frame == number;
       ++i) {
    if (const auto rolled = roll_token(game, boxes, i, text_); !rolled) return rolled.error();
  }
  return std::nullopt;
}

bool SmudgedSheet::allows(const Position& from, const Edge& edge) const {
  const std::span<const Token> boxes = frames_[from.frame];
  if (from.ball >= boxes.size() || illegal_[from.frame]) return false;
  if (std::ssize(boxes) > rules_.boxes(from.frame + 1)) return false;
  const bool ends_frame = edge.step.next.frame > from.frame;
  if (ends_frame && !std::ranges::all_of(boxes.subspan(from.ball + 1U), is_smudged)) return false;

  const Token& box = boxes[from.ball];
  if (is_smudged(box)) return true;
  const Result<int> pins = pins_of(box, rules_, turn_at(from), text_);
  const auto taken = pins ? step(rules_, from, *pins) : std::nullopt;
  if (!taken || taken->value != edge.step.value) return false;
  const bool spare_in_digits = box.kind == Token::Kind::count && taken->mark == Mark::spare;
  return !spare_in_digits || std::ranges::none_of(boxes, is_smudged);
}

Ball SmudgedSheet::ball(const Position& from, const Edge& edge) const {
  const Token& box = frames_[from.frame][from.ball];
  Ball ball = box.ball;
  ball.pins = edge.step.value;
  ball.split =
      from.rack_ball == 0 && edge.step.mark == Mark::none && (ball.split || box.split_here_or_next);
  if (edge.step.mark == Mark::strike) ball.leave.reset();
  return ball;
}

Error SmudgedSheet::misfit(std::size_t frame) const {
  if (auto error = check_readable_start(frame)) return *error;
  const Span first = frames_[frame].front().span;
  const Span whole{first.offset, frames_[frame].back().span.end() - first.offset};
  Error error = at(whole, fault("bad_frame.nothing_fits", whole.of(text_)));
  error.place.frame = static_cast<int>(frame) + 1;
  return error;
}

int SmudgedSheet::foul_penalty() const {
  int penalty = 0;
  for (const std::vector<Token>& boxes : frames_) {
    for (const Token& box : boxes) penalty += box.ball.foul ? rule_set(rules_).foul_penalty : 0;
  }
  return penalty;
}

}  // namespace scorebook::bowling
