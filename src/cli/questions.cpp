// `bowling need`, `possible`, `recover`, `distribution` and `odds`, and `shootout odds`
#include <scorebook/analysis.hpp>

#include "acts/readers.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "lib/internal.hpp"
#include "play/names.hpp"
#include "show/documents/coaching.hpp"
#include "show/json/json.hpp"
#include "show/text/boards.hpp"
#include "show/text/charts.hpp"
#include "show/text/sheet.hpp"
#include "show/words/answers.hpp"

namespace scorebook::cli {
namespace {

Json game_or_null(const std::optional<bowling::Game>& game) {
  return game ? Json(write(*game)) : Json();
}

void show_example(const Context& context, const bowling::Game& game) {
  context.tell(context.say("possible.example", write(game)));
  print(draw_game(game, context.style));
}

}  // namespace

int bowling_need(Context& context) {
  using Status = bowling::Need::Status;
  const auto target = context.arguments.number("target");
  const bowling::Game game = read_game(context.arguments, game_text(context.arguments));
  const bowling::Need answer = need(game, *target);
  const bool in_reach = answer.status != Status::out_of_reach;
  const std::string status =
      std::array{"reached", "possible", "out_of_reach"}.at(static_cast<std::size_t>(answer.status));
  if (context.json) {
    print_json({{"status", status},
                {"min", game.total()},
                {"max", game.max()},
                {"strikes", in_reach ? Json(answer.strikes) : Json()},
                {"spares", in_reach ? Json(answer.spares) : Json()},
                {"example", game_or_null(answer.example)}});
  } else {
    context.tell(need_line(game, answer, *target, context.say));
    if (answer.status == Status::possible) show_example(context, *answer.example);
  }
  return in_reach ? yes : no;
}

int bowling_possible(Context& context) {
  const Arguments& arguments = context.arguments;
  const int total = *arguments.number("total");
  const auto answer = possible(read_game(arguments, game_text(arguments)), total);
  if (context.json) {
    print_json({{"possible", answer.example.has_value()},
                {"count", answer.count},
                {"example", game_or_null(answer.example)},
                {"below", or_null(answer.below)},
                {"above", or_null(answer.above)}});
  } else if (answer.example) {
    context.tell(context.say("possible.total", total, grouped(answer.count)));
    show_example(context, *answer.example);
  } else if (answer.below && answer.above) {
    context.tell(context.say("possible.between", total, *answer.below, *answer.above));
  } else {
    context.tell(
        context.say("possible.beyond", total, answer.below ? *answer.below : *answer.above));
  }
  return answer.example ? yes : no;
}

int bowling_recover(Context& context) {
  const Arguments& arguments = context.arguments;
  const bowling::Rules rules = bowling_rules_in(arguments);
  const std::string text = game_text(arguments);
  const int limit = arguments.number("limit").value_or(20);
  const bowling::Recovery found = must(recover(text, rules, clues_in(arguments), limit), text);
  Lines games;
  for (const bowling::Game& game : found.games) games.push_back(write(game));
  if (context.json) {
    Json document{{"count", found.count},
                  {"games", games},
                  {"certain", found.contradiction ? Json() : Json(found.certain)}};
    if (found.contradiction) extend(document, error_json(*found.contradiction, context.say));
    print_json(document);
  } else {
    if (!found.contradiction)
      print(draw_sheet({{.frames = certain_frames(found, rules)}}, rules, context.style));
    context.tell(recovery_line(found, context.say));
    std::vector<Lines> rows;
    rows.reserve(games.size());
    for (const bowling::Game& game : found.games)
      rows.push_back({"", write(game), std::to_string(game.total())});
    print(draw_columns(rows, "llr"));
  }
  return found.contradiction ? no : yes;
}

int bowling_distribution(Context& context) {
  const bowling::Distribution answer = distribution(bowling_rules_in(context.arguments));
  context.json ? print_json({{"games", answer.games}, {"counts", answer.counts}})
               : print(draw_distribution(answer, context.style));
  return yes;
}

int bowling_odds(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& words = arguments.operands;
  if (words.size() % 2 != 0) fail("usage.name_and_game");
  const auto target = arguments.number("target");
  std::vector<club::NewPlayer> players;
  for (std::size_t i = 0; i < words.size(); i += 2) players.push_back({checked_name(words[i])});
  give_handicaps(players, arguments);
  club::Club club = context.club();
  auto lane =
      std::get<BowlingMatch>(plan_bowling(club, bowling_rules_in(arguments), players).match);
  for (int seat = 0; seat < std::ssize(players); ++seat)
    lane.replace(seat, read_game(arguments, words[(2 * seat) + 1]), std::nullopt);
  const club::Forecast forecast = forecast_for(club, lane);
  context.json
      ? print_json(forecast_json(lane, forecast, target, context.say))
      : print(draw_document(forecast_document(lane, forecast, target, context.say), context.style));
  return yes;
}

int shootout_odds(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string text = arguments.text("kicks");
  const ShootoutMatch duel{must(read(text, shootout_rules_in(arguments)), text), {}};
  const Rates rates = read_rates(arguments.value("rate").value_or("3/4"));
  if (context.json) {
    const shootout::Odds answer = must(odds(duel.game, rates[0], rates[1]));
    print_json({{"first", answer.first.exact},
                {"second", answer.second.exact},
                {"tie", answer.tie.exact},
                {"expected_kicks", answer.expected_kicks.exact}});
  } else {
    const Lines table = draw_odds(duel, rates, context.style);
    print(draw_match(duel, context.style));
    print(table);
  }
  return yes;
}

}  // namespace scorebook::cli
