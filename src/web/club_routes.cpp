// The night, the club's table, and what the pages need to get started.
#include <array>

#include "club/typed_games.hpp"
#include "show/club_json.hpp"
#include "show/view.hpp"
#include "web/qr.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

Response session(const Call& call) {
  return json_response({{"role", call.role == Role::scorer ? "scorer" : "watcher"},
                        {"bowling", bowling::Rules::names()},
                        {"shootout", shootout::Rules::names()}});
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
  const std::string link = (is_local(seen) ? call.settings.url : seen) + "/#/" +
                           call.query.text("page") + "?key=" + call.settings.watch_key;
  return json_response({{"link", link}, {"local", is_local(link)}, {"qr", qr_code(link)}});
}

Response night_events(const Call& call) {
  const std::optional<Date> date = call.club.date_in(call.query, "date");
  const std::string rules = club::counted_rules_in(call.query);
  return call.stream(fmt::format("night {} {}", date ? to_text(*date) : "", rules),
                     [date, rules, say = call.say](club::Club& club) {
                       const club::Night night =
                           live_night(club, {{{"rules", rules}}}, date.value_or(club.today()));
                       Json document = night_json(night);
                       document["matches"] = json_list(night.lanes, [&](const book::Saved& lane) {
                         return state_with_view(lane, say);
                       });
                       return document;
                     });
}

Response add_game(const Call& call) {
  const Json body = call.body();
  try {
    const club::Added added =
        add_games(call.club, fields_in(body, {"rules", "date"}, {"number", "replaces"}),
                  text_in(body, "name"), std::array{text_in(body, "score")});
    Json document = intake_json(added.counts);
    document["total"] = or_null(added.scores.front().total);
    document["change"] = text_or_null(added.change);
    return json_response(document);
  } catch (const club::ScoreConflict& conflict) {
    Json refusal = error_json(conflict.error(), call.say);
    refusal["error"]["recorded"] = or_null(conflict.stored_total);
    return json_response(refusal, kind_of(conflict.error()).http_status);
  }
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
      Route{"GET", "/api/night/events", Role::watcher, Queue::reads, night_events},
      Route{"POST", "/api/games", Role::scorer, Queue::writes, add_game},
      Route{"GET", "/api/stats", Role::watcher, Queue::reads, table},
      Route{"GET", "/api/stats/{id}", Role::scorer, Queue::reads, table},
  };
  return routes;
}

}  // namespace scorebook::web
