#include "show/json/state.hpp"

#include "lib/internal.hpp"

#include "show/words/commentary.hpp"

namespace scorebook {
namespace {

Json ball_json(const bowling::Roll& roll) {
  const auto& leave = roll.ball.leave;
  return {{"value", roll.value},
          {"mark", symbol(roll)},
          {"foul", roll.ball.foul},
          {"split", roll.ball.split},
          {"leave", leave ? Json(bowling::pin_numbers(*leave)) : Json()}};
}

void add_result(Json& state, std::optional<int> next, const std::vector<int>& winners) {
  state["next"] = or_null(next);
  state["decided"] = !winners.empty();
  state["over"] = !next;
  state["winners"] = winners;
}

Json either_json(const BowlingMatch& lane, const Messages& say) {
  Json players = Json::array();
  for (int seat = 0; const Bowler& bowler : lane.bowlers()) {
    Json player{{"name", name_of(lane, seat++, say)}, {"handicap", bowler.handicap()}};
    extend(player, game_json(bowler.game));
    for (int frame = 0; bowler.crew && frame < std::ssize(player["frames"]); ++frame)
      player["frames"][frame]["bowler"] = text_or_null(bowler.bowler_of(frame + 1));
    player["complete"] = bowler.complete();
    player["total"] = bowler.total();
    player["max"] = bowler.max();
    player["left"] = bowler.left;
    players.push_back(std::move(player));
  }
  Json state{{"kind", "bowling"}, {"rules", lane.rules().name()}, {"players", std::move(players)}};
  add_result(state, lane.next(), lane.winners());
  return state;
}

Json either_json(const ShootoutMatch& duel, const Messages& say) {
  const shootout::Game& game = duel.game;
  Json players = Json::array();
  for (const int seat : {0, 1}) {
    players.push_back({{"name", name_of(duel, seat, say)},
                       {"goals", game.goals(seat)},
                       {"taken", game.taken(seat)},
                       {"squad", duel.squad(seat)},
                       {"may_kick", duel.due(seat)}});
  }
  Json state{{"kind", "shootout"}, {"rules", game.rules().name()}, {"players", std::move(players)}};
  add_result(state, game.next(), duel.winners());
  state["sudden_death"] = game.sudden_death();
  state["wins_if_scored"] = game.wins_if_scored();
  state["loses_if_missed"] = game.loses_if_missed();
  state["kicks"] = write(game);
  state["record"] = Json::array();
  for (const auto& [kind, side, player] : duel.record) {
    if (kind != Incident::Kind::squad)
      state["record"].push_back(
          {{"what", name_of(kind)}, {"seat", side}, {"player", text_or_null(player)}});
  }
  return state;
}

}  // namespace

Json game_json(const bowling::Game& game) {
  const auto frame_json = [](const bowling::Frame& frame) {
    return Json{{"running", or_null(frame.running)}, {"balls", json_list(frame.rolls, ball_json)}};
  };
  return {{"complete", game.complete()},
          {"total", game.total()},
          {"max", game.max()},
          {"frames", json_list(game.frames(), frame_json)}};
}

Json state_json(const Match& match, const Messages& say) {
  return std::visit([&](const auto& either) { return either_json(either, say); }, match);
}

}  // namespace scorebook
