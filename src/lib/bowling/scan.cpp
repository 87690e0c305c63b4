// Cuts a game's text into tokens.
#include <algorithm>
#include <array>

#include "bowling/step.hpp"
#include "bowling/tokens.hpp"
#include "core/glyphs.hpp"
#include "core/strings.hpp"

namespace scorebook::bowling {
namespace {

using Kind = Token::Kind;

constexpr std::string_view separators = " ,|;\n";

struct Letter {
  std::string_view spelling;
  int value;
};

/// Five-pin first balls, each before any shorter spelling that it begins with.
constexpr std::array letters{Letter{"C/O", 10}, Letter{"HP", 5}, Letter{"H2", 7}, Letter{"HS", 8},
                             Letter{"H", 5},    Letter{"S", 8},  Letter{"C", 10}, Letter{"A", 11},
                             Letter{"L", 13},   Letter{"R", 13}};

std::optional<Leave> parse_leave(std::string_view pins) {
  Leave leave;
  for (const std::string_view word : split(pins, "-, ")) {
    const auto pin = to_integer<std::size_t>(word).value_or(0);
    if (pin < 1 || pin > leave.size() || leave.test(pin - 1)) return std::nullopt;
    leave.set(pin - 1);
  }
  return leave;
}

class Scanner {
 public:
  Scanner(std::string_view text, const Rules& rules, Digits digits)
      : glyphs_(text),
        rest_(glyphs_.plain),
        ten_pins_(has_ten_pins(rules)),
        fouls_count_(rule_set(rules).foul_penalty > 0),
        digits_(digits) {}

  std::vector<Token> tokens() {
    std::vector<Token> tokens;
    tokens.reserve(rest_.size());
    for (Gap gap = skip_gap(); !rest_.empty(); gap = skip_gap()) {
      const std::size_t first = position();
      starts_word_ = tokens.empty() || gap != Gap::none;
      Token token = next_token();
      if (position() == first) rest_.remove_prefix(1);
      token.span = glyphs_.source(first, position());
      token.gap = tokens.empty() ? Gap::bar : gap;
      tokens.push_back(token);
    }
    return tokens;
  }

  /// Whether the text held the word `10`, which was read as two balls.
  [[nodiscard]] bool saw_ten() const { return saw_ten_; }
  void restart_with_whole_tens() {
    rest_ = glyphs_.plain;
    whole_tens_ = true;
  }

 private:
  [[nodiscard]] std::size_t position() const { return glyphs_.plain.size() - rest_.size(); }
  [[nodiscard]] bool digit_at(std::size_t i) const {
    return i < rest_.size() && is_digit(rest_[i]);
  }

  bool take(std::string_view spelling) {
    if (!rest_.starts_with(spelling)) return false;
    rest_.remove_prefix(spelling.size());
    return true;
  }

  int take_number(std::size_t length) {
    const int number = to_integer(rest_.substr(0, length)).value_or(0);
    rest_.remove_prefix(length);
    return number;
  }

  Gap skip_gap() {
    Gap gap = Gap::none;
    for (; !rest_.empty() && is_one_of(rest_.front(), separators); rest_.remove_prefix(1)) {
      if (rest_.front() == ' ') {
        gap = std::max(gap, Gap::space);
      } else {
        gap = std::max(gap, rest_.front() == ',' ? Gap::comma : Gap::bar);
      }
    }
    return gap;
  }

  Token next_token() {
    const bool foul = take("F");
    const bool has_pins = !foul || (fouls_count_ && take(":"));
    Token token = has_pins ? ball() : Token{};
    token.ball.foul = foul;
    if (token.kind != Kind::unknown && rest_.starts_with('[')) take_leave(token);
    return token;
  }

  Token ball() {
    if (auto token = whole_number()) return *token;
    if (take("X")) return {.kind = Kind::strike};
    if (take("/")) return {.kind = Kind::spare};
    if (take("?")) return {.kind = Kind::unreadable};
    if (take("-") || take("G")) return {};
    if (rest_.starts_with('[')) return {.kind = Kind::leave};
    return ten_pins_ ? ten_pin_count() : five_pin_count();
  }

  /// A word of digits that is one ball.
  std::optional<Token> whole_number() {
    if (!starts_word_ || digits_ == Digits::boxes) return std::nullopt;
    const std::string_view word = rest_.substr(0, rest_.find_first_of(separators));
    if (digits_ == Digits::sheet) {
      if (word != "10" || !ten_pins_) return std::nullopt;
      saw_ten_ = true;
      if (!whole_tens_) return std::nullopt;
    }
    if (!all_digits(word.substr(word.starts_with('-') ? 1 : 0))) return std::nullopt;
    // `05` is the frame "miss, five" to one reader and five pins to another.
    const bool plain =
        to_integer(word) && (word.size() == 1 || word.front() != '0') && word != "-0";
    const int pins = take_number(word.size());
    return Token{.kind = plain ? Kind::count : Kind::unknown, .ball = {pins}};
  }

  Token ten_pin_count() {
    Token token;
    if (rest_.starts_with('(') && digit_at(1) && rest_.substr(2).starts_with(')')) {
      token.ball = {.pins = rest_[1] - '0', .split = true};
      rest_.remove_prefix(3);
      return token;
    }
    token.ball.split = digit_at(1) && take("S");
    if (!digit_at(0)) return {.kind = Kind::unknown};
    token.ball.pins = take_number(1);
    if (take("S")) (digit_at(0) ? token.split_here_or_next : token.ball.split) = true;
    return token;
  }

  Token five_pin_count() {
    for (const auto& [spelling, value] : letters) {
      if (take(spelling)) return {.kind = Kind::first_ball, .ball = {value}};
    }
    if (!digit_at(0)) return {.kind = Kind::unknown};
    // No ball is worth 1, so a 1 begins a number from 10 to 15.
    return {.ball = {take_number(rest_.front() == '1' && digit_at(1) ? 2 : 1)}};
  }

  void take_leave(Token& token) {
    const std::size_t close = rest_.find(']');
    const bool closed = close != std::string_view::npos;
    if (closed) token.ball.leave = parse_leave(rest_.substr(1, close - 1));
    if (!token.ball.leave) token.kind = Kind::unknown;
    rest_.remove_prefix(closed ? close + 1 : rest_.size());
  }

  Glyphs glyphs_;
  std::string_view rest_;
  bool ten_pins_;
  bool fouls_count_;
  Digits digits_;
  bool starts_word_ = true;
  bool saw_ten_ = false;
  bool whole_tens_ = false;
};

/// Whether a word of several balls writes a miss as `0`, as `90` does.
bool has_zero_in_frame(std::span<const Token> tokens, std::string_view text) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool joined =
        tokens[i].gap == Gap::none || (i + 1 < tokens.size() && tokens[i + 1].gap == Gap::none);
    if (joined && Glyphs(tokens[i].span.of(text)).plain == "0") return true;
  }
  return false;
}

}  // namespace

Result<std::vector<Token>> scan(std::string_view text, const Rules& rules, Digits digits) {
  if (text.size() > max_game_text) return fault("too_large.game", max_game_text);
  Scanner scanner(text, rules, digits);
  std::vector<Token> as_two_balls = scanner.tokens();
  if (!scanner.saw_ten()) return as_two_balls;

  scanner.restart_with_whole_tens();
  std::vector<Token> tokens = scanner.tokens();
  const bool has_x = std::ranges::count(tokens, Kind::strike, &Token::kind) > 0;
  const bool has_frames = std::ranges::count(tokens, Gap::none, &Token::gap) > 0;
  const bool has_stray = std::ranges::count(tokens, Kind::unknown, &Token::kind) > 0;
  if (has_stray || (!has_x && !has_frames)) return tokens;
  if (has_x && has_zero_in_frame(tokens, text)) return as_two_balls;
  const auto ten =
      std::ranges::find(tokens, 10, [](const Token& token) { return token.ball.pins; });
  return at(ten->span, fault("ambiguous.ten"));
}

}  // namespace scorebook::bowling
