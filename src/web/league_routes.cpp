// Setting leagues up, and what they post and print.

#include <algorithm>

#include "club/league_play.hpp"
#include "club/league_scores.hpp"
#include "club/leagues.hpp"
#include "show/league_documents.hpp"
#include "show/league_json.hpp"
#include "show/league_words.hpp"
#include "show/page_json.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

Response list_leagues(const Call& call) {
  return json_response({{"leagues", league_names(call.club)}});
}

Response league_setup(const Call& call) {
  return json_response(setup_json(*study_league(call.club, call.query.text("league")), call.say));
}

Response league_document(const Call& call) {
  const Parameters& query = call.query;
  const std::string name = query.text("league");
  const Messages& say = call.say;

  const auto of_week = [&](const auto& sheet, bool is_next) {
    const auto study = study_league(call.club, name);
    return sheet(*study, week_in(*study, query, is_next), say);
  };
  const std::map<std::string_view, std::function<Document()>> kinds{
      {"night",
       [&] {
         return night_document(
             league_night(call.club, name, query, call.club.date_in(query, "date")), say);
       }},
      {"match",
       [&] {
         return working_document(league_match(call.club, name, query.text("team"), query), say);
       }},
      {"standings",
       [&] { return standings_document(league_standings(call.club, name, query), say); }},
      {"draw",
       [&] {
         return draw_document(league_draw(call.club, name, query.values("bowler"), query), true,
                              say);
       }},
      {"sheet", [&] { return of_week(weekly_sheet, false); }},
      {"recap", [&] { return of_week(recap_sheets, true); }},
      {"roster", [&] { return roster_document(league_named(call.club, name), say); }},
      {"schedule", [&] { return schedule_document(*study_league(call.club, name), say); }}};
  const auto names = std::views::keys(kinds);
  one_of(query.text("kind"), "kind", std::vector<std::string_view>(names.begin(), names.end()));
  return document_response(call, kinds.at(query.text("kind"))());
}

Response draw_teams(const Call& call) {
  const club::Draw draw =
      league_draw(call.club, call.query.text("league"), call.query.values("bowler"), call.query);
  Json answer = draw_json(draw, call.say);
  answer["report"] = document_json(draw_document(draw, false, call.say));
  return json_response(answer);
}

Response report(const Call& call, const club::LeagueChanged& changed, Lines notes = {}) {
  append(notes, movement_notes(changed.moved, call.say));
  return call.changed(changed.change, {{"league", changed.league.name}},
                      changed.change.empty() ? Lines() : notes);
}

Response report_roster(const Call& call, const club::RosterChanged& changed) {
  Lines notes = changed.since == league::always ? Lines() : since_in_words(changed, call.say);
  for (const auto& [name, near] : changed.slips)
    notes.push_back(call.say("import.near", name, near));
  return report(call, changed, notes);
}

Response report_schedule(const Call& call, const club::LeagueChanged& changed) {
  return report(call, changed, schedule_in_words(changed.league, call.say));
}

/// A handler of a change to the league that the request names.
template <Response (*change)(const Call&, const std::string& league, const Parameters&)>
Response to_league(const Call& call) {
  const Parameters given = call.given();
  return change(call, given.text("league"), given);
}

Response create_one(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, create_league(call.club, name, given));
}

Response change_rules(const Call& call, const std::string& name, const Parameters& given) {
  const club::LeagueChanged changed = set_rules(call.club, name, given);
  return report(call, changed, since_in_words(changed, call.say));
}

Response change_member(const Call& call, const std::string& name, const Parameters& given) {
  return report_roster(call, set_member(call.club, name, given.text("name"), given));
}

Response paste_roster(const Call& call, const std::string& name, const Parameters& given) {
  ByteSource text(call.say("web.pasted"), given.text("text"));
  return report_roster(call, load_roster(call.club, name, text, given, {}));
}

Response upload_roster(const Call& call) {
  ByteSource file = call.upload();
  return report_roster(call,
                       load_roster(call.club, call.query.text("league"), file, call.query, {}));
}

Response change_schedule(const Call& call, const std::string& name, const Parameters& given) {
  ByteSource text(call.say("web.pasted"), given.text("text"));
  return report_schedule(call, given.has("text") ? load_schedule(call.club, name, text, given, {})
                                                 : make_schedule(call.club, name, given));
}

Response upload_schedule(const Call& call) {
  ByteSource file = call.upload();
  return report_schedule(call,
                         load_schedule(call.club, call.query.text("league"), file, call.query, {}));
}

Response move_in_or_out(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, move_games(call.club, name, given.values("bowler"), given));
}

Response change_points(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, set_points(call.club, name, given.text("team"),
                                 given.value("points").value_or("auto"), given));
}

Response start_season(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, next_season(call.club, name, given.text("name"), given));
}

Response rename_one(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, rename_league(call.club, name, given.text("name"), given));
}

Response delete_one(const Call& call, const std::string& name, const Parameters& /*given*/) {
  return report(call, delete_league(call.club, name));
}

Response start_lane(const Call& call, const std::string& /*name*/, const Parameters& given) {
  std::vector<club::NewPlayer> players;
  for (const std::string& bowler : given.values("bowler")) players.push_back({bowler});
  return json_response({{"id", start(call.club, plan_for_league(call.club, given, players)).id}});
}

}  // namespace

std::span<const Route> league_routes() {
  constexpr auto change = [](std::string_view path, Response (*handle)(const Call&)) {
    return Route{"POST", path, Role::scorer, Queue::writes, handle};
  };
  static constexpr std::array routes{
      Route{"GET", "/api/leagues", Role::watcher, Queue::reads, list_leagues},
      Route{"GET", "/api/league", Role::watcher, Queue::reads, league_setup},
      Route{"GET", "/api/league/document", Role::watcher, Queue::reads, league_document},
      Route{"GET", "/api/league/draw", Role::watcher, Queue::reads, draw_teams},
      Route{"POST", "/api/league/roster-file", Role::scorer, Queue::files, upload_roster},
      Route{"POST", "/api/league/schedule-file", Role::scorer, Queue::files, upload_schedule},
      change("/api/league/create", to_league<create_one>),
      change("/api/league/rules", to_league<change_rules>),
      change("/api/league/member", to_league<change_member>),
      change("/api/league/roster", to_league<paste_roster>),
      change("/api/league/schedule", to_league<change_schedule>),
      change("/api/league/move", to_league<move_in_or_out>),
      change("/api/league/points", to_league<change_points>),
      change("/api/league/next", to_league<start_season>),
      change("/api/league/rename", to_league<rename_one>),
      change("/api/league/delete", to_league<delete_one>),
      change("/api/league/lane", to_league<start_lane>),
  };
  return routes;
}

}  // namespace scorebook::web
