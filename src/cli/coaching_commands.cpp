// `bowling odds`, `practice` and `versus`

#include "cli/context.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "play/names.hpp"
#include "requests/questions.hpp"
#include "show/documents/coaching.hpp"

namespace scorebook::cli {

int bowling_odds(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& words = arguments.operands;
  arguments.expect_operands(2, SIZE_MAX);
  if (words.size() % 2 != 0) fail("usage.name_and_game");
  const auto target = arguments.number("target", 0, largest_total);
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

int bowling_practice(Context& context) {
  context.arguments.expect_operands(1, SIZE_MAX);
  club::Club club = context.club();
  const club::Practice practice =
      practice_of(club, game_query_in(context.arguments, join(context.arguments.operands, " ")));
  if (context.json) {
    print_json(practice_json(practice));
  } else {
    print(draw_document(practice_document(practice, context.say), context.style));
    print(draw_leaves(practice, context.style));
  }
  return yes;
}

int bowling_versus(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const club::HeadToHead pair =
      head_to_head(club, game_query_in(arguments, arguments.operands[0]), arguments.operands[1]);
  context.json ? print_json(versus_json(pair))
               : print(draw_document(versus_document(pair, context.say), context.style));
  return yes;
}

}  // namespace scorebook::cli
