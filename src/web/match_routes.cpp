// Starting, scoring and watching matches.
#include <algorithm>
#include <array>
#include <climits>

#include "book/book_json.hpp"
#include "match/entry.hpp"
#include "match/names.hpp"
#include "table/dates.hpp"
#include "text/failure.hpp"
#include "web/routes.hpp"
#include "web/view.hpp"

namespace scorebook::web {
namespace {

using book::Pages;
using book::Saved;

Json state_for(const Saved& saved, bool with_view, const Messages& say) {
  return with_view ? state_with_view(saved, say) : saved_json(saved, say);
}

Response state_response(const Call& call, const Saved& saved, int status = 200) {
  return json_response(state_for(saved, call.query.contains("view"), call.say), status);
}

Response list(const Call& call) {
  book::MatchFilter filter{.player = call.parameter("player"),
                           .rules = call.parameter("rules"),
                           .after = call.parameter("after"),
                           .limit = call.number("limit", 1, 1000, 50)};
  if (call.query.contains("over")) filter.over = call.parameter("over") == "true";
  return json_response(list_json(
      call.book.read([&](Pages& pages) { return list_matches(pages, filter); }), call.say));
}

Match new_match(const Json& body, Pages& pages) {
  const std::string rules = text_in(body, "rules", "tenpin");
  const Json players = body.value("players", Json::array());
  if (!players.is_array()) fail("usage.json_players");
  std::vector<std::string> names;
  for (const Json& player : players) {
    const bool unnamed = player.is_object() && player.value("name", Json()).is_null();
    names.push_back(unnamed ? "" : checked_name(text_in(player, "name")));
  }
  if (shootout::Rules::named(rules)) {
    return ShootoutMatch::between(
        names, must(shootout::Rules::named(rules, number_in(body, "rounds", 1, 1000))));
  }
  BowlingMatch lane(
      must(bowling::Rules::named(rules, number_in(body, "frames", 1, 10).value_or(10))));
  if (names.empty()) fail("usage.json_players");
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const Json& player = players[seat];
    lane.join(names[seat],
              player.value("handicap", Json()) == "auto"
                  ? handicap_today(pages, names[seat], lane.rules())
                  : number_in(player, "handicap", -max_handicap, max_handicap).value_or(0));
  }
  return lane;
}

Response create(const Call& call) {
  const Json body = call.body();
  const Saved saved = call.book.write(
      [&](Pages& pages) { return add_match(pages, new_match(body, pages), to_text(today())); });
  Response response = state_response(call, saved, 201);
  response.headers.emplace_back("Location", "/api/matches/" + saved.id);
  return response;
}

Saved load(const Call& call) {
  return call.book.read([&](Pages& pages) { return load_match(pages, call.id); });
}

Response show(const Call& call) { return state_response(call, load(call)); }

Response enter(const Call& call) {
  const Json body = call.body();
  const std::string entry = text_in(body, "entry");
  const auto revision = number_in(body, "revision", INT_MIN, INT_MAX);
  if (!revision) fail("usage.json_revision");
  const Saved saved = call.book.write([&](Pages& pages) {
    const Saved before = load_match(pages, call.id);
    if (before.revision != *revision) fail("conflict.stale");
    Match after = before.match;
    scorebook::enter(after, entry, call.say);
    return update_match(pages, before, after);
  });
  // Before the answer, so that watchers get every ball however quickly the next one comes.
  call.feed.refresh(call.book, "match " + call.id);
  return state_response(call, saved);
}

/// Asking twice gives the same new game.
Response again(const Call& call) {
  return state_response(call, call.book.write([&](Pages& pages) {
    const Saved before = load_match(pages, call.id);
    if (before.sequel) return last_sequel(pages, before);
    if (!is_over(before.match)) fail("bad_entry.not_over");
    return add_match(pages, rematch(before.match), to_text(today()), before.id);
  }));
}

Response events(const Call& call) {
  const bool with_view = call.query.contains("view");
  return call.stream("match " + call.id + (with_view ? " view" : ""),
                     [id = call.id, with_view, say = call.say](Pages& pages) {
                       return state_for(load_match(pages, id), with_view, say);
                     });
}

Response keypad(const Call& call) {
  const Saved saved = load(call);
  const auto* lane = std::get_if<BowlingMatch>(&saved.match);
  if (lane == nullptr) fail("bad_entry.bowling_only");
  return json_response(frame_keypad(
      lane->rules(), call.number("frame", 1, lane->rules().frames(), 1), call.parameter("balls")));
}

}  // namespace

std::span<const Route> match_routes() {
  static constexpr std::array routes{
      Route{"GET", "/api/matches", Role::watcher, Queue::reads, list},
      Route{"POST", "/api/matches", Role::scorer, Queue::writes, create},
      Route{"GET", "/api/matches/{id}", Role::watcher, Queue::reads, show},
      Route{"POST", "/api/matches/{id}/entries", Role::scorer, Queue::writes, enter},
      Route{"POST", "/api/matches/{id}/again", Role::scorer, Queue::writes, again},
      Route{"GET", "/api/matches/{id}/events", Role::watcher, Queue::reads, events},
      Route{"GET", "/api/matches/{id}/keypad", Role::scorer, Queue::reads, keypad},
  };
  return routes;
}

}  // namespace scorebook::web
