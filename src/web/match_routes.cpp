// Starting, scoring and watching matches.
#include <array>
#include <climits>

#include "club/matches.hpp"
#include "play/names.hpp"
#include "show/club_json.hpp"
#include "show/view.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

using book::Saved;

Json state_for(const Saved& saved, bool with_view, const Messages& say) {
  return with_view ? state_with_view(saved, say) : saved_json(saved, say);
}

Response state_response(const Call& call, const Saved& saved, int status = 200) {
  return json_response(state_for(saved, call.query.flag("view"), call.say), status);
}

Response list(const Call& call) {
  return json_response(list_json(list_matches(call.club, call.query, 1000), call.say));
}

club::NewPlayer new_player(const Json& player) {
  const bool unnamed = player.is_object() && player.value("name", Json()).is_null();
  club::NewPlayer seated{unnamed ? "" : checked_name(text_in(player, "name"))};
  seated.takes_clubs_handicap = player.value("handicap", Json()) == "auto";
  if (!seated.takes_clubs_handicap)
    seated.handicap = number_in(player, "handicap", -max_handicap, max_handicap);
  return seated;
}

Saved planned(const Call& call) {
  const Json body = call.body();
  const Json listed = body.value("players", Json::array());
  if (!listed.is_array()) fail("usage.json_players");
  std::vector<club::NewPlayer> players;
  for (const Json& player : listed) players.push_back(new_player(player));
  const Parameters given = fields_in(body, {"rules"}, {"frames", "rounds"});
  if (shootout::Rules::named(given.text("rules")))
    return plan_shootout(call.club, club::shootout_rules_in(given), players);
  if (players.empty()) fail("usage.json_players");
  return plan_bowling(call.club, club::bowling_rules_in(given), players);
}

Response create(const Call& call) {
  const Saved saved = start(call.club, planned(call));
  Response response = state_response(call, saved, 201);
  response.headers.emplace_back("Location", "/api/matches/" + saved.id);
  return response;
}

Response show(const Call& call) { return state_response(call, find_match(call.club, call.id)); }

Response enter(const Call& call) {
  const Json body = call.body();
  const std::string entry = text_in(body, "entry");
  const auto revision = number_in(body, "revision", INT_MIN, INT_MAX);
  if (!revision) fail("usage.json_revision");
  const club::Entered entered = club::enter(call.club, call.id, *revision, entry);
  // Before the answer, so that watchers get every ball however quickly the next one comes.
  call.feed.refresh(call.club, "match " + call.id);
  return state_response(call, entered.saved);
}

Response again(const Call& call) { return state_response(call, play_again(call.club, call.id)); }

Response events(const Call& call) {
  const bool with_view = call.query.flag("view");
  return call.stream("match " + call.id + (with_view ? " view" : ""),
                     [id = call.id, with_view, say = call.say](club::Club& club) {
                       return state_for(find_match(club, id), with_view, say);
                     });
}

Response keypad(const Call& call) {
  const Saved saved = find_match(call.club, call.id);
  const auto* lane = std::get_if<BowlingMatch>(&saved.match);
  if (lane == nullptr) fail("bad_entry.bowling_only");
  return json_response(
      frame_keypad(lane->rules(), call.query.number("frame", 1, lane->rules().frames()).value_or(1),
                   call.query.text("balls")));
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
