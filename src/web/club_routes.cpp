// The night, the club's table, and what the pages need to get started.
#include <algorithm>
#include <array>

#include "book/book_json.hpp"
#include "book/import.hpp"
#include "core/strings.hpp"
#include "text/failure.hpp"
#include "web/qr.hpp"
#include "web/routes.hpp"
#include "web/view.hpp"

namespace scorebook::web {
namespace {

using book::Pages;

std::string rules_of(const Call& call) {
  return std::string(must(bowling::Rules::named(call.parameter("rules", "tenpin"))).name());
}

Response session(const Call& call) {
  return json_response({{"role", call.role == Role::scorer ? "scorer" : "watcher"},
                        {"bowling", bowling::Rules::names()},
                        {"shootout", shootout::Rules::names()}});
}

Response players(const Call& call) {
  return json_response(players_json(
      call.book.read([&](Pages& pages) { return all_players(pages, call.parameter("kind")); })));
}

/// A page opened on this machine shares the address that the network knows it by.
Response share(const Call& call) {
  const auto is_local = [](std::string_view url) {
    return contains(url, "//127.") || contains(url, "//localhost") || contains(url, "//[::1]");
  };
  const std::string seen = call.parameter("origin", call.settings.url);
  const std::string link = (is_local(seen) ? call.settings.url : seen) + "/#/" +
                           call.parameter("page") + "?key=" + call.settings.watch_key;
  return json_response({{"link", link}, {"local", is_local(link)}, {"qr", qr_code(link)}});
}

/// Each lane shows its latest game: one that has a sequel gives way to it.
Json tonight(Pages& pages, const std::string& date, const std::string& rules, const Messages& say) {
  constexpr int most_lanes = 60;
  Json lanes = Json::array();
  for (const book::Saved& saved : played_on(pages, date, most_lanes))
    lanes.push_back(state_with_view(saved, say));
  Json document = night_json(night(pages, rules, date, handicap_rule(pages)));
  document["matches"] = std::move(lanes);
  return document;
}

Response night_events(const Call& call) {
  const std::string chosen =
      call.query.contains("date") ? to_text(book::given_date(call.parameter("date", "today"))) : "";
  const std::string rules = rules_of(call);
  return call.stream(
      "night " + chosen + ' ' + rules, [chosen, rules, say = call.say](Pages& pages) {
        return tonight(pages, chosen.empty() ? to_text(today()) : chosen, rules, say);
      });
}

Response add_game(const Call& call) {
  const Json body = call.body();
  const bowling::Rules rules = must(bowling::Rules::named(text_in(body, "rules", "tenpin")));
  book::NewGame game{to_text(book::given_date(text_in(body, "date", "today"))),
                     book::finished_game(text_in(body, "name"), text_in(body, "score"), rules),
                     number_in(body, "number", 1, 1000)};
  game.replaces = number_in(body, "replaces", 0, 1000);
  const book::IntakeResult result = take_in(call.book, {.games = {game}, .appends = true}, {});
  if (!result.conflicts.empty()) {
    const int stored = result.conflicts.front().computed.value_or(0);
    Json refusal = error_json(fault("conflict.typed", stored), call.say);
    refusal["error"]["recorded"] = stored;
    return json_response(refusal, 409);
  }
  Json document = intake_json(result);
  document["total"] = game.bowler.total();
  return json_response(document);
}

Response table(const Call& call) {
  return json_response(call.book.read([&](Pages& pages) {
    return table_json(club_table(pages, {rules_of(call)}, handicap_rule(pages)), false);
  }));
}

Response bowler(const Call& call) {
  return json_response(call.book.read([&](Pages& pages) {
    const std::vector<book::Player> everyone = all_players(pages);
    const auto player = std::ranges::find(everyone, call.id, &book::Player::id);
    if (player == everyone.end()) fail("not_found.player", call.id);
    return table_json(club_table(pages, {.rules = rules_of(call), .player = player->serial},
                                 handicap_rule(pages)),
                      true);
  }));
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
      Route{"GET", "/api/stats/{id}", Role::scorer, Queue::reads, bowler},
  };
  return routes;
}

}  // namespace scorebook::web
