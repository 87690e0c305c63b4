// Setting leagues up, and what they post and print.

#include <algorithm>

#include "base/values.hpp"

#include "api/call.hpp"
#include "show/documents/league_documents.hpp"
#include "show/json/league.hpp"
#include "show/json/pages.hpp"
#include "show/words/league.hpp"

namespace scorebook::api {
namespace {

Response list_leagues(const Call& call) {
  return json_response({{"leagues", league_names(call.club)}});
}

Response league_setup(const Call& call) {
  return json_response(setup_json(*league_results(call.club, call.query.text("league")), call.say));
}

Response league_document(const Call& call) {
  const Parameters& query = call.query;
  const std::string name = query.text("league");
  const Messages& say = call.say;

  const auto of_week = [&](const auto& sheet, bool is_next) {
    const auto results = league_results(call.club, name);
    return sheet(*results, week_or_current(*results, week_in(query), is_next), say);
  };
  const std::map<std::string_view, std::function<Document()>> kinds{
      {"night",
       [&] {
         return night_document(league_night(call.club, name, night_in(query, query.date("date"))),
                               say);
       }},
      {"match",
       [&] {
         return working_document(
             league_match(call.club, name, query.text("team"), night_in(query, query.date("date"))),
             say);
       }},
      {"standings",
       [&] {
         return standings_document(
             standings_of(league_results(call.club, name), period_query_in(query)), say);
       }},
      {"draw",
       [&] {
         return draw_document(
             league_draw(call.club, name, draw_request_in(query, query.values("bowler"))), true,
             say);
       }},
      {"sheet", [&] { return of_week(weekly_sheet, false); }},
      {"recap", [&] { return of_week(recap_sheets, true); }},
      {"roster", [&] { return roster_document(league_named(call.club, name), say); }},
      {"schedule", [&] { return schedule_document(*league_results(call.club, name), say); }}};
  const auto names = std::views::keys(kinds);
  one_of(query.text("kind"), "kind", std::vector<std::string_view>(names.begin(), names.end()));
  return document_response(call, kinds.at(query.text("kind"))());
}

Response draw_teams(const Call& call) {
  const club::Draw draw = league_draw(call.club, call.query.text("league"),
                                      draw_request_in(call.query, call.query.values("bowler")));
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

Response create_one(const Call& call, const std::string& /*name*/, const Parameters& given) {
  return report(call, create_league(call.club, given.proper_name("league"), rules_in(given)));
}

Response change_rules(const Call& call, const std::string& name, const Parameters& given) {
  const auto changed = set_rules(call.club, name, rules_in(given), given.date("from"));
  return report(call, changed, since_in_words(changed, call.say));
}

Response change_member(const Call& call, const std::string& name, const Parameters& given) {
  return report_roster(
      call, set_member(call.club, name, member_edit_in(given, given.proper_name("name"))));
}

Response add_guests(const Call& call, const std::string& name, const Parameters& /*given*/) {
  return report(call, admit_guests(call.club, name, guests_in(call.items("guests"))));
}

Response read_roster(const Call& call, ByteSource file, const Parameters& given) {
  return report_roster(call, load_roster(call.club, given.text("league"),
                                         {file, overrides_in(given)}, given.date("from")));
}

Response paste_roster(const Call& call, const std::string& /*name*/, const Parameters& given) {
  return read_roster(call, {call.say("web.pasted"), given.text("text")}, given);
}

Response upload_roster(const Call& call) { return read_roster(call, call.upload(), call.query); }

Response read_schedule(const Call& call, ByteSource file, const Parameters& given) {
  return report_schedule(call, load_schedule(call.club, given.text("league"),
                                             {file, overrides_in(given)}, given.date_order()));
}

Response change_schedule(const Call& call, const std::string& name, const Parameters& given) {
  if (given.has("text"))
    return read_schedule(call, {call.say("web.pasted"), given.text("text")}, given);
  return report_schedule(call, make_schedule(call.club, name, calendar_in(given)));
}

Response upload_schedule(const Call& call) {
  return read_schedule(call, call.upload(), call.query);
}

Response change_week(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, set_week(call.club, name, week_edit_in(given, call.items("matches"))));
}

Response move_in_or_out(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, move_games(call.club, name, game_move_in(given, given.values("bowler"))));
}

Response change_points(const Call& call, const std::string& name, const Parameters& given) {
  std::vector<Parameters> teams = call.items("teams");
  if (teams.empty()) teams.push_back(given);
  return report(call, set_points(call.club, name, rulings_in(given, teams)));
}

Response start_season(const Call& call, const std::string& name, const Parameters& given) {
  return report(call,
                next_season(call.club, name, given.proper_name("name"), period_query_in(given)));
}

Response rename_one(const Call& call, const std::string& name, const Parameters& given) {
  return report(call,
                rename_league(call.club, name, given.proper_name("name"), given.value("team")));
}

Response delete_one(const Call& call, const std::string& name, const Parameters& /*given*/) {
  return report(call, delete_league(call.club, name));
}

Response start_lane(const Call& call, const std::string& /*name*/, const Parameters& given) {
  std::vector<club::NewPlayer> players;
  for (const std::string& bowler : given.values("bowler")) players.push_back({bowler});
  const auto lane = league_lane_in(given, std::move(players));
  return json_response(
      {{"id", start_for_league(call.club, lane, guests_in(call.items("guests"))).id}});
}

/// The route of a change to the league that the body names. `list` is the body's list of objects.
Route change(std::string_view path,
             Response (*handle)(const Call&, const std::string& league, const Parameters&),
             const char* list = "") {
  return {"POST", path, Role::scorer, Work::writes, [=](const Call& call) {
            const Parameters given = call.given(list);
            return handle(call, given.text("league"), given);
          }};
}

}  // namespace

std::vector<Route> league_routes() {
  return {
      {"GET", "/api/leagues", Role::watcher, Work::reads, list_leagues},
      {"GET", "/api/league", Role::watcher, Work::reads, league_setup},
      {"GET", "/api/league/document", Role::watcher, Work::reads, league_document},
      {"GET", "/api/league/draw", Role::watcher, Work::reads, draw_teams},
      {"POST", "/api/league/roster-file", Role::scorer, Work::files, upload_roster},
      {"POST", "/api/league/schedule-file", Role::scorer, Work::files, upload_schedule},
      change("/api/league/create", create_one),
      change("/api/league/rules", change_rules),
      change("/api/league/member", change_member),
      change("/api/league/roster", paste_roster),
      change("/api/league/schedule", change_schedule),
      change("/api/league/move", move_in_or_out),
      change("/api/league/points", change_points, "teams"),
      change("/api/league/week", change_week, "matches"),
      change("/api/league/guests", add_guests, "guests"),
      change("/api/league/next", start_season),
      change("/api/league/rename", rename_one),
      change("/api/league/delete", delete_one),
      change("/api/league/lane", start_lane, "guests"),
  };
}

}  // namespace scorebook::api
