// The club's people, its history and settings, and what the pages need to get started.

#include "club/safekeeping.hpp"
#include "show/json/club.hpp"
#include "show/json/pages.hpp"
#include "show/words/history.hpp"
#include "show/words/league.hpp"

#include "api/call.hpp"

namespace scorebook::api {
namespace {

Response session(const Call& call) {
  Json lengths;
  for (const std::string_view name : bowling::Rules::names())
    lengths[std::string(name)] = must(bowling::Rules::named(name)).frames();
  for (const std::string_view name : shootout::Rules::names())
    lengths[std::string(name)] = must(shootout::Rules::named(name)).rounds();
  return json_response({{"role", call.request.role == Access::scorer ? "scorer" : "watcher"},
                        {"bowling", bowling::Rules::names()},
                        {"shootout", shootout::Rules::names()},
                        {"lengths", lengths}});
}

Response players(const Call& call) {
  std::vector<std::string_view> rule_sets;
  if (const auto kind =
          call.query.choice("kind", std::array<std::string_view, 2>{"bowling", "shootout"}))
    rule_sets = kind == 0U ? bowling::Rules::names() : shootout::Rules::names();
  return json_response(players_json(club::players(call.club, rule_sets)));
}

Response bowler(const Call& call) {
  return json_response(
      profile_json(profile_of(call.club, game_query_in(call.query, call.query.text("name")))));
}

Response report_player(const Call& call, const club::PlayerChanged& changed) {
  return call.changed(changed.change, player_json(changed.player));
}

Response rename_bowler(const Call& call) {
  const Parameters given = call.given();
  return report_player(call,
                       rename_player(call.club, given.text("bowler"), given.proper_name("name")));
}

Response merge_bowler(const Call& call) {
  const Parameters given = call.given();
  const auto merged = merge_player(call.club, given.text("bowler"), given.text("into"));
  return call.changed(merged.change, player_json(merged.player), merge_notes(merged, call.say));
}

Response set_handicap(const Call& call) {
  const Parameters given = call.given();
  return report_player(call, fix_handicap(call.club, given.text("bowler"),
                                          given.number("handicap", -max_handicap, max_handicap)));
}

Response list_changes(const Call& call) {
  return json_response(history_json(
      history(call.club, call.query.number("limit", 1, 1'000'000).value_or(50)), call.say));
}

Response undo_change(const Call& call) {
  const club::Undone undone = undo(call.club, text_in(call.body(), "change"));
  return call.changed(undone.change.id, Json::object(), movement_notes(undone.moved, call.say));
}

Response show_settings(const Call& call) {
  const league::Rules rules = settings(call.club).rules;
  return json_response(
      {{"handicap_base", rules.handicap_base}, {"handicap_percent", rules.handicap_percent}});
}

Response change_settings(const Call& call) {
  return call.changed(settings(call.club, handicap_change_in(call.given())).change);
}

Response table(const Call& call) {
  club::GameQuery query = game_query_in(call.query);
  query.player_id = call.id;
  return json_response(table_json(stats(call.club, query)));
}

}  // namespace

std::vector<Route> club_routes() {
  return {
      {"GET", "/api/session", Access::watcher, Work::reads, session},
      {"GET", "/api/players", Access::scorer, Work::reads, players},

      {"GET", "/api/bowler", Access::watcher, Work::reads, bowler},
      {"POST", "/api/bowler/rename", Access::scorer, Work::writes, rename_bowler},
      {"POST", "/api/bowler/merge", Access::scorer, Work::writes, merge_bowler},
      {"POST", "/api/bowler/handicap", Access::scorer, Work::writes, set_handicap},
      {"GET", "/api/history", Access::scorer, Work::reads, list_changes},
      {"POST", "/api/undo", Access::scorer, Work::writes, undo_change},
      {"GET", "/api/settings", Access::scorer, Work::reads, show_settings},
      {"POST", "/api/settings", Access::scorer, Work::writes, change_settings},
      {"GET", "/api/stats", Access::watcher, Work::reads, table},
      {"GET", "/api/stats/{id}", Access::scorer, Work::reads, table},
  };
}

}  // namespace scorebook::api
