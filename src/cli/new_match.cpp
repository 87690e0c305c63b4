// `bowling play`, `shootout play` and `resume`
#include "acts/readers.hpp"
#include "base/lists.hpp"
#include "cli/inputs.hpp"
#include "cli/play.hpp"
#include "club/events/lanes.hpp"
#include "club/importing/checked_games.hpp"
#include "club/leagues/lanes.hpp"
#include "club/leagues/ways.hpp"
#include "play/names.hpp"

namespace scorebook::cli {
namespace {

/// From `Aces=Ann,Ben,Cy`.
club::NewPlayer baker_team_in(std::string_view text) {
  const std::size_t equals = text.find('=');
  club::NewPlayer team{checked_name(text.substr(0, equals))};
  for (const std::string_view name :
       split(equals == std::string_view::npos ? "" : text.substr(equals + 1), ","))
    team.crew.push_back(checked_name(name));
  if (team.crew.empty()) fail("usage.baker", text);
  return team;
}

std::vector<club::NewPlayer> players_named(const Arguments& arguments) {
  return list_of(arguments.operands, [&](const std::string& name) {
    return arguments.has("baker") ? baker_team_in(name) : club::NewPlayer{checked_name(name)};
  });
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
  const club::GamesFor to = destination_in(arguments);
  if (const auto* event = std::get_if<club::ForEvent>(&to.where))
    return play(context,
                {club, plan_for_event(club, {*event, players}), !arguments.has("no-save")});
  const auto* league = std::get_if<club::ForLeague>(&to.where);
  const bool in_league = league != nullptr;
  if (arguments.has("baker") && (in_league || players.empty()))
    fail(in_league ? "usage.baker_in_league" : "usage.baker", "");
  if (players.empty() && !in_league) players.emplace_back();
  give_handicaps(players, arguments);
  if (in_league && league->kind && !arguments.has("no-save"))
    set_night_kind(club, league->league, club.today(), *league->kind);
  const club::Saved planned =
      in_league ? plan_for_league(club, {*league, to.rules, arguments.values("team"), players})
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
  club::Club club = context.club();
  return play(context,
              {club, arguments.operands.empty() ? newest_unfinished(club)
                                                : find_match(club, arguments.operands[0])});
}

}  // namespace scorebook::cli
