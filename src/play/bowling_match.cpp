#include "play/bowling_match.hpp"

#include <algorithm>
#include <tuple>

#include "base/failure.hpp"
#include "lib/internal.hpp"
#include "play/names.hpp"

namespace scorebook {
namespace {

using bowling::Digits;
using bowling::Game;
using bowling::Gap;
using bowling::Token;

/// Nobody bowls twice on one lane, for a team or alone.
void check_crews(std::span<const Bowler> bowlers, const Bowler& joining) {
  std::vector<std::string> people;
  const auto add = [&](const Bowler& bowler) {
    for (const std::string& name : bowler.crew.value_or(std::vector{bowler.name})) {
      for (const std::string& other : people) check_distinct(name, other);
      people.push_back(name);
    }
  };
  std::ranges::for_each(bowlers, add);
  add(joining);
}

void check_handicap(int handicap) {
  if (handicap < -max_handicap || handicap > max_handicap) fail("bad_entry.handicap", max_handicap);
}

/// Refuses a word that is likelier a slip than the balls that it spells.
void check_word(const Game& game, std::span<const Token> tokens, std::size_t index,
                std::string_view text) {
  const Token& token = tokens[index];
  if (token.gap == Gap::none || game.complete()) return;
  const auto refuse = [&](Span span, Error error) {
    throw Failure(at(span, at_turn(game, std::move(error))), text);
  };
  const bowling::Turn turn = game.turn();
  if (token.kind == Token::Kind::count && token.ball.pins > game.rules().rack()) {
    refuse(token.span, fault("too_many_pins.one_ball", token.span.of(text), turn.standing));
  }
  const auto rest = tokens.subspan(index + 1);
  const auto word_end =
      std::ranges::find_if(rest, [](const Token& t) { return t.gap != Gap::none; });
  const std::span word(tokens.begin() + static_cast<std::ptrdiff_t>(index), word_end);
  const Span whole{token.span.offset, word.back().span.end() - token.span.offset};
  if (std::ranges::count(word, Token::Kind::unknown, &Token::kind) > 0 &&
      !contains(whole.of(text), "[")) {
    refuse(whole, fault("bad_mark.entry", whole.of(text)));
  }
  if (word.size() > 1 && turn.ball_of_rack > 1) refuse(whole, fault("bad_frame.mid_frame"));
}

/// `game` with `balls` in place of its frame `frame`.
Game with_frame(const Game& game, int frame, std::string_view balls) {
  Game fixed(game.rules());
  for (const bowling::Roll& roll : game.rolls()) {
    if (roll.frame < frame) must(fixed.roll(roll.ball));
  }
  const auto in_frame = [&] { return !fixed.complete() && fixed.turn().frame == frame; };
  const auto refuse = [&](Span span, std::string_view reason) {
    Error error = at(span, fault(reason));
    error.place.frame = frame;
    throw Failure(error, balls);
  };
  // A frame is named here, so `72` can only be two balls. `10` is still ten pins.
  const bool has_ten = std::ranges::count(split(balls, " ,"), "10") > 0;
  const auto tokens = must(scan(balls, game.rules(), has_ten ? Digits::one_ball : Digits::boxes));
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!in_frame()) refuse(tokens[i].span, "bad_frame.one_frame");
    must(roll_token(fixed, tokens, i, balls), balls);
  }
  const bool is_under_way = !game.complete() && game.turn().frame == frame;
  if (tokens.empty() || (in_frame() && !is_under_way && frame < game.rules().frames())) {
    refuse({0, balls.size()}, "bad_frame.short");
  }
  for (const bowling::Roll& roll : game.rolls()) {
    if (roll.frame > frame) must(fixed.roll(roll.ball));
  }
  return fixed;
}

}  // namespace

int Bowler::least() const {
  if (done()) return total();
  Game worst = game;
  while (!worst.complete()) *worst.roll({.foul = true});
  return worst.total();
}

BowlingMatch::BowlingMatch(bowling::Rules rules, std::vector<Bowler> bowlers,
                           std::vector<int> turns, std::optional<int> called)
    : rules_(rules), bowlers_(std::move(bowlers)), turns_(std::move(turns)), called_(called) {
  const int seats = static_cast<int>(bowlers_.size());
  std::ptrdiff_t balls = 0;
  bool fits = seats > 0 && (!called_ || (*called_ >= 0 && *called_ < seats));
  for (int seat = 0; seat < seats; ++seat) {
    balls += std::ssize(bowlers_[seat].game.rolls());
    fits = fits && std::ranges::count(turns_, seat) == std::ssize(bowlers_[seat].game.rolls());
  }
  if (!fits || balls != std::ssize(turns_)) fail("bad_book.turns");
}

std::optional<int> BowlingMatch::next() const {
  if (called_ && !bowlers_.at(*called_).done()) return called_;
  // A frame under way is finished first. Then whoever is furthest behind catches up.
  const auto place_in_line = [](const Bowler& bowler) {
    const bowling::Turn turn = bowler.game.turn();
    return std::tuple(bowler.done(), turn.ball_of_frame == 1, turn.frame);
  };
  const auto up = std::ranges::min_element(bowlers_, {}, place_in_line);
  if (up == bowlers_.end() || up->done()) return std::nullopt;
  return static_cast<int>(up - bowlers_.begin());
}

std::vector<int> BowlingMatch::winners() const {
  if (bowlers_.size() < 2) return over() ? std::vector{0} : std::vector<int>{};
  int sure_lead = INT_MIN;
  for (const Bowler& bowler : bowlers_) {
    sure_lead = std::max(sure_lead, bowler.counted(bowler.least()));
  }
  std::vector<int> contenders;
  bool all_final = true;
  for (int seat = 0; seat < std::ssize(bowlers_); ++seat) {
    const Bowler& bowler = bowlers_[seat];
    if (bowler.counted(bowler.max()) < sure_lead) continue;
    contenders.push_back(seat);
    all_final = all_final && bowler.least() == bowler.max();
  }
  return contenders.size() == 1 || all_final ? contenders : std::vector<int>{};
}

void BowlingMatch::join(Bowler bowler) {
  if (bowlers_.size() == max_players) fail("too_large.players", max_players);
  check_handicap(bowler.handicap());
  if (!bowler.name.empty()) bowler.name = checked_name(bowler.name);
  for (const Bowler& other : bowlers_) check_distinct(bowler.name, other.name);
  if (bowler.crew && std::ssize(*bowler.crew) > rules_.frames())
    fail("too_large.crew", rules_.frames());
  check_crews(bowlers_, bowler);
  if (bowler.crew) bowler.team = bowler.name;
  bowlers_.push_back({.name = std::move(bowler.name),
                      .recorded_handicap = bowler.recorded_handicap,
                      .league_handicap = bowler.league_handicap,
                      .team = std::move(bowler.team),
                      .game = Game(rules_),
                      .crew = std::move(bowler.crew)});
}

void BowlingMatch::leave(int seat) {
  if (bowlers_.at(seat).done()) fail("bad_entry.done");
  bowlers_[seat].left = true;
}

void BowlingMatch::rename(int seat, std::string_view name) {
  if (bowlers_.at(seat).crew) fail("bad_entry.baker");
  const std::string checked = checked_name(name);
  for (const Bowler& other : bowlers_) {
    if (&other != &bowlers_.at(seat)) check_distinct(checked, other.name);
  }
  bowlers_[seat].name = checked;
}

void BowlingMatch::set_handicap(int seat, std::optional<int> handicap) {
  check_handicap(handicap.value_or(0));
  bowlers_.at(seat).recorded_handicap = handicap;
}

void BowlingMatch::call(int seat) {
  if (bowlers_.at(seat).complete()) fail("bad_entry.done");
  bowlers_[seat].left = false;
  called_ = seat;
}

void BowlingMatch::bowl(std::string_view balls) {
  const auto tokens = must(scan(balls, rules_, Digits::one_ball));
  if (tokens.empty()) fail("bad_mark.entry", balls);
  BowlingMatch after = *this;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const auto seat = after.next();
    if (!seat) {
      const bool is_ball = tokens[i].kind != Token::Kind::unknown;
      if (!is_ball) fail("bad_mark.entry", balls);
      throw Failure(at(tokens[i].span, fault("game_over.bowling")), balls);
    }
    Game& game = after.bowlers_[*seat].game;
    check_word(game, tokens, i, balls);
    must(roll_token(game, tokens, i, balls), balls);
    after.turns_.push_back(*seat);
    // The bowler keeps the lane to the end of the frame, even if another's frame is under way.
    after.called_ = game.turn().ball_of_frame > 1 ? seat : std::nullopt;
  }
  *this = std::move(after);
}

void BowlingMatch::undo() {
  if (turns_.empty()) fail("bad_entry.nothing_to_undo");
  const int seat = turns_.back();
  bowlers_[seat].game.undo();
  turns_.pop_back();
  call(seat);
}

void BowlingMatch::fix(int seat, int frame, std::string_view balls) {
  Game& game = bowlers_.at(seat).game;
  if (frame < 1 || frame > std::ssize(game.frames())) {
    fail("bad_entry.no_frame", frame, game.frames().size());
  }
  Game fixed = with_frame(game, frame, balls);

  // The new balls take the old ones' place in the order of play.
  std::vector<int> turns;
  auto roll = game.rolls().begin();
  for (const int turn : turns_) {
    const bowling::Roll* own = turn == seat ? &*roll++ : nullptr;
    if (own == nullptr || own->frame != frame) {
      turns.push_back(turn);
    } else if (own->ball_of_frame == 1) {
      turns.insert(turns.end(), fixed.frames()[frame - 1].rolls.size(), seat);
    }
  }
  if (called_ == seat && fixed.turn().frame != game.turn().frame) called_.reset();
  turns_ = std::move(turns);
  game = std::move(fixed);
}

void BowlingMatch::replace(int seat, const Game& game, std::optional<int> bare_total) {
  bowlers_.at(seat).game = game;
  bowlers_[seat].bare_total = bare_total;
  std::erase(turns_, seat);
  turns_.insert(turns_.end(), game.rolls().size(), seat);
}

}  // namespace scorebook
