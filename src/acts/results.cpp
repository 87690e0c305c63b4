// The results of a night and of a season.
#include "club/leagues/results.hpp"
#include "acts/readers.hpp"
#include "club/leagues/live.hpp"
#include "club/leagues/money.hpp"
#include "club/nights/night.hpp"
#include "show/documents/league_documents.hpp"
#include "show/documents/season_documents.hpp"
#include "show/documents/side_documents.hpp"
#include "show/json/club.hpp"
#include "show/json/league.hpp"
#include "show/json/money.hpp"
#include "show/json/pages.hpp"
#include "show/json/ways.hpp"
#include "show/text/club_tables.hpp"

namespace scorebook::acts {
namespace {

Outcome bowling_night(const Call& call) {
  club::GameQuery query = game_query_in(call);
  query.dates = {};
  const club::CasualNight found = night(call.club, query, call.date("date"));
  Outcome outcome{night_json(found)};
  if (!found.rows.empty()) outcome.drawing = draw_night(found, call.style);
  if (!found.leagues.empty())
    outcome.notes = {call.say("league.also_bowled", join(found.leagues, ", "))};
  if (found.rows.empty() && found.leagues.empty())
    outcome.notes = {call.say("stats.none", query.rules_name())};
  return outcome;
}

Outcome show_night(const Call& call) {
  const club::LeagueNight night =
      league_night(call.club, league_results(call.club, call.text("league")), night_in(call));
  return call.format.empty() ? Outcome{night_json(night)}
                             : call.show(night_document(night, call.say));
}

Outcome show_match(const Call& call) {
  const auto json_of = [](const club::LeagueNight& night) { return working_json(night); };
  return call.show(league_match(call.club, call.text("league"), call.text("team"), night_in(call)),
                   json_of, working_document);
}

club::Standings standings_in(const Call& call) {
  return standings_of(league_results(call.club, call.text("league")), period_in(call));
}

Outcome league_standings(const Call& call) {
  return call.show(standings_in(call), standings_json, standings_document);
}

Outcome league_awards(const Call& call) {
  return call.show(standings_in(call), awards_json, awards_document);
}

Outcome league_sheet(const Call& call) {
  const auto results = league_results(call.club, call.text("league"));
  const league::League& league = results->league;
  std::optional<club::Accounts> arrears;
  if (call.may_see_money(league) && league.terms.rules_on(league::end_of_time).sheet_has_arrears)
    arrears = accounts_of(call.club, league.name);
  return call.show(weekly_sheet(results, week_or_current(*results, call.number("week"), false),
                                arrears, call.say));
}

Outcome league_recap(const Call& call) {
  const auto results = league_results(call.club, call.text("league"));
  return call.show(
      recap_sheets(*results, week_or_current(*results, call.number("week"), true), call.say));
}

club::NightSheet sheet_in(const Call& call) {
  return night_sheet(call.club, {call.text("league"), call.number("week")}, bowling_rules_in(call),
                     call.date("date"));
}

Outcome night_page(const Call& call) {
  const club::NightSheet sheet = sheet_in(call);
  Json page = sheet_json(sheet, call.say);
  if (sheet.league.serial == 0) {
    const club::CasualNight night = club::night(call.club, game_query_in(call), sheet.night.date);
    page["document"] = document_json(night_document(night, call.say));
    page["also"] = night.leagues;
    return {std::move(page)};
  }
  const club::LeagueNight night = league_night(call.club, sheet.results, sheet.night.ref());
  const club::NightLineup lineup = lineup_on(*night.results, sheet.night.ref());
  const league::League& league = night.results->league;
  extend(page,
         {{"document", document_json(night_document(night, call.say))},
          {"matches", standing_json(night.matches, call.say)},
          {"has_money", league.keeps_money() && call.may_see_money(league)},
          {"by_game", document_json({"", night.teams.size() < 2
                                             ? std::vector<Table>()
                                             : std::vector{teams_by_game_table(night, call.say)}})},
          {"kind", league.terms.kind_on(sheet.night.date)},
          {"kinds", json_list(league.terms.kinds(), [](const auto& kind) { return kind.first; })},
          {"has_sides", !league.sides.empty()},
          {"teams", lineup_json(lineup)["teams"]},
          {"lineup", document_json(lineup_document(lineup, false, call.say))}});

  return {std::move(page)};
}

Outcome big_screen(const Call& call) {
  const club::NightSheet sheet = sheet_in(call);
  const club::LeagueNight night = league_night(call.club, sheet.results, sheet.night.ref());
  Document document = night_document(night, call.say);
  const bool is_over = std::ranges::all_of(night.matches, &league::TeamMatch::is_complete);
  const Date up_to = days_after(sheet.night.date, is_over ? 0 : -1);
  const Document standings =
      standings_document(standings_of(night.results, {{.to = up_to}}), call.say);
  const std::size_t own_tables = night.teams.empty() ? 1 : 2;
  document.tables.resize(night.week ? 0 : own_tables);
  const league::League& league = night.results->league;
  const std::vector<std::string> divisions =
      league.is_scheduled() ? league.division_names() : Lines{""};
  for (std::size_t i = 0; i < std::min(divisions.size(), standings.tables.size()); ++i)
    document.tables.emplace_back(standings.tables[i]).title = trim(
        call.say(is_over ? "league.standings" : "league.standings_before") + ' ' + divisions[i]);
  const auto results = decide_sides(night.results->averages, sheet.night.ref());
  Json sides = sides_json(league, results);
  extend(sides, document_json(sides_document(league, sheet.night.ref(), results, true, call.say)));
  return {{{"document", document_json(document)},
           {"sides", std::move(sides)},
           {"matches", night.week ? standing_json(as_they_stand(call.club, night), call.say)
                                  : Json::array()}}};
}

}  // namespace

std::vector<Act> result_acts() {
  const Fields week{week_field()};
  const Fields night{week_field(), date("date", "only_date")};
  return {
      {"bowling night", "[DATE+]", bowling_fields() + handicap_fields(), Act::watched,
       bowling_night, "2026-03-05"},
      {"league night", "LEAGUE [DATE+]", Fields{week_field(), app_field()}, Act::watched,
       show_night, "Thursday --format chat", posted_formats},
      {"league match", "LEAGUE TEAM", night, Act::watched, show_match, "Thursday Aces --week 3",
       document_formats},
      {"league standings", "LEAGUE", period_fields() + Fields{app_field()}, Act::watched,
       league_standings, "Thursday --from 2026-01-01 --to 2026-03-31", posted_formats},
      {"league sheet", "LEAGUE", week, Act::watched, league_sheet, "Thursday -o sheet.html",
       document_formats},
      {"league recap", "LEAGUE", week, Act::watched, league_recap, "Thursday -o recaps.html",
       document_formats},
      {"league awards", "LEAGUE", period_fields(), Act::watched, league_awards, "Thursday",
       document_formats},
      for_pages("view night", night + bowling_fields() + Fields{text("league")}, Act::watched,
                night_page, "A night's grid, teams, results and lanes."),
      for_pages("view screen", night + Fields{text("league").needed()}, Act::watched, big_screen,
                "A league's night for the big screen."),
  };
}

}  // namespace scorebook::acts
