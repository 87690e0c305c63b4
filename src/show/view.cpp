#include "show/view.hpp"

#include "base/failure.hpp"
#include "lib/internal.hpp"
#include "show/club_json.hpp"
#include "show/commentary.hpp"
#include "show/outlook.hpp"

namespace scorebook::web {
namespace {

using bowling::Game;

/// The pins that stand, where that is known pin by pin.
Json standing_pins(const Game& game) {
  if (!has_ten_pins(game.rules())) return nullptr;
  if (game.turn().standing == game.rules().rack())
    return bowling::pin_numbers(bowling::Leave().set());
  const auto& leave = game.rolls().back().ball.leave;
  return leave ? Json(bowling::pin_numbers(*leave)) : Json();
}

Json keypad(const Game& game) {
  const bool foul_counts = rule_set(game.rules()).foul_penalty > 0;
  Json keys = Json::array();
  for (const int pins : game.legal_pins()) {
    Game after = game;
    must(after.roll({pins}));
    const bowling::Roll& roll = after.rolls().back();
    const std::string entry = roll.value == pins && roll.mark != bowling::Mark::none
                                  ? symbol(roll)
                                  : std::to_string(pins);
    keys.push_back(
        {{"pins", pins}, {"entry", entry}, {"foul", foul_counts ? Json("F:" + entry) : Json()}});
  }
  return {
      {"keys", std::move(keys)}, {"rack", game.rules().rack()}, {"standing", standing_pins(game)}};
}

void add_view(Json& view, const BowlingMatch& lane) {
  for (int frame = 1; frame <= lane.rules().frames(); ++frame)
    view["boxes"].push_back(lane.rules().boxes(frame));
  for (const Bowler& bowler : lane.bowlers())
    view["with_handicap"].push_back(bowler.total() + bowler.handicap());
  view["begun"] = !lane.turns().empty();
  const auto seat = lane.next();
  view["frame"] = seat ? Json(lane.bowlers()[*seat].game.turn().frame) : Json();
  view["keypad"] = seat ? keypad(lane.bowlers()[*seat].game) : Json();
}

void add_view(Json& view, const ShootoutMatch& duel) {
  // Beyond this many rounds, exact odds would make each kick slow.
  constexpr int most_rounds_with_odds = 100;
  const shootout::Game& game = duel.game;
  view["marks"] = {Json::array(), Json::array()};
  for (const auto& [side, scored] : game.kicks()) view["marks"][side].push_back(scored);
  view["rounds"] = std::max(game.rules().rounds(),
                            (static_cast<int>(game.kicks().size()) + (game.over() ? 1 : 2)) / 2);
  view["coin"] = duel.is_coin();
  view["begun"] = !game.kicks().empty();
  view["odds"] = nullptr;
  if (game.over() || game.rules().rounds() > most_rounds_with_odds) return;
  const shootout::Rate rate = rule_set(game.rules()).usual_rate;
  const Chances now = shootout_outlook(game, {rate, rate}).now;
  for (const int side : {0, 1})
    view["odds"].push_back({{"chance", now.at(side)}, {"text", percent(now.at(side))}});
}

}  // namespace

Json state_with_view(const book::Saved& saved, const Messages& say) {
  const std::string stakes = stakes_line(saved.match, say);
  Json view{{"result", result_line(saved.match, say)},
            {"turn", turn_line(saved.match, say)},
            {"stakes", split(stakes, "\n")},
            {"sequel", or_null(saved.sequel)}};
  std::visit([&](const auto& either) { add_view(view, either); }, saved.match);
  Json state = saved_json(saved, say);
  state["view"] = std::move(view);
  return state;
}

Json frame_keypad(const bowling::Rules& rules, int frame, std::string_view balls) {
  Game game(rules);
  while (game.turn().frame < frame) must(game.roll({}));
  const auto tokens = must(scan(balls, rules, bowling::Digits::one_ball));
  Json marks = Json::array();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (game.turn().frame > frame) fail("bad_frame.one_frame");
    must(roll_token(game, tokens, i, balls));
    marks.push_back(symbol(game.rolls().back()));
  }
  return {{"marks", std::move(marks)},
          {"keypad", game.turn().frame > frame ? Json() : keypad(game)}};
}

}  // namespace scorebook::web
