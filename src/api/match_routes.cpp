// Starting, scoring and watching matches.
#include <array>
#include <climits>

#include "api/call.hpp"
#include "club/scoring/matches.hpp"
#include "play/names.hpp"
#include "show/json/club.hpp"
#include "show/json/view.hpp"

namespace scorebook::api {
namespace {

using book::Saved;

Json state_for(club::Club& club, std::string_view id, const Parameters& query,
               const Messages& say) {
  return query.flag("view") ? state_with_view(scoreboard_of(club, id, query.flag("follow")), say)
                            : saved_json(find_match(club, id), say);
}

Response state_response(const Call& call, const Saved& saved, int status = 200) {
  return json_response(call.query.flag("view")
                           ? state_for(call.club, saved.id, call.query, call.say)
                           : saved_json(saved, call.say),
                       status);
}

Response list(const Call& call) {
  return json_response(
      list_json(list_matches(call.club, match_filter_in(call.query, 1000)), call.say));
}

club::NewPlayer new_player(const Json& player) {
  const bool unnamed = player.is_object() && player.value("name", Json()).is_null();
  club::NewPlayer seated{unnamed ? "" : checked_name(text_in(player, "name"))};
  for (const Json& name : player.value("bowlers", Json::array())) {
    if (!name.is_string() || unnamed) fail("usage.json_text", "bowlers");
    seated.crew.push_back(name);
  }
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
  const Parameters given = fields_in(call, {"rules"}, {"frames", "rounds"});

  if (shootout::Rules::named(given.text("rules")))
    return plan_shootout(call.club, shootout_rules_in(given), players);
  if (players.empty()) fail("usage.json_players");
  return plan_bowling(call.club, bowling_rules_in(given), players);
}

Response create(const Call& call) {
  const Saved saved = start(call.club, planned(call));
  Response response = state_response(call, saved, 201);
  response.headers.emplace_back("Location", "/api/matches/" + saved.id);
  return response;
}

Response show(const Call& call) {
  return json_response(state_for(call.club, call.id, call.query, call.say));
}

std::string device_in(const Json& body, const char* otherwise) {
  constexpr std::size_t longest = 100;
  std::string device = text_in(body, "device", otherwise);
  if (device.size() > longest) fail("too_large.request_key", longest);
  return device;
}

club::Scorer scorer_in(const Json& body) {
  const auto revision = number_in(body, "revision", INT_MIN, INT_MAX);
  if (!revision) fail("usage.json_revision");
  return {*revision, device_in(body, "")};
}

Response enter(const Call& call) {
  const Json body = call.body();
  const Json given = body.value("entry", Json());
  const EntryOrLine entry =
      given.is_object() ? EntryOrLine(entry_in(call.parameters_of(given))) : text_in(body, "entry");
  return state_response(call, club::enter(call.club, call.id, scorer_in(body), entry).saved);
}

Response take_back(const Call& call) {
  club::take_back(call.club, call.id, scorer_in(call.body()));
  return show(call);
}

Response take_over(const Call& call) {
  club::take_over(call.club, call.id, device_in(call.body(), nullptr));
  return show(call);
}

Response again(const Call& call) { return state_response(call, play_again(call.club, call.id)); }

Response remove_match(const Call& call) { return call.changed(delete_match(call.club, call.id)); }

Response events(const Call& call) {
  const Parameters query{{{"view", call.query.flag("view") ? "1" : "0"}}};
  return call.stream(fmt::format("match {} {}", call.id, query.text("view")),
                     [id = call.id, query, say = call.say](club::Club& club) {
                       return state_for(club, id, query, say);
                     });
}

/// The frame holds `balls`, or else those of `seat`.
Response keypad(const Call& call) {
  const Saved saved = find_match(call.club, call.id);
  const auto* lane = std::get_if<BowlingMatch>(&saved.match);
  if (lane == nullptr) fail("bad_entry.bowling_only");
  const int frame = call.query.number("frame", 1, lane->rules().frames()).value_or(1);
  const std::string typed = call.query.text("balls");
  std::vector<std::string> balls;
  for (const std::string_view ball : split(typed, " ")) balls.emplace_back(ball);
  if (const auto seat =
          call.query.number("seat", 0, static_cast<int>(lane->bowlers().size()) - 1)) {
    for (const bowling::Roll& roll : lane->bowlers()[*seat].game.rolls()) {
      if (roll.frame == frame) balls.push_back(written(roll, lane->rules()));
    }
  }
  return json_response(
      frame_keypad(lane->rules(), frame, balls, call.query.number("at", 0, 3).value_or(3)));
}

}  // namespace

Response foresee(const Request& request) {
  return or_refusal(request.language, [&] {
    club::Club no_book("", {});
    const Call call{request, "", {}, Messages(request.language, Surface::page), no_book};
    const Json body = Json::parse(request.body);
    const Json& state = body.at("state");
    const Json& view = state.at("view");
    const Json& seed = view.at("seed");
    std::vector<std::optional<Entry>> entries;
    for (const Json& each : body.at("entries"))
      entries.push_back(each.is_null() ? std::nullopt
                                       : std::optional(entry_in(call.parameters_of(each))));
    const auto stage = number_in(view, "stage", 1, INT_MAX);
    const Saved saved{.match = book::thawed(text_in(seed, "match")),
                      .date = iso_date(text_in(state, "date")),
                      .occasion = {stage ? book::EventPlace{.stage = *stage} : book::Placement(), view.at("league")},
                      .id = state.at("id"),
                      .revision = state.at("revision")};
    const auto board =
        club::foresee({saved, view.at("device"), std::nullopt, seed.at("was_ever_amended")},
                      seed.at("is_amended_last"), entries);
    return json_response(board ? state_with_view(*board, call.say) : Json());
  });
}

std::vector<Route> match_routes() {
  return {
      {"GET", "/api/matches", Access::watcher, Work::reads, list},
      {"POST", "/api/matches", Access::scorer, Work::writes, create},
      {"GET", "/api/matches/{id}", Access::watcher, Work::reads, show},
      {"POST", "/api/matches/{id}/entries", Access::scorer, Work::writes, enter},
      {"POST", "/api/matches/{id}/again", Access::scorer, Work::writes, again},
      {"POST", "/api/matches/{id}/back", Access::scorer, Work::writes, take_back},
      {"POST", "/api/matches/{id}/scorer", Access::scorer, Work::writes, take_over},
      {"POST", "/api/matches/{id}/delete", Access::scorer, Work::writes, remove_match},
      {"GET", "/api/matches/{id}/events", Access::watcher, Work::reads, events},
      {"GET", "/api/matches/{id}/keypad", Access::scorer, Work::reads, keypad},
  };
}

}  // namespace scorebook::api
