// `bowling odds`

#include "acts/readers.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "play/names.hpp"
#include "show/documents/coaching.hpp"

namespace scorebook::cli {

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

}  // namespace scorebook::cli
