// The club's people, its history and settings, and what the pages need to get started.

#include "club/safekeeping.hpp"
#include "show/club_json.hpp"
#include "show/history.hpp"
#include "show/league_words.hpp"
#include "show/page_json.hpp"
#include "web/qr.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

Response session(const Call& call) {
  Json lengths;
  for (const std::string_view name : bowling::Rules::names())
    lengths[std::string(name)] = must(bowling::Rules::named(name)).frames();
  for (const std::string_view name : shootout::Rules::names())
    lengths[std::string(name)] = must(shootout::Rules::named(name)).rounds();
  return json_response({{"role", call.role == Role::scorer ? "scorer" : "watcher"},
                        {"bowling", bowling::Rules::names()},
                        {"shootout", shootout::Rules::names()},
                        {"lengths", lengths}});
}

Response players(const Call& call) {
  return json_response(players_json(club::players(call.club, call.query)));
}

/// A page opened on this machine shares the address that the network knows it by.
Response share(const Call& call) {
  const auto is_local = [](std::string_view url) {
    return contains(url, "//127.") || contains(url, "//localhost") || contains(url, "//[::1]");
  };
  const std::string seen = call.query.value("origin").value_or(call.settings.url);
  const std::string page = call.query.text("page");
  const std::string link =
      fmt::format("{}/#/{}{}key={}", is_local(seen) ? call.settings.url : seen, page,
                  contains(page, "?") ? '&' : '?', call.settings.watch_key);
  return json_response({{"link", link}, {"local", is_local(link)}, {"qr", qr_code(link)}});
}

Response bowler(const Call& call) {
  return json_response(profile_json(profile_of(call.club, call.query, call.query.text("name"))));
}

Response report_player(const Call& call, const club::PlayerChanged& changed) {
  return call.changed(changed.change, player_json(changed.player));
}

Response rename_bowler(const Call& call) {
  const Parameters given = call.given();
  return report_player(call, rename_player(call.club, given.text("bowler"), given.text("name")));
}

Response merge_bowler(const Call& call) {
  const Parameters given = call.given();
  return report_player(call, merge_player(call.club, given.text("bowler"), given.text("into")));
}

Response set_handicap(const Call& call) {
  const Parameters given = call.given();
  return report_player(call, fix_handicap(call.club, given.text("bowler"),
                                          given.number("handicap", -max_handicap, max_handicap)));
}

Response list_changes(const Call& call) {
  return json_response(history_json(history(call.club, call.query), call.say));
}

Response undo_change(const Call& call) {
  const club::Undone undone = undo(call.club, text_in(call.body(), "change"));
  return call.changed(undone.change.id, Json::object(), movement_notes(undone.moved, call.say));
}

Response show_settings(const Call& call) {
  const club::HandicapRule rule = settings(call.club, {}).handicap;
  return json_response({{"handicap_base", rule.base}, {"handicap_percent", rule.percent}});
}

Response change_settings(const Call& call) {
  return call.changed(settings(call.club, call.given()).change);
}

Response table(const Call& call) {
  return json_response(table_json(stats(call.club, call.query, {}, call.id)));
}

}  // namespace

std::span<const Route> club_routes() {
  static constexpr std::array routes{
      Route{"GET", "/api/session", Role::watcher, Queue::reads, session},
      Route{"GET", "/api/players", Role::scorer, Queue::reads, players},
      Route{"GET", "/api/share", Role::scorer, Queue::reads, share},
      Route{"GET", "/api/bowler", Role::watcher, Queue::reads, bowler},
      Route{"POST", "/api/bowler/rename", Role::scorer, Queue::writes, rename_bowler},
      Route{"POST", "/api/bowler/merge", Role::scorer, Queue::writes, merge_bowler},
      Route{"POST", "/api/bowler/handicap", Role::scorer, Queue::writes, set_handicap},
      Route{"GET", "/api/history", Role::scorer, Queue::reads, list_changes},
      Route{"POST", "/api/undo", Role::scorer, Queue::writes, undo_change},
      Route{"GET", "/api/settings", Role::scorer, Queue::reads, show_settings},
      Route{"POST", "/api/settings", Role::scorer, Queue::writes, change_settings},
      Route{"GET", "/api/stats", Role::watcher, Queue::reads, table},
      Route{"GET", "/api/stats/{id}", Role::scorer, Queue::reads, table},
  };
  return routes;
}

}  // namespace scorebook::web
