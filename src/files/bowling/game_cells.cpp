#include "files/bowling/game_cells.hpp"

#include <algorithm>
#include <map>

#include <scorebook/analysis.hpp>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "table/cells.hpp"

namespace scorebook::files {
namespace {

using bowling::Digits;
using bowling::Game;

Error in_frame(int frame, Error error) {
  error.place.frame = frame;
  return error;
}

/// The last frame's fill balls may be numbered as frames of their own.
bool frame_is_open(const Game& game, int frame) {
  return !game.complete() && game.turn().frame == std::min(frame, game.rules().frames());
}

Result<> roll_ball(Game& game, std::string_view text, int frame) {
  if (frame > 0 && !frame_is_open(game, frame)) {
    // A box that the frame did not need may be padded.
    if (text == "0" || text == "-") return {};
    if (!game.complete()) return in_frame(frame, fault("too_many_pins.frame_over", text));
  }
  if (const auto pins = to_integer(text); pins && text.size() <= 2) return game.roll({*pins});
  const auto tokens = scan(text, game.rules(), Digits::one_ball);
  if (!tokens) return tokens.error();
  if (tokens->size() != 1) return at_turn(game, fault("bad_mark.ball", text));
  return roll_token(game, *tokens, 0, text);
}

Result<> roll_written_frame(Game& game, std::string_view text, int frame, Digits digits) {
  const auto tokens = scan(text, game.rules(), digits);
  if (!tokens) return tokens.error();
  for (std::size_t i = 0; i < tokens->size(); ++i) {
    if (!game.complete() && !frame_is_open(game, frame))
      return in_frame(frame, fault("bad_frame.cell", text));
    if (const auto rolled = roll_token(game, *tokens, i, text); !rolled) return rolled;
  }
  return {};
}

/// The frames that a spreadsheet could have turned into this date, of those that can be bowled
/// here.
std::vector<std::string> undo_date(const Game& game, const DateReadings& readings, int frame) {
  std::vector<std::string> frames;
  for (const std::optional<Date>& date : readings.by_order) {
    if (!date) continue;
    for (const auto& [a, b] :
         {std::pair(date->month, date->day), std::pair(date->day, date->month)}) {
      if (a > 9 || b > 9) continue;
      const auto first = static_cast<char>('0' + a);
      const auto second = static_cast<char>('0' + b);
      std::vector<std::string> texts{{first, '/', second}, {first, '-', second}};
      if (b == 1) texts.push_back({first, '/'});
      for (const std::string& text : texts) {
        Game tried = game;
        const bool fits =
            roll_written_frame(tried, text, frame, Digits::boxes) && !frame_is_open(tried, frame);
        if (fits && std::ranges::count(frames, text) == 0) frames.push_back(text);
      }
    }
  }
  return frames;
}

/// `tens` says how the row's `10` reads, or is the error if it cannot be told.
Result<> roll_frame(Game& game, std::string_view text, int frame, const Result<Digits>& tens) {
  // `00` loses a zero as a number.
  if (text == "0" && frame <= game.rules().frames())
    return roll_written_frame(game, repeat("-", rule_set(game.rules()).balls), frame,
                              Digits::boxes);
  constexpr std::size_t shortest_date = 5;
  if (text.size() >= shortest_date && !contains(text, "[")) {
    Game tried = game;
    const DateReadings date = read_date(text);
    if (date.any() && !roll_written_frame(tried, text, frame, Digits::sheet)) {
      const std::vector<std::string> frames = undo_date(game, date, frame);
      if (frames.size() == 1) return roll_written_frame(game, frames[0], frame, Digits::boxes);
      return in_frame(frame, frames.empty()
                                 ? fault("bad_mark.date", text)
                                 : fault("ambiguous.date_frame", text, join(frames, ", ")));
    }
  }
  if (text != "10") return roll_written_frame(game, text, frame, Digits::sheet);
  return tens ? roll_written_frame(game, text, frame, *tens) : in_frame(frame, tens.error());
}

/// A frame of `10` is settled as the word is in a whole game's text.
Result<Digits> reading_of_tens(const GameCells& cells, const bowling::Rules& rules) {
  const auto is_ten = [](const GameCell& cell) {
    return cell.role == Role::frame && plain(cell.text) == "10";
  };
  if (std::ranges::none_of(cells, is_ten)) return Digits::sheet;
  std::string row;
  for (const GameCell& cell : cells) {
    if (cell.role == Role::frame) row.append(plain(cell.text)) += '|';
  }
  const auto tokens = scan(row, rules, Digits::sheet);
  if (!tokens) return tokens.error();
  const bool whole =
      std::ranges::count(*tokens, 10, [](const auto& token) { return token.ball.pins; }) > 0;
  return whole ? Digits::sheet : Digits::boxes;
}

class Judge {
 public:
  Judge(const GameCells& cells, const bowling::Rules& rules) : cells_(cells) {
    verdict_.game = Game(rules);
  }

  Verdict verdict() && {
    if (std::ranges::none_of(cells_, holds_balls)) {
      check_totals_alone();
    } else if (roll_balls()) {
      verdict_.score = score_of(verdict_.game);
      verdict_.confirmed = 1;
      check_totals();
    }
    return std::move(verdict_);
  }

 private:
  bool refuse(const GameCell& cell, Error error, std::optional<int> recorded = {},
              std::optional<int> computed = {}) {
    verdict_.faulty_cell = &cell - cells_.data();
    verdict_.finding = {.column = std::string(cell.header),
                        .error = std::move(error),
                        .recorded = recorded,
                        .computed = computed};
    return false;
  }

  /// Blames the first blank cell of the frame that lacks a ball, or else its last cell.
  bool refuse_unfinished(std::string_view reason) {
    const int frame = verdict_.game.turn().frame;
    const GameCell* blamed = &cells_.front();
    for (const GameCell& cell : cells_) {
      if (cell.role > Role::game || (cell.frame != frame && cell.frame != 0)) continue;
      blamed = &cell;
      if (plain(cell.text).empty()) break;
    }
    return refuse(*blamed, at_turn(verdict_.game, fault(reason)));
  }

  bool roll_balls() {
    Game& game = verdict_.game;
    const Result<Digits> tens = reading_of_tens(cells_, game.rules());
    const GameCell* gap = nullptr;
    for (const GameCell& cell : cells_) {
      const std::string_view text = plain(cell.text);
      if (cell.role == Role::ball && text.empty() && frame_is_open(game, cell.frame)) gap = &cell;
      if (!holds_balls(cell)) continue;
      const bool behind =
          !game.complete() && game.turn().frame < std::min(cell.frame, game.rules().frames());
      // Some sheets put a strike in the frame's last box, and leave a box blank after one.
      const bool after_gap = gap != nullptr && gap->frame == cell.frame &&
                             game.turn().ball_of_frame == 1 && !is_one_of(text.front(), "Xx");
      if (behind || after_gap) return refuse_unfinished("unfinished.missing");
      if (const Result<> rolled = roll_cell(cell, text, tens); !rolled)
        return refuse(cell, rolled.error());
    }
    return game.complete() || refuse_unfinished("unfinished.bowling");
  }

  Result<> roll_cell(const GameCell& cell, std::string_view text, const Result<Digits>& tens) {
    Game& game = verdict_.game;
    if (cell.role == Role::frame) return roll_frame(game, text, cell.frame, tens);
    if (cell.role == Role::roll && game.complete() && text == "0") return {};
    if (cell.role != Role::game) return roll_ball(game, text, cell.frame);
    // A list of balls may come in brackets, as programs print it.
    if (text.starts_with('[') && text.ends_with(']') && std::ranges::count(text, ',') > 9)
      text = trim(text, "[]");
    auto read = bowling::read(text, game.rules());
    if (!read) return read.error();
    game = *std::move(read);
    return {};
  }

  /// Empty for a blank cell, and for one that is no number, which is then refused.
  std::optional<int> number_of(const GameCell& cell) {
    if (cell.role <= Role::game || plain(cell.text).empty() || verdict_.finding)
      return std::nullopt;
    const auto number = number_in(cell.text);
    if (!number) refuse(cell, fault("bad_mark.total", cell.text));
    return number;
  }

  void check_totals() {
    const std::vector<int>& running = bowling::detail::Access::running(verdict_.game);
    for (const GameCell& cell : cells_) {
      const auto recorded = number_of(cell);
      if (!recorded || cell.frame > std::ssize(running)) continue;
      int computed = cell.role == Role::total ? verdict_.game.total() : running[cell.frame - 1];
      if (cell.role == Role::frame_score && cell.frame > 1) computed -= running[cell.frame - 2];
      if (*recorded == computed) {
        verdict_.confirmed += cell.role == Role::total || cell.frame == std::ssize(running) ? 1 : 0;
        continue;
      }
      const char* reason =
          cell.role == Role::total ? "wrong_total.game" : "wrong_running_total.frame";
      refuse(cell, in_frame(cell.frame, fault(reason, *recorded, computed)), recorded, computed);
    }
  }

  void check_totals_alone() {
    const bowling::Rules& rules = verdict_.game.rules();
    bowling::Clues clues;
    for (const GameCell& cell : cells_) {
      const auto recorded = number_of(cell);
      if (recorded && cell.role == Role::total) {
        clues.total = recorded;
        if (!can_score(rules, *recorded))
          refuse(cell, fault("impossible_score.total", *recorded, rules.name()), recorded);
      } else if (recorded && cell.role == Role::running && cell.frame <= rules.frames()) {
        clues.running.resize(rules.frames());
        clues.running[cell.frame - 1] = recorded;
      }
    }
    if (verdict_.finding) return;
    if (!clues.total && (clues.running.empty() || !clues.running.back())) {
      refuse(cells_.back(), fault("unfinished.bowling"));
      return;
    }
    verdict_.score.total = clues.total ? *clues.total : *clues.running.back();
    if (clues.running.empty()) return;
    const auto error = recover(repeat("? ", rules.frames()), rules, clues, 0)->contradiction;
    verdict_.confirmed = error ? 0 : 1;
    if (!error) return;
    const auto cell = std::ranges::find(
        cells_, error->code() == "wrong_total" ? 0 : error->place.frame, &GameCell::frame);
    refuse(cell == cells_.end() ? cells_.back() : *cell, *error,
           to_integer(error->arguments.front()));
  }

  const GameCells& cells_;
  Verdict verdict_;
};

}  // namespace

bool is_notation(std::string_view text, const bowling::Rules& rules) {
  const auto tokens = scan(text, rules, Digits::boxes);
  return tokens &&
         std::ranges::count(*tokens, bowling::Token::Kind::unknown, &bowling::Token::kind) == 0;
}

bool is_whole_game(std::string_view text, const bowling::Rules& rules) {
  const auto game = bowling::read(text, rules);
  return game && game->complete();
}

bool looks_like_game(std::string_view text, const bowling::Rules& rules) {
  if (std::ssize(text) < rules.frames() || is_date(text)) return false;
  const auto tokens = scan(trim(text, "[]"), rules, Digits::boxes);
  if (!tokens) return false;
  const auto strays =
      std::ranges::count(*tokens, bowling::Token::Kind::unknown, &bowling::Token::kind);
  const auto balls = std::ssize(*tokens) - strays;
  // A long number, or a phone number, is digits enough but no game.
  const bool plausible = text.find_first_of("Xx/ ,|;") != std::string_view::npos ||
                         !is_ascii(text) || balls >= std::ptrdiff_t{2} * rules.frames();
  return plausible && balls >= std::min(rules.frames(), 8) && strays * 8 <= balls;
}

std::optional<Score> plain_score(const GameCells& cells, const bowling::Rules& rules) {
  Score score;
  int frames = 0;
  for (const GameCell& cell : cells) {
    if (cell.role < Role::frame) return std::nullopt;
    if (cell.role > Role::game || cell.text.empty()) continue;
    if (cell.role == Role::frame && (cell.frame != ++frames || contains(cell.text, " ")))
      return std::nullopt;
    score.balls.append(score.balls.empty() ? "" : " ").append(cell.text);
  }
  if (score.balls.empty() || (frames > 0 && frames != rules.frames())) return std::nullopt;
  thread_local std::map<std::pair<const void*, int>, bowling::LineScorer> scorers;
  const auto line = scorers.try_emplace({&rule_set(rules), rules.frames()}, rules)
                        .first->second.score_line(score.balls);
  if (!line) return std::nullopt;
  score.total = line->total;
  score.marks = {line->strikes, line->first_balls, line->spares, line->second_balls};
  return score;
}

bool holds_balls(const GameCell& cell) {
  return cell.role <= Role::game && !plain(cell.text).empty();
}

bool holds_game(const GameCells& cells) {
  // A word in place of a total, such as "absent", is no game.
  return std::ranges::any_of(cells, [](const GameCell& cell) {
    return holds_balls(cell) || std::ranges::any_of(plain(cell.text), is_digit) ||
           number_in(cell.text);
  });
}

Verdict judge(const GameCells& cells, const bowling::Rules& rules) {
  const GameCell& last = cells.back();
  const bool has_total = last.role == Role::total && !last.text.empty();
  const auto is_plain = [](const GameCell& cell) {
    return cell.role <= Role::game || cell.role == Role::total;
  };
  if (auto score = std::ranges::all_of(cells, is_plain) ? plain_score(cells, rules) : std::nullopt;
      score && (!has_total || to_integer(last.text) == score->total)) {
    return {*std::move(score), has_total ? 2 : 1, Game(rules)};
  }
  return Judge(cells, rules).verdict();
}

}  // namespace scorebook::files
