// `bowling play`, `shootout play` and `resume`
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "cli/play.hpp"
#include "club/importing/checked_games.hpp"
#include "club/leagues/lanes.hpp"
#include "play/names.hpp"
#include "requests/events.hpp"

namespace scorebook::cli {
namespace {

std::vector<club::NewPlayer> players_named(const Arguments& arguments) {
  std::vector<club::NewPlayer> players;
  players.reserve(arguments.operands.size());
  for (const std::string& name : arguments.operands)
    players.push_back(arguments.has("baker") ? baker_team_in(name)
                                             : club::NewPlayer{checked_name(name)});
  return players;
}

/// A match that is not saved needs the book only for its handicaps.
club::Club club_to_play_in(const Context& context) {
  const Arguments& arguments = context.arguments;
  if (arguments.has("no-save") && !arguments.has("league") && !arguments.has("event") &&
      !contains(arguments.text("handicap"), "auto"))
    return {"", system_time};
  return context.club();
}

}  // namespace

int bowling_play(Context& context) {
  const Arguments& arguments = context.arguments;
  club::Club club = club_to_play_in(context);
  std::vector<club::NewPlayer> players = players_named(arguments);
  if (std::holds_alternative<club::ForEvent>(destination_in(arguments).where))
    return play(context, {club, plan_for_event(club, event_lane_in(arguments, players)),
                          !arguments.has("no-save")});
  const bool in_league = arguments.has("league");
  if (arguments.has("baker") && (in_league || players.empty()))
    fail(in_league ? "usage.baker_in_league" : "usage.baker", "");
  if (players.empty() && !in_league) players.emplace_back();
  give_handicaps(players, arguments);
  const club::Saved planned = in_league ? plan_for_league(club, league_lane_in(arguments, players))
                                        : plan_bowling(club, bowling_rules_in(arguments), players);
  for (const auto& [name, near] :
       in_league ? newcomers_in(club, planned) : std::vector<club::Newcomer>()) {
    context.warn(context.say("league.will_join", planned.occasion.name, name));
    if (!near.empty()) context.warn(context.say("import.near", name, near));
  }
  return play(context, {club, planned, !arguments.has("no-save")});
}

int shootout_play(Context& context) {
  const Arguments& arguments = context.arguments;
  club::Club club = club_to_play_in(context);
  return play(context,
              {club, plan_shootout(club, shootout_rules_in(arguments), players_named(arguments)),
               !arguments.has("no-save")});
}

int resume(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(0, 1);
  club::Club club = context.club();
  return play(context,
              {club, arguments.operands.empty() ? newest_unfinished(club)
                                                : find_match(club, arguments.operands[0])});
}

}  // namespace scorebook::cli
