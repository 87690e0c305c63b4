#include "show/words/commentary.hpp"

#include "base/lists.hpp"
#include "lib/internal.hpp"
#include "show/words/outlook.hpp"

namespace scorebook {
namespace {

std::string result_of(const BowlingMatch& lane, const Messages& say) {
  const std::vector<int> winners = lane.winners();
  if (winners.empty()) return {};
  const Bowler& best = lane.bowlers()[winners.front()];
  const int score = best.counted(best.total());
  if (lane.bowlers().size() == 1) {
    if (!best.complete()) return say("result.stopped", best.total());
    return best.handicap() == 0 ? say("result.final", score)
                                : say("result.final_handicap", best.total(), score);
  }
  const auto names = list_of(winners, [&](const int seat) { return name_of(lane, seat, say); });
  if (names.size() > 1) return say("result.tie", join(names, ", "), score);
  if (!lane.over()) return say("result.decided", names.front());
  if (best.earlier) {
    const Bowler& other = lane.bowlers().at(1 - winners.front());
    return say("result.wins_match", names.front(), score, other.counted(other.total()));
  }
  return say(best.handicap() == 0 ? "result.wins" : "result.wins_with_handicap", names.front(),
             score);
}

std::string result_of(const ShootoutMatch& duel, const Messages& say) {
  const shootout::Game& game = duel.game;
  if (!game.over()) return {};
  const auto winner = game.winner();
  if (!winner) return say("result.level", game.goals(0));
  return say(game.sudden_death() ? "result.beats_sudden_death" : "result.beats",
             name_of(duel, *winner, say), game.goals(*winner), game.goals(1 - *winner));
}

std::string turn_of(const BowlingMatch& lane, const Messages& say) {
  const auto seat = lane.next();
  if (!seat) return {};
  const bowling::Turn turn = lane.bowlers()[*seat].game.turn();
  const std::string baker = lane.bowlers()[*seat].bowler_of(turn.frame);
  return say(has_ten_pins(lane.rules()) ? "turn.bowling" : "turn.five_pin",
             baker.empty() ? name_of(lane, *seat, say)
                           : say("turn.for_team", baker, name_of(lane, *seat, say)),
             turn.frame, turn.standing);
}

std::string turn_of(const ShootoutMatch& duel, const Messages& say) {
  const auto seat = duel.game.next();
  if (!seat) return {};
  const std::string name = name_of(duel, *seat, say);
  const int round = duel.game.taken(*seat) + 1;
  if (duel.game.sudden_death()) return say("turn.sudden_death", name, round);
  return say(duel.is_coin() ? "turn.toss" : "turn.kick", name, round, duel.game.rules().rounds());
}

std::string stakes_of(const ShootoutMatch& duel, const Messages& say) {
  const auto seat = duel.game.next();
  if (!seat) return {};
  if (const auto surplus = duel.surplus())
    return say("stakes.unequal", name_of(duel, surplus->first, say), surplus->second);
  const std::string name = name_of(duel, *seat, say);
  if (duel.game.wins_if_scored()) {
    return say(duel.is_coin() ? "stakes.heads_wins" : "stakes.scores_to_win", name);
  }
  if (duel.game.loses_if_missed()) {
    return say(duel.is_coin() ? "stakes.needs_heads" : "stakes.must_score", name);
  }
  return {};
}

std::string last_ball(const bowling::Game& game, const Messages& say) {
  const bowling::Roll& roll = game.rolls().back();
  if (roll.ball.foul) return say("note.foul");
  if (roll.mark == bowling::Mark::strike) return say("note.strike");
  if (roll.mark == bowling::Mark::spare) return say("note.spare");
  int standing = game.rules().rack();
  for (const bowling::Roll& at_rack : std::span(game.rolls()).last(roll.ball_of_rack))
    standing -= at_rack.value;
  if (standing == 0) return say("note.cleared");
  if (!has_ten_pins(game.rules())) return say("note.worth_left", standing);
  std::string left = say("note.pins_left", standing);
  if (roll.ball.leave) left = say("note.leave", standing, bowling::write_leave(*roll.ball.leave));
  return roll.ball.split ? say("note.split", left) : left;
}

std::string event_of(const BowlingMatch& lane, const Event& event, const Messages& say) {
  using enum Event::Kind;
  if (event.kind == bowled) return last_ball(lane.bowlers()[event.seat].game, say);
  const std::string name = name_of(lane, event.seat, say);
  if (event.kind == fixed) return say("note.fixed", name, event.frame);
  if (event.kind == joined) return say("note.joined", name);
  if (event.kind == named) return say("note.named", name, event.seat + 1);
  if (event.kind == handicapped)
    return say("note.handicapped", name, lane.bowlers()[event.seat].handicap());
  return say(event.kind == called ? "note.called" : "note.left", name);
}

std::string event_of(const ShootoutMatch& duel, const Event& event, const Messages& say) {
  const std::string name = name_of(duel, event.seat, say);
  if (event.kind == Event::Kind::named) return say("note.named", name, event.seat + 1);
  if (event.kind == Event::Kind::listed)
    return say("note.squad", name, duel.squad(event.seat).size());
  const auto& [kind, side, player] = duel.record.back();
  if (duel.is_coin() && kind <= Incident::Kind::miss)
    return say(kind == Incident::Kind::goal ? "note.heads" : "note.tails", name);
  return say(fmt::format("note.{}", name_of(kind)), player.empty() ? name : player);
}

std::string last_entry_of(const BowlingMatch& lane, const Messages& say) {
  const int seat = lane.turns().back();
  const bowling::Roll& roll = lane.bowlers()[seat].game.rolls().back();
  return say("undo.ball", name_of(lane, seat, say), symbol(roll) == "-" ? "0" : symbol(roll));
}

std::string last_entry_of(const ShootoutMatch& duel, const Messages& say) {
  const auto& [kind, side, player] = duel.record.back();
  if (duel.is_coin() && kind <= Incident::Kind::miss)
    return say("undo.toss", name_of(duel, side, say));
  return say(fmt::format("undo.{}", name_of(kind)),
             player.empty() ? name_of(duel, side, say) : player);
}

}  // namespace

std::string undo_line(const Match& match, const std::optional<Event>& amendment,
                      const Messages& say) {
  constexpr std::array keys{"undo.fixed", "undo.called",      "undo.left", "undo.joined",
                            "undo.named", "undo.handicapped", "undo.squad"};
  return std::visit(
      [&](const auto& either) {
        if (!amendment) return has_begun(match) ? last_entry_of(either, say) : "";
        return say(keys.at(static_cast<std::size_t>(amendment->kind) -
                           static_cast<std::size_t>(Event::Kind::fixed)),
                   name_of(either, amendment->seat, say), amendment->frame);
      },
      match);
}

std::string name_of(const BowlingMatch& lane, int seat, const Messages& say) {
  const std::string& name = lane.bowlers().at(seat).name;
  return name.empty() ? say("name.player", seat + 1) : name;
}

std::string name_of(const ShootoutMatch& duel, int seat, const Messages& say) {
  if (!duel.names.at(seat).empty()) return duel.names.at(seat);
  if (duel.is_coin()) return say(seat == 0 ? "name.coin_first" : "name.coin_second");
  return say(seat == 0 ? "name.first" : "name.second");
}

std::string event_line(const Match& match, const Event& event, const Messages& say) {
  if (event.kind == Event::Kind::undone) return say("note.undone");
  return std::visit([&](const auto& either) { return event_of(either, event, say); }, match);
}

std::string result_line(const Match& match, const Messages& say) {
  return std::visit([&](const auto& either) { return result_of(either, say); }, match);
}

std::string turn_line(const Match& match, const Messages& say) {
  return std::visit([&](const auto& either) { return turn_of(either, say); }, match);
}

std::string stakes_line(const Match& match, const Messages& say) {
  const auto* duel = std::get_if<ShootoutMatch>(&match);
  return duel != nullptr ? stakes_of(*duel, say)
                         : bowling_outlook(std::get<BowlingMatch>(match), say);
}

}  // namespace scorebook
