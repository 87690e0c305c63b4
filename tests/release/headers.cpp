// Every declaration of release 1b8e61a's headers, used as a program written then could use it.
// It is built against the installed package, and with libc++.
#include <iostream>

#include <scorebook/analysis.hpp>

namespace {

namespace bowling = scorebook::bowling;
namespace shootout = scorebook::shootout;

int failures = 0;

void expect(bool holds, std::string_view what) {
  if (holds) return;
  std::cerr << "changed: " << what << '\n';
  ++failures;
}

void use_results() {
  const scorebook::Result<bowling::Game> refused = bowling::read("X 65");
  const auto& [reason, arguments, place] = refused.error();
  const auto& [frame, ball, kick, line, offset, length] = place;
  expect(!refused && refused.error().code() == "too_many_pins" && frame == 2 && ball == 2, "Error");
  expect(describe(refused.error()).starts_with("frame 2"), "describe");
  expect(*scorebook::Result<int>(7) == 7 && scorebook::Result<>(), "Result");
}

void use_bowling() {
  const bowling::Rules rules = *bowling::Rules::named("tenpin", 2);
  expect(rules.name() == bowling::Rules::names().front() && rules.frames() == 2 &&
             rules.boxes(2) == 3 && rules.rack() == 10 && rules != bowling::Rules(),
         "bowling::Rules");
  bowling::Game game(rules);
  const bowling::Leave leave("1001000000");
  expect(game.roll({.pins = 8, .foul = false, .split = false, .leave = leave}) &&
             bowling::is_split(leave) && game.roll({2}) && game.roll({1}) && game.undo(),
         "roll and undo");
  const auto [rolls, running] = game.frames().front();
  const auto& [ball, frame, ball_of_frame, ball_of_rack, value, mark] = rolls.back();
  expect(mark == bowling::Mark::spare && symbol(game.rolls().back()) == "/" && !running, "Roll");
  const auto [next_frame, next_ball, next_of_rack, standing] = game.turn();
  expect(!game.complete() && game.rules() == rules && game.legal_pins().size() == 11 &&
             game.total() == 10 && game.max() == 50 && write(game) == "8[7-10]/" && standing == 10,
         "bowling::Game");

  const auto [status, finish, strikes, spares] = need(game, 50);
  expect(status == bowling::Need::Status::possible && finish && strikes == 3, "need");
  const auto [count, example, below, above] = possible(game, 50);
  expect(count == "1" && example && below == 49 && !above, "possible");
  const auto [games, counts, mode, mean] = distribution(rules);
  expect(counts.size() == 61, "distribution");
  const auto [fits, listed, certain, totals, contradiction] =
      *bowling::recover("X ?", rules, bowling::Clues{.running = {}, .total = 60}, 5);
  expect(fits == "1" && certain == "X XXX" && !contradiction, "recover");
}

void use_shootouts() {
  const shootout::Rules rules = *shootout::Rules::named("nhl", 2);
  expect(rules.name() == "nhl" && rules.rounds() == 2 && rules.has_sudden_death() &&
             shootout::Rules::names().front() == shootout::Rules().name(),
         "shootout::Rules");
  shootout::Game game = *shootout::read("10", rules);
  expect(game.wins_if_scored() && !game.loses_if_missed() && game.next() == 0 && game.kick(true) &&
             game.over() && game.winner() == 0 && game.undo() && !game.sudden_death() &&
             game.goals(0) == 1 && game.taken(1) == 1 && game.rules().rounds() == 2 &&
             game.kicks().front() == shootout::Kick{.side = 0, .scored = true},
         "shootout::Game");
  expect(write(*shootout::read_by_side("11", "0", rules)) == "101", "read_by_side");
  expect(can_end(rules, 2, 0) && example(rules, 2, 0), "can_end");
  static_assert(shootout::coin_can_end(5, 5, 5));
  const auto [first, second, tie, kicks] =
      *odds(shootout::Game(), *shootout::read_rate("75%"), {.numerator = 2, .denominator = 3});
  expect(first.exact == "8251/12960" && first.value > second.value, "odds");
}

}  // namespace

int main() {
  use_results();
  use_bowling();
  use_shootouts();
  return failures;
}
