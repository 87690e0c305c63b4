#include "show/json/view.hpp"

#include <algorithm>
#include <ranges>

#include "base/ranks.hpp"
#include "league/night.hpp"
#include "show/json/club.hpp"
#include "show/words/commentary.hpp"
#include "show/words/league.hpp"
#include "show/words/outlook.hpp"

namespace scorebook {
namespace {

using bowling::Game;

/// The pins that stand, where that is known pin by pin.
Json standing_pins(const Game& game) {
  if (!has_ten_pins(game.rules())) return nullptr;
  std::optional<bowling::Leave> pins = bowling::Leave().set();
  for (const bowling::Roll& roll : std::span(game.rolls()).last(game.turn().ball_of_rack - 1)) {
    if (roll.ball.leave || roll.value > 0) pins = roll.ball.leave;
  }
  return pins ? Json(bowling::pin_numbers(*pins)) : Json();
}

/// The key that enters this ball, with no foul, split or leave.
std::string key_of(bowling::Roll roll) {
  roll.ball.foul = false;
  return roll.value == roll.ball.pins && roll.mark != bowling::Mark::none
             ? symbol(roll)
             : std::to_string(roll.ball.pins);
}

Json keypad(const Game& game) {
  Json keys = Json::array();
  for (const int pins : game.legal_pins()) {
    Game after = game;
    must(after.roll({pins}));
    const bool is_ten_box =
        pins == game.rules().rack() && after.rolls().back().mark == bowling::Mark::none;
    keys.push_back(is_ten_box ? "X" : key_of(after.rolls().back()));
  }
  return {{"keys", std::move(keys)}, {"standing", standing_pins(game)}};
}

/// Best first, with handicaps.
Json places_of(const BowlingMatch& lane, const Messages& say) {
  std::vector<league::Placing> places;
  for (int seat = 0; const Bowler& bowler : lane.bowlers())
    places.push_back({name_of(lane, seat++, say), bowler.total(), bowler.counted(bowler.total())});
  rank(places,
       [](const league::Placing& a, const league::Placing& b) { return a.total > b.total; });
  return json_list(places, [&](const league::Placing& each) {
    return say("result.place", each.rank, each.name, each.total);
  });
}

void add_view(Json& view, const BowlingMatch& lane, const Messages& say) {
  const bowling::Rules& rules = lane.rules();
  view["boxes"] = boxes_of(rules);
  for (const Bowler& bowler : lane.bowlers()) {
    view["teams"].push_back(bowler.crew ? join(*bowler.crew, ", ") : bowler.team);
    view["games"].push_back(score_of(bowler.game).balls);
    view["with_handicap"].push_back(bowler.with_handicap());
    view["fouls_off"].push_back(foul_penalties(bowler.game));
  }
  if (lane.over() && lane.bowlers().size() > 1) view["places"] = places_of(lane, say);
  view["rack"] = rules.rack();
  view["has_deck"] = has_ten_pins(rules);
  view["fouls_count"] = rule_set(rules).foul_penalty > 0;
  const auto seat = lane.next();
  view["frame"] = seat ? Json(lane.bowlers()[*seat].game.turn().frame) : Json();
  view["keypad"] = seat ? keypad(lane.bowlers()[*seat].game) : Json();
}

void add_view(Json& view, const ShootoutMatch& duel, const Messages& /*say*/) {
  const shootout::Game& game = duel.game;
  view["marks"] = {Json::array(), Json::array()};
  for (const Incident& incident : duel.standing()) {
    if (incident.is_kick()) view["marks"][incident.side].push_back(name_of(incident.kind));
  }
  view["rounds"] = std::max(game.rules().rounds(),
                            (static_cast<int>(game.kicks().size()) + (game.over() ? 1 : 2)) / 2);
  view["coin"] = duel.is_coin();
  const shootout::Rate rate = rule_set(game.rules()).usual_rate;
  view["odds"] =
      game.over() ? Json() : json_list(must(prospects(game, rate, rate)).chances, percent);
  view["remaining"] = Json::array({duel.remaining(0), duel.remaining(1)});
  for (const int side : {0, 1}) {
    std::vector<std::string> left_out;
    for (const auto& [kind, own, player] : duel.record) {
      if (own == side) std::erase(left_out, player);
      if (own == side && kind == Incident::Kind::out) left_out.push_back(player);
    }
    view["left_out"].push_back(left_out);
  }
  view["may_retake"] = duel.retakable() != nullptr && !duel.is_coin();
  view["surplus"] = duel.surplus() ? Json(duel.surplus()->first) : Json();
}

}  // namespace

std::vector<int> boxes_of(const bowling::Rules& rules) {
  std::vector<int> boxes(rules.frames());
  for (int frame = 1; int& count : boxes) count = rules.boxes(frame++);
  return boxes;
}

Json state_with_view(const club::Scoreboard& board, const Messages& say) {
  const book::Saved& saved = board.saved;
  const std::string stakes = stakes_line(saved.match, say);
  Json view{
      {"result", result_line(saved.match, say)},
      {"turn", turn_line(saved.match, say)},
      {"stakes", split(stakes, "\n")},
      {"sequel", or_null(saved.sequel)},
      {"begun", has_begun(saved.match)},
      {"names", names_in(saved.match)},
      {"league", saved.occasion.name},
      {"stage",
       saved.occasion.place.event() != nullptr ? or_null(saved.occasion.place.round()) : Json()},
      {"device", board.device},
      {"seed",
       {{"match", book::frozen(saved.match)},
        {"is_amended_last", board.amendment.has_value()},
        {"was_ever_amended", board.was_ever_amended}}},
      {"undo", undo_line(saved.match, board.amendment, say)}};
  std::visit([&](const auto& either) { add_view(view, either, say); }, saved.match);
  if (board.teams) view["result"] = team_result_line(*board.teams, say);
  Json state = saved_json(saved, say);
  state["view"] = std::move(view);
  return state;
}

Json frame_keypad(const bowling::Rules& rules, int frame, std::span<const std::string> balls,
                  std::size_t at) {
  Game game(rules);
  while (game.turn().frame < frame) must(game.roll({}));
  Json standing = Json::array();
  Game before = game;
  for (const std::string& ball : balls) {
    const auto tokens = scan(ball, rules, bowling::Digits::one_ball);
    if (game.turn().frame > frame || !tokens || tokens->size() != 1 ||
        !roll_token(game, *tokens, 0, ball))
      break;
    const bowling::Roll& roll = game.rolls().back();
    standing.push_back({{"text", written(roll, rules)},
                        {"key", roll.ball.foul ? write_roll(roll, rules) : key_of(roll)},
                        {"mark", symbol(roll)},
                        {"split", roll.ball.split}});
    if (standing.size() <= at) before = game;
  }
  return {{"whole", game.turn().frame > frame},
          {"at", std::min(at, standing.size())},
          {"keypad", before.turn().frame > frame ? Json() : keypad(before)},
          {"balls", std::move(standing)}};
}

}  // namespace scorebook
