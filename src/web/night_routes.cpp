// A night: its ranking, its sheet of totals and its big screen.

#include <algorithm>

#include "club/league_live.hpp"
#include "show/club_json.hpp"
#include "show/findings.hpp"
#include "show/league_documents.hpp"
#include "show/league_tables.hpp"
#include "show/page_json.hpp"
#include "show/view.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

club::LeagueNight league_night_of(const Call& call, const club::NightSheet& sheet) {
  Parameters which;
  if (sheet.night.week > 0) which.options.emplace("week", std::to_string(sheet.night.week));
  return league_night(call.club, sheet.league.name, which, sheet.night.date);
}

Response night_page(const Call& call) {
  const club::NightSheet sheet = night_sheet(call.club, call.query);
  Json page = sheet_json(sheet, call.say);
  if (sheet.league.serial == 0) {
    const club::Night night = club::night(call.club, call.query, sheet.night.date);
    page["document"] = document_json(night_document(night, call.say));
    page["also"] = night.leagues;
    return json_response(page);
  }
  const club::LeagueNight night = league_night_of(call, sheet);
  page["document"] = document_json(night_document(night, call.say));
  page["matches"] = standing_json(night.matches, call.say);
  return json_response(page);
}

Response big_screen(const Call& call) {
  const club::NightSheet sheet = night_sheet(call.club, call.query);
  if (sheet.league.serial == 0) fail("usage.needs", "league");
  const club::LeagueNight night = league_night_of(call, sheet);
  Document document = night_document(night, call.say);
  // A match that is under way would count its unbowled games as lost.
  const bool is_over = std::ranges::all_of(night.matches, &league::TeamMatch::is_complete);
  const Date up_to = days_after(sheet.night.date, is_over ? 0 : -1);
  const Document standings = standings_document(
      standings_of(call.club, night.study, {{{"to", to_text(up_to)}}}), call.say);
  document.tables.resize(night.week > 0 ? 0 : 1);
  if (!standings.tables.empty())
    document.tables.emplace_back(standings.tables.front()).title =
        call.say(is_over ? "league.standings" : "league.standings_before");
  return json_response(
      {{"document", document_json(document)},
       {"matches", night.week > 0 ? standing_json(as_they_stand(call.club, night), call.say)
                                  : Json::array()}});
}

Response type_cell(const Call& call) {
  club::Added added = set_cell(call.club, call.given());
  club::Imported news{.newcomers = added.slips, .twins = added.twins};
  if (added.league) news.leagues.emplace_back(*added.league).incomplete.clear();
  return call.changed(added.change, Json::object(), import_notes(news, call.say));
}

Response night_events(const Call& call) {
  const std::optional<Date> date = call.club.date_in(call.query, "date");
  const std::string rules = club::counted_rules_in(call.query);
  return call.stream(fmt::format("night {} {}", date ? to_text(*date) : "", rules),
                     [date, rules, say = call.say](club::Club& club) {
                       const club::Night night =
                           live_night(club, {{{"rules", rules}}}, date.value_or(club.today()));
                       Json document = night_json(night);
                       document["matches"] = json_list(night.lanes, [&](const book::Saved& lane) {
                         return state_with_view({lane}, say);
                       });
                       return document;
                     });
}

Response add_game(const Call& call) {
  const Json body = call.body();
  try {
    const club::Added added =
        add_games(call.club, fields_in(body, {"rules", "date"}, {"number", "replaces"}),
                  text_in(body, "name"), std::array{text_in(body, "score")});
    Json document = intake_json(added.counts);
    document["total"] = or_null(added.scores.front().total);
    document["change"] = text_or_null(added.change);
    return json_response(document);
  } catch (const club::ScoreConflict& conflict) {
    Json refusal = error_json(conflict.error(), call.say);
    refusal["error"]["recorded"] = or_null(conflict.stored_total);
    return json_response(refusal, kind_of(conflict.error()).http_status);
  }
}

}  // namespace

std::span<const Route> night_routes() {
  static constexpr std::array routes{
      Route{"GET", "/api/night", Role::watcher, Queue::reads, night_page},
      Route{"GET", "/api/night/screen", Role::watcher, Queue::reads, big_screen},
      Route{"GET", "/api/night/events", Role::watcher, Queue::reads, night_events},
      Route{"POST", "/api/night/cell", Role::scorer, Queue::writes, type_cell},
      Route{"POST", "/api/games", Role::scorer, Queue::writes, add_game},
  };
  return routes;
}

}  // namespace scorebook::web
