// Setting leagues up, and what they post and print.

#include <algorithm>

#include "base/values.hpp"

#include "api/league_calls.hpp"
#include "club/leagues/seasons.hpp"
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
  const auto results = league_results(call.club, call.query.text("league"));
  return json_response(setup_json(*results, may_see_money(call, results->league), call.say));
}

club::DrawRequest draw_asked_for(const Call& call, const Parameters& given) {
  return draw_request_in(given, given.values("bowler"), drawn_team_names(call.say));
}

Response league_document(const Call& call) {
  const Parameters& query = call.query;
  const std::string name = query.text("league");
  const Messages& say = call.say;

  const auto of_week = [&](bool is_next) {
    const auto results = league_results(call.club, name);
    const league::WeekResult& week = week_or_current(*results, week_in(query), is_next);
    return is_next ? recap_sheets(*results, week, say)
                   : weekly_sheet(results, week,
                                  may_see_money(call, results->league)
                                      ? accounts_for_sheet(call.club, results->league)
                                      : std::nullopt,
                                  say);
  };
  Documents kinds{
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
         return lineup_document(draw_lineup(call.club, name, draw_asked_for(call, query)), true,
                                say);
       }},
      {"lineup",
       [&] {
         return lineup_document(
             lineup_on(*league_results(call.club, name), night_or_today_in(query)),
             query.has("format") || query.flag("form"), say);
       }},
      {"sheet", [&] { return of_week(false); }},
      {"recap", [&] { return of_week(true); }},
      {"roster", [&] { return roster_document(league_named(call.club, name), say); }},
      {"schedule", [&] { return schedule_document(*league_results(call.club, name), say); }}};
  kinds.merge(money_documents(call));
  return document_response(call, kinds);
}

Response draw_teams(const Call& call) {
  const club::NightLineup draw =
      draw_lineup(call.club, call.query.text("league"), draw_asked_for(call, call.query));
  Json answer = lineup_json(draw);
  answer["report"] = document_json(lineup_document(draw, false, call.say));
  return json_response(answer);
}

Response report_roster(const Call& call, const club::RosterChanged& changed) {
  Lines notes = changed.since == league::always ? Lines() : since_in_words(changed, call.say);
  append(notes, slip_notes(changed.slips, call.say));
  return report(call, changed, notes);
}

Response report_schedule(const Call& call, const club::LeagueChanged& changed) {
  return report(call, changed, schedule_in_words(changed.league, call.say));
}

/// What a list would make of the league, and its names that may be slips.
Response trial_response(const Call& call, const club::LeagueChanged& changed,
                        const Document& document, std::vector<club::Newcomer> slips, Lines notes) {
  std::ranges::copy(changed.team_slips, std::back_inserter(slips));
  append(notes, movement_notes(changed.moved, call.say));
  return json_response(trial_json(document, notes, slips));
}

Response report_lineup(const Call& call, const club::LineupChanged& changed) {
  return report(call, changed, lineup_notes(changed, call.say));
}

Response keep_teams(const Call& call, const std::string& name, const Parameters& given) {
  return report_lineup(call, keep_draw(call.club, name, draw_asked_for(call, given)));
}

Response paste_lineup(const Call& call, const std::string& name, const Parameters& given) {
  ByteSource text(call.say("web.pasted"), given.text("text"));
  return report_lineup(
      call, load_lineup(call.club, name, night_or_today_in(given), {text, overrides_in(given)}));
}

Response place_bowler(const Call& call, const std::string& name, const Parameters& given) {
  return report_lineup(
      call, move_bowler(call.club, name, lineup_move_in(given, given.proper_name("bowler"))));
}

Response postpone(const Call& call, const std::string& name, const Parameters& given) {
  const auto to = given.date("to");
  if (!to) fail("usage.needs", "to");
  return report(call, postpone_match(call.club, name, given.text("team"),
                                     given.needed_number("week", 1, league::max_weeks), *to));
}

Response create_one(const Call& call, const std::string& /*name*/, const Parameters& given) {
  return report(call, create_league(call.club, given.proper_name("league"), rules_in(given)));
}

Response change_rules(const Call& call, const std::string& name, const Parameters& given) {
  const auto changed = set_rules(call.club, name, rules_in(given), given.date("from"));
  return report(call, changed, since_in_words(changed, call.say));
}

Response change_member(const Call& call, const std::string& name, const Parameters& given) {
  const club::MemberEdit edit = member_edit_in(given, given.proper_name("name"));
  return report_roster(call, set_member(call.club, name, edit));
}

Response add_guests(const Call& call, const std::string& name, const Parameters& /*given*/) {
  return report(call, admit_guests(call.club, name, guests_in(call.items("guests"))));
}

Response read_roster(const Call& call, ByteSource file, const Parameters& given) {
  const auto load = [&] {
    return load_roster(call.club, given.text("league"), {file, overrides_in(given)},
                       given.date("from"));
  };
  if (!given.flag("dry-run")) return report_roster(call, load());
  club::RosterChanged changed;
  call.club.book.rehearse([&] { changed = load(); });
  return trial_response(call, changed, roster_document(changed.league, call.say), changed.slips,
                        {call.say("league.roster_would", changed.added, changed.changed)});
}

Response paste_roster(const Call& call, const std::string& /*name*/, const Parameters& given) {
  return read_roster(call, {call.say("web.pasted"), given.text("text")}, given);
}

Response upload_roster(const Call& call) { return read_roster(call, call.upload(), call.query); }

Response read_schedule(const Call& call, ByteSource file, const Parameters& given) {
  const auto load = [&] {
    return load_schedule(call.club, given.text("league"), {file, overrides_in(given)},
                         given.date_order());
  };
  if (!given.flag("dry-run")) return report_schedule(call, load());
  club::LeagueChanged changed;
  call.club.book.rehearse([&] { changed = load(); });
  return trial_response(call, changed,
                        schedule_document(club::LeagueResults(changed.league), call.say), {},
                        schedule_in_words(changed.league, call.say));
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
  const auto changed = next_season(call.club, name, given.proper_name("name"),
                                   period_query_in(given), !given.flag("without-money"));
  return report(call, changed,
                changed.league.link.brings_money ? Lines{call.say("money.carried")} : Lines());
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

}  // namespace

Response report(const Call& call, const club::LeagueChanged& changed, Lines notes) {
  append(notes, slip_notes(changed.team_slips, call.say));
  append(notes, movement_notes(changed.moved, call.say));
  return call.changed(changed.change, {{"league", changed.league.name}},
                      changed.change.empty() ? Lines() : notes);
}

std::vector<Route> league_routes() {
  return {
      {"GET", "/api/leagues", Access::watcher, Work::reads, list_leagues},
      {"GET", "/api/league", Access::watcher, Work::reads, league_setup},
      {"GET", "/api/league/document", Access::watcher, Work::reads, league_document},
      {"GET", "/api/league/draw", Access::watcher, Work::reads, draw_teams},
      {"POST", "/api/league/roster-file", Access::scorer, Work::files, upload_roster},
      {"POST", "/api/league/schedule-file", Access::scorer, Work::files, upload_schedule},
      change("/api/league/create", create_one),
      change("/api/league/rules", change_rules),
      change("/api/league/member", change_member),
      change("/api/league/roster", paste_roster),
      change("/api/league/schedule", change_schedule),
      change("/api/league/move", move_in_or_out),
      change("/api/league/points", change_points, "teams"),
      change("/api/league/week", change_week, "matches"),
      change("/api/league/guests", add_guests, "guests"),
      change("/api/league/draw", keep_teams),
      change("/api/league/lineup", paste_lineup),
      change("/api/league/place", place_bowler),
      change("/api/league/postpone", postpone),
      change("/api/league/next", start_season),
      change("/api/league/rename", rename_one),
      change("/api/league/delete", delete_one),
      change("/api/league/lane", start_lane, "guests"),
  };
}

}  // namespace scorebook::api
