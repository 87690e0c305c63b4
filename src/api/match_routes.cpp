// Starting, scoring and watching matches.
#include <climits>

#include "api/routes.hpp"
#include "base/values.hpp"
#include "base/words.hpp"
#include "club/nights/night.hpp"
#include "club/safekeeping.hpp"
#include "club/scoring/matches.hpp"
#include "play/names.hpp"
#include "show/documents/coaching.hpp"
#include "show/json/club.hpp"
#include "show/json/view.hpp"
#include "show/words/history.hpp"

namespace scorebook::api {
namespace {

using acts::Fields;
using acts::Given;
using book::Saved;

Fields entry_fields() {
  using acts::text;
  constexpr std::array<std::string_view, 16> names{
      "balls", "goal", "miss", "saved",    "retake", "undo",     "join",    "fix",
      "up",    "out",  "name", "handicap", "squad",  "sent_off", "injured", "keeper"};
  return {acts::choice("act", names).needed(),
          acts::number("seat", 0, max_players - 1),
          acts::number("frame", 1, 10),
          acts::handicap_field(),
          text("balls").many(),
          text("name"),
          text("taker"),
          text("player"),
          text("players").many(),
          text("replacement")};
}

Entry entry_in(const Given& given) {
  const std::string act = given.text("act");
  const std::string balls = join(given.values("balls"), " ");
  const auto needed = [&](std::string_view name) {
    given.need(name);
    return *given.number(name);
  };
  const auto side = [&] { return whole_number(std::to_string(needed("seat")), "seat", 0, 1); };
  if (act == "balls") return entry::Balls{balls};
  if (act == "retake") return entry::Retake{};
  if (act == "undo") return entry::Undo{};
  if (act == "join") return entry::Join{given.proper_name("name"), given.number("handicap")};
  if (act == "fix") return entry::Fix{needed("seat"), needed("frame"), balls};
  if (act == "up") return entry::Call{needed("seat")};
  if (act == "name") return entry::Name{needed("seat"), given.proper_name("name")};
  if (act == "handicap") return entry::Handicap{needed("seat"), given.number("handicap")};
  if (act == "squad")
    return entry::Squad{side(), players_listed(join(given.values("players"), ";"))};
  if (act == "keeper")
    return entry::Keeper{side(), given.text("player"), given.proper_name("replacement")};
  if (act == "out" && !given.has("player")) return entry::Leave{needed("seat")};
  const auto kind = Incident::Kind(one_of(act, "act", incident_names));
  if (is_among(act, "out sent_off injured")) return entry::Out{side(), given.text("player"), kind};
  return entry::Kick{kind, given.text("taker"),
                     given.has("seat") ? std::optional(side()) : std::nullopt};
}

Json state_for(club::Club& club, std::string_view id, const Given& given, const Messages& say) {
  return given.flag("view") ? state_with_view(scoreboard_of(club, id, given.flag("follow")), say)
                            : saved_json(find_match(club, id), say);
}

Response state_response(const Call& call, const Saved& saved, int status = 200) {
  return json_response(call.flag("view")
                           ? state_with_view(scoreboard_of(call.club, saved), call.say)
                           : saved_json(saved, call.say),
                       status);
}

Response list(const Call& call) {
  return json_response(list_json(list_matches(call.club, match_filter_in(call)), call.say));
}

Response create(const Call& call) {
  std::vector<club::NewPlayer> players;
  for (const Given& each : call.items("players"))
    players.push_back({each.has("name") || each.has("bowlers") ? each.proper_name("name") : "",
                       each.number("handicap"), each.has("handicap") && !each.value("handicap"),
                       each.values("bowlers")});
  const bool kicks = static_cast<bool>(shootout::Rules::named(call.text("rules")));
  if (!kicks && players.empty()) call.need("players");
  const Saved saved =
      start(call.club, kicks ? plan_shootout(call.club, shootout_rules_in(call), players)
                             : plan_bowling(call.club, bowling_rules_in(call), players));
  Response response = state_response(call, saved, 201);
  response.headers.emplace_back("Location", "/api/matches/" + saved.id);
  return response;
}

Response show(const Call& call) {
  return json_response(state_for(call.club, call.text("id"), call, call.say));
}

std::string device_in(const Call& call) {
  constexpr std::size_t longest = 100;
  if (call.text("device").size() > longest) fail("too_large.request_key", longest);
  return call.text("device");
}

Response enter(const Call& call) {
  const std::vector<Given> act = call.items("entry");
  const EntryOrLine entry = act.empty() ? call.text("entry") : EntryOrLine(entry_in(act[0]));
  const club::Scorer scorer{*call.number("revision"), device_in(call)};
  return state_response(call, club::enter(call.club, call.text("id"), scorer, entry).saved);
}

Response take_back(const Call& call) {
  club::take_back(call.club, call.text("id"), {*call.number("revision"), device_in(call)});
  return show(call);
}

Response take_over(const Call& call) {
  club::take_over(call.club, call.text("id"), device_in(call));
  return show(call);
}

Response again(const Call& call) {
  return state_response(call, play_again(call.club, call.text("id")));
}

Response remove_match(const Call& call) {
  const std::string change = delete_match(call.club, call.text("id"));
  return json_response(
      {{"change", change}, {"summary", summary_of(change_with_id(call.club, change), call.say)}});
}

/// A subscription to a view, in the call's language.
Response stream(const Call& call, const std::string& topic,
                const std::function<Json(club::Club&)>& view) {
  const std::string language = call.say.language() == Language::korean ? " ko" : " en";
  return {.type = "text/event-stream",
          .stream = Stream{topic + language, [view](club::Club& own) { return dump(view(own)); }}};
}

Response events(const Call& call) {
  return stream(call, fmt::format("match {} {}", call.text("id"), call.flag("view")),
                [given = static_cast<const Given&>(call), say = call.say](club::Club& club) {
                  return state_for(club, given.text("id"), given, say);
                });
}

Response night_events(const Call& call) {
  const std::optional<Date> date = call.date("date");
  const club::GameQuery games{game_query_in(call).rules};
  return stream(call, fmt::format("night {} {}", date ? to_text(*date) : "", games.rules_name()),
                [date, games, say = call.say](club::Club& club) {
                  const club::CasualNight night =
                      live_night(club, games, date.value_or(club.today()));
                  Json document = night_json(night);
                  document["matches"] = json_list(
                      night.lanes, [&](const Saved& lane) { return state_with_view({lane}, say); });
                  return document;
                });
}

/// The frame holds `balls`, or else those of `seat`.
Response keypad(const Call& call) {
  const Saved saved = find_match(call.club, call.text("id"));
  const auto* lane = std::get_if<BowlingMatch>(&saved.match);
  if (lane == nullptr) fail("bad_entry.bowling_only");
  const int frame = std::min(call.number("frame").value_or(1), lane->rules().frames());
  std::vector<std::string> balls = call.values("balls");
  if (const auto seat = call.number("seat"); seat && *seat < std::ssize(lane->bowlers())) {
    for (const bowling::Roll& roll : lane->bowlers()[*seat].game.rolls()) {
      if (roll.frame == frame) balls.push_back(written(roll, lane->rules()));
    }
  }
  return json_response(frame_keypad(lane->rules(), frame, balls, call.number("at").value_or(3)));
}

Response odds(const Call& call) {
  const Saved saved = find_match(call.club, call.text("id"));
  if (!is_open_race(saved.match)) return json_response({{"chances", Lines()}, {"basis", Lines()}});
  const auto& lane = std::get<BowlingMatch>(saved.match);
  const club::Forecast forecast = forecast_for(call.club, lane);
  return json_response(
      {{"chances", chances_for_board(forecast)}, {"basis", basis_lines(lane, forecast, call.say)}});
}

/// `request` is a method and what follows `/api/`.
Route route(std::string_view request, Access needs, Fields fields, Response (*handle)(const Call&),
            std::string about, bool is_for_pages = false) {
  const auto words = split(request, " ");
  if (contains(request, "{id}")) fields.push_back(acts::text("id").needed());
  for (acts::Field& field : fields) field.help.clear();
  return {words[0],
          "/api/" + std::string(words[1]),
          needs,
          words[0] == "GET" ? Work::reads : Work::writes,
          std::move(fields),
          [handle](Call& call, const Request&) { return handle(call); },
          std::move(about),
          is_for_pages};
}

}  // namespace

Response foresee(const Request& request) {
  return or_refusal(request.language, [&] {
    const Json body = Json::parse(request.body);
    const Json& state = body.at("state");
    const Json& view = state.at("view");
    const Json& seed = view.at("seed");
    std::vector<std::optional<Entry>> entries;
    for (const Json& each : body.at("entries")) {
      Given given{entry_fields(), Surface::page};
      if (!each.is_null()) given.take(each);
      entries.push_back(each.is_null() ? std::nullopt : std::optional(entry_in(given)));
    }
    book::Placement place;
    if (view.at("stage").is_number()) place = book::EventPlace{.stage = view.at("stage")};
    const Saved saved{.match = book::thawed(seed.at("match").get<std::string>()),
                      .date = iso_date(state.at("date").get<std::string>()),
                      .occasion = {place, view.at("league")},
                      .id = state.at("id"),
                      .revision = state.at("revision")};
    const auto board =
        club::foresee({saved, view.at("device"), std::nullopt, seed.at("was_ever_amended")},
                      seed.at("is_amended_last"), entries);
    return json_response(board ? state_with_view(*board, Messages(request.language, Surface::page))
                               : Json());
  });
}

std::vector<Route> match_routes() {
  using enum Access;
  using acts::flag, acts::number, acts::text;
  const acts::Field view = flag("view");
  const Fields player{text("name"), acts::handicap_field().or_word("auto"), text("bowlers").many()};
  const Fields scoring{number("revision", INT_MIN, INT_MAX).needed(), text("device"), view};
  acts::Field entry = text("entry").needed();
  entry.items = entry_fields();
  return {
      route("GET matches", watcher, acts::match_filter_fields(1000), list,
            "List matches, newest first. `live` leaves out games that were typed or imported."),
      route("POST matches", scorer,
            {text("rules"), number("frames", 1, 10), number("rounds", 1, 1000),
             acts::list("players", player), view},
            create, "Start a match. A player with `bowlers` is a Baker team of them."),
      route("GET matches/{id}", watcher, {view, flag("follow")}, show, "Get a match."),
      route("POST matches/{id}/entries", scorer, scoring + Fields{entry}, enter,
            "Make an entry: a line as typed in `play`, or an act. The first `device` to score a "
            "match keeps it, and another gets 409. So does a stale `revision`."),
      route("POST matches/{id}/again", scorer, {view}, again,
            "Start the same players' next game, or get it if it has been started."),
      route("GET matches/{id}/events", watcher, {view}, events, "Follow a match."),
      route(
          "GET night/events", watcher, {acts::bowling_fields()[0], acts::date("date")},
          night_events,
          "Follow a night: its ranking as in `bowling night`, and its last 60 lanes as `matches`."),
      route("POST matches/{id}/back", scorer, scoring, take_back, "Undo the last entry.", true),
      route("POST matches/{id}/scorer", scorer, {text("device").needed(), view}, take_over,
            "Let this device keep the score.", true),
      route("POST matches/{id}/delete", scorer, {}, remove_match, "Delete a match.", true),
      route("GET matches/{id}/odds", watcher, {}, odds, "Each bowler's chance to win.", true),
      route("GET matches/{id}/keypad", scorer,
            {number("frame", 1, 10), text("balls").many(), number("seat", 0, max_players - 1),
             number("at", 0, 3)},
            keypad, "A frame that is being corrected, and the keys for one of its balls.", true),
  };
}

}  // namespace scorebook::api
