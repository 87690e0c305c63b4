#include "match/status.hpp"

#include "bowling/step.hpp"
#include "core/strings.hpp"
#include "match/outlook.hpp"

namespace scorebook {
namespace {

std::string result_of(const BowlingMatch& lane, const Messages& say) {
  const std::vector<int> winners = lane.winners();
  if (winners.empty()) return {};
  const Bowler& best = lane.bowlers()[winners.front()];
  const int score = best.total() + best.handicap;
  if (lane.bowlers().size() == 1) {
    if (!best.complete()) return say("result.stopped", best.total());
    return best.handicap == 0 ? say("result.final", score)
                              : say("result.final_handicap", best.total(), score);
  }
  std::vector<std::string> names;
  names.reserve(winners.size());
  for (const int seat : winners) names.push_back(lane.name(seat, say));
  if (names.size() > 1) return say("result.tie", join(names, ", "), score);
  return lane.over() ? say("result.wins", names.front(), score)
                     : say("result.decided", names.front());
}

std::string result_of(const ShootoutMatch& duel, const Messages& say) {
  const shootout::Game& game = duel.game;
  if (!game.over()) return {};
  const auto winner = game.winner();
  if (!winner) return say("result.level", game.goals(0));
  return say(game.sudden_death() ? "result.beats_sudden_death" : "result.beats",
             duel.name(*winner, say), game.goals(*winner), game.goals(1 - *winner));
}

std::string turn_of(const BowlingMatch& lane, const Messages& say) {
  const auto seat = lane.next();
  if (!seat) return {};
  const bowling::Turn turn = lane.bowlers()[*seat].game.turn();
  return say(has_ten_pins(lane.rules()) ? "turn.bowling" : "turn.five_pin", lane.name(*seat, say),
             turn.frame, turn.standing);
}

std::string turn_of(const ShootoutMatch& duel, const Messages& say) {
  const auto seat = duel.game.next();
  if (!seat) return {};
  const std::string name = duel.name(*seat, say);
  const int round = duel.game.taken(*seat) + 1;
  if (duel.game.sudden_death()) return say("turn.sudden_death", name, round);
  return say(duel.is_coin() ? "turn.toss" : "turn.kick", name, round, duel.game.rules().rounds());
}

std::string stakes_of(const BowlingMatch& lane, const Messages& say) {
  return bowling_outlook(lane, say);
}

std::string stakes_of(const ShootoutMatch& duel, const Messages& say) {
  const auto seat = duel.game.next();
  if (!seat) return {};
  const std::string name = duel.name(*seat, say);
  if (duel.game.wins_if_scored()) {
    return say(duel.is_coin() ? "stakes.heads_wins" : "stakes.scores_to_win", name);
  }
  if (duel.game.loses_if_missed()) {
    return say(duel.is_coin() ? "stakes.needs_heads" : "stakes.must_score", name);
  }
  return {};
}

}  // namespace

std::string result_line(const Match& match, const Messages& say) {
  return std::visit([&](const auto& either) { return result_of(either, say); }, match);
}

std::string turn_line(const Match& match, const Messages& say) {
  return std::visit([&](const auto& either) { return turn_of(either, say); }, match);
}

std::string stakes_line(const Match& match, const Messages& say) {
  return std::visit([&](const auto& either) { return stakes_of(either, say); }, match);
}

}  // namespace scorebook
