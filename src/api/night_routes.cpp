// A night: its ranking, its sheet of totals and its big screen.

#include <algorithm>

#include "api/league_calls.hpp"
#include "club/leagues/live.hpp"
#include "club/nights/typed_games.hpp"
#include "show/documents/league_documents.hpp"
#include "show/documents/league_tables.hpp"
#include "show/json/club.hpp"
#include "show/json/league.hpp"
#include "show/json/pages.hpp"
#include "show/json/view.hpp"
#include "show/words/findings.hpp"

namespace scorebook::api {
namespace {

club::LeagueNight league_night_of(const Call& call, const club::NightSheet& sheet) {
  return league_night(call.club, sheet.league.name,
                      league::night_ref(sheet.night.date, sheet.night.week));
}

club::NightSheet sheet_asked_for(const Call& call) {
  return night_sheet(
      call.club, {call.query.text("league"), week_in(call.query)}, bowling_rules_in(call.query),
      call.query.date("date"));
}

Response night_page(const Call& call) {
  const club::NightSheet sheet = sheet_asked_for(call);
  Json page = sheet_json(sheet, call.say);
  if (sheet.league.serial == 0) {
    const club::CasualNight night =
        club::night(call.club, game_query_in(call.query), sheet.night.date);
    page["document"] = document_json(night_document(night, call.say));
    page["also"] = night.leagues;
    return json_response(page);
  }
  const club::LeagueNight night = league_night_of(call, sheet);
  page["document"] = document_json(night_document(night, call.say));
  page["matches"] = standing_json(night.matches, call.say);
  const club::NightLineup lineup =
      lineup_on(*night.results, league::night_ref(sheet.night.date, sheet.night.week));
  page["has_money"] =
      night.results->league.keeps_money() && may_see_money(call, night.results->league);
  page["teams"] = lineup_json(lineup)["teams"];
  page["lineup"] = document_json(lineup_document(lineup, false, call.say));
  return json_response(page);
}

Response big_screen(const Call& call) {
  const club::NightSheet sheet = sheet_asked_for(call);
  if (sheet.league.serial == 0) fail("usage.needs", "league");
  const club::LeagueNight night = league_night_of(call, sheet);
  Document document = night_document(night, call.say);

  const bool is_over = std::ranges::all_of(night.matches, &league::TeamMatch::is_complete);
  const Date up_to = days_after(sheet.night.date, is_over ? 0 : -1);
  const Document standings =
      standings_document(standings_of(night.results, {{.to = up_to}}), call.say);
  document.tables.resize(night.week ? 0 : 1);
  if (!standings.tables.empty())
    document.tables.emplace_back(standings.tables.front()).title =
        call.say(is_over ? "league.standings" : "league.standings_before");
  return json_response(
      {{"document", document_json(document)},
       {"matches",
        night.week ? standing_json(as_they_stand(call.club, night), call.say) : Json::array()}});
}

Response type_cells(const Call& call) {
  const Parameters given = call.given("cells");
  const std::vector<Parameters> cells = call.items("cells");
  // Each cell asks its own question.
  call.club.consent = club::Consent::given;
  club::Added added =
      set_cells(call.club, cell_edits_in(given, cells.empty() ? std::vector{given} : cells));
  club::Imported news{.newcomers = added.slips};
  if (added.league) news.leagues.emplace_back(*added.league).incomplete.clear();
  return call.changed(added.change, Json::object(), import_notes(news, call.say));
}

Response night_events(const Call& call) {
  const std::optional<Date> date = call.query.date("date");
  const club::GameQuery games{game_query_in(call.query).rules};
  return call.stream(
      fmt::format("night {} {}", date ? to_text(*date) : "", games.rules_name()),
      [date, games, say = call.say](club::Club& club) {
        const club::CasualNight night = live_night(club, games, date.value_or(club.today()));
        Json document = night_json(night);
        document["matches"] = json_list(
            night.lanes, [&](const book::Saved& lane) { return state_with_view({lane}, say); });
        return document;
      });
}


}  // namespace

std::vector<Route> night_routes() {
  return {
      {"GET", "/api/night", Access::watcher, Work::reads, night_page},
      {"GET", "/api/night/screen", Access::watcher, Work::reads, big_screen},
      {"GET", "/api/night/events", Access::watcher, Work::reads, night_events},
      {"POST", "/api/night/cell", Access::scorer, Work::writes, type_cells},
  };
}

}  // namespace scorebook::api
