// Events: setting one up, its stages' pages, and what it posts and prints.
#include <algorithm>

#include "api/call.hpp"
#include "club/events/matches.hpp"
#include "club/events/scores.hpp"
#include "requests/events.hpp"
#include "requests/games.hpp"
#include "requests/money.hpp"
#include "show/documents/event_documents.hpp"
#include "show/json/event.hpp"
#include "show/json/pages.hpp"
#include "show/words/event.hpp"
#include "show/words/league.hpp"

namespace scorebook::api {

namespace {

Response list_events(const Call& call) {
  return json_response({{"events", event_names(call.club)}});
}

Response event_setup(const Call& call) {
  const club::EventResults results = event_results(call.club, call.query.text("event"));
  const tournament::Tournament& event = results->event;
  Json page = event_json(event);
  page.update(entries_json(event));
  page["words"] = format_in_words(event, call.say);
  page["divisions"] = json_list(results->divisions, &tournament::Division::name);
  page["prizes"] = Json::object();
  for (const auto& [division, prizes] : event.prizes)
    page["prizes"][division] = {
        {"amounts",
         json_list(prizes.places,
                   [&](Amount amount) { return Money(amount, event.rules.currency).text(); })},
        {"round", prizes.round == prizes.usual_round(event.rules.currency)
                      ? ""
                      : Money(prizes.round, event.rules.currency).text()}};
  for (int number = 0; Json & stage : page["stages"])
    stage["label"] = stage_label(event, ++number, call.say);
  return json_response(page);
}

/// With no `stage`, it is the last that takes scores. Its `sheet` is there if it is asked for.
Response stage_page(const Call& call) {
  const club::EventResults results = event_results(call.club, call.query.text("event"));
  const tournament::Division& division = results->division(call.query.value("division"));
  const auto open = std::ranges::count(division.stages, true, &tournament::StageResult::is_open);
  const int number =
      stage_in(call.query).value_or(std::max(division.latest_stage(), static_cast<int>(open)));
  if (number == 0) return json_response({{"stage", 0}});
  const EventScope scope{*results, division.name};
  Json page{{"stage", number}, {"report", document_json(stage_document(scope, number, call.say))}};
  const tournament::StageResult& stage = division.stages.at(number - 1);
  page["matches"] = document_json(matches_document(scope, number, call.say));
  page["is_open"] = stage.is_open;
  page["ties"] = json_list(ties_in(results->event, stage), [](const tournament::Tie& tie) {
    return Json{{"names", tie.names}, {"is_settled", tie.is_settled}};
  });
  page["absent"] =
      json_list(stage.has_begun ? stage.absent() : std::vector<const tournament::Standing*>(),
                [](const tournament::Standing* each) { return each->who->name; });
  page.update(rounds_json(stage));
  club::NightSheet sheet = stage_sheet(call.club, *results, stage);
  if (!call.query.flag("sheet")) sheet.rows.clear();
  page["sheet"] = sheet_json(sheet, call.say);
  page["sheet"]["event"] = results->event.name;
  return json_response(page);
}

Response event_document(const Call& call) {
  const club::EventResults results = event_results(call.club, call.query.text("event"));
  const EventScope scope{*results, call.query.value("division")};
  const int stage = stage_in(call.query).value_or(1);
  return document_response(call,
                           {{"entries", [&] { return entries_document(results->event, call.say); }},
                            {"sheets", [&] { return score_sheets(scope, stage, call.say); }},
                            {"stage", [&] { return stage_document(scope, stage, call.say); }},
                            {"matches", [&] { return matches_document(scope, stage, call.say); }},
                            {"places", [&] { return places_document(scope, call.say); }}});
}

Response report_event(const Call& call, const club::EventChanged& changed) {
  return call.changed(changed.change, {{"event", changed.results->event.name}},
                      slip_notes(changed.slips, call.say));
}

Response begin_event(const Call& call, const std::string& /*name*/, const Parameters& given) {
  std::vector<tournament::Stage> stages;
  for (const Parameters& stage : call.items("stages"))
    stages.push_back(stage_rules_in(stage, stage.text("kind")));
  return report_event(
      call, create_event(call.club, given.proper_name("event"), event_rules_in(given), stages));
}

Response change_event_rules(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(call, set_event_rules(call.club, name, event_rules_in(given)));
}

Response change_stage(const Call& call, const std::string& name, const Parameters& given) {
  if (given.flag("remove"))
    return report_event(
        call,
        remove_stage(call.club, name, given.needed_number("stage", 1, tournament::max_stages)));
  return report_event(
      call, set_stage(call.club, name, stage_in(given), stage_rules_in(given, given.text("kind"))));
}

Response upload_entries(const Call& call) {
  ByteSource file = call.upload();
  const auto load = [&] {
    return load_entries(call.club, call.query.text("event"), {file, overrides_in(call.query)});
  };
  if (!call.query.flag("dry-run")) return report_event(call, load());
  club::EventChanged changed;
  call.club.book.rehearse([&] { changed = load(); });
  return json_response(
      trial_json(entries_document(changed.results->event, call.say), {}, changed.slips));
}

Response take_roster(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(call,
                      enter_league(call.club, name, given.text("league"), given.flag("teams")));
}

Response change_entrant(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(
      call, set_entrant(call.club, name, entrant_edit_in(given, given.proper_name("name"))));
}

Response deal_lanes(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(call, assign_lanes(call.club, name, lane_plan_in(given)));
}

Response withdraw(const Call& call, const std::string& name, const Parameters& given) {
  if (given.flag("absent"))
    return report_event(call, withdraw_absent(call.club, name, given.value("division")));
  return report_event(call,
                      withdraw_entrant(call.club, name, given.text("name"), given.flag("back")));
}

Response paste_pairs(const Call& call, const std::string& name, const Parameters& given) {
  ByteSource text(call.say("web.pasted"), given.text("text"));
  return report_event(call, load_pairs(call.club, name, stage_in(given).value_or(1), {text}));
}

Response settle_roll_off(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(call,
                      settle_tie(call.club, name, stage_in(given).value_or(1), given.text("name")));
}

Response change_prizes(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(call, set_event_prizes(call.club, name, given.value("division"),
                                             prize_amounts_in(given, given.values("amounts")),
                                             price_in(given, "round")));
}

Response rename_the_event(const Call& call, const std::string& name, const Parameters& given) {
  return report_event(call, rename_event(call.club, name, given.proper_name("name")));
}

Response delete_the_event(const Call& call, const std::string& name, const Parameters& /*given*/) {
  return report_event(call, delete_event(call.club, name));
}

Response start_event_lane(const Call& call, const std::string& /*name*/, const Parameters& given) {
  std::vector<club::NewPlayer> players;
  for (const std::string& name : given.values("names")) players.push_back({name});
  return json_response({{"id", start_for_event(call.club, event_lane_in(given, players)).id}});
}

}  // namespace

std::vector<Route> event_routes() {
  return {
      {"GET", "/api/events", Access::watcher, Work::reads, list_events},
      {"GET", "/api/event", Access::watcher, Work::reads, event_setup},
      {"GET", "/api/event/stage", Access::watcher, Work::reads, stage_page},
      {"GET", "/api/event/document", Access::watcher, Work::reads, event_document},
      {"POST", "/api/event/entries-file", Access::scorer, Work::files, upload_entries},
      change("/api/event/create", begin_event, "stages"),
      change("/api/event/rules", change_event_rules),
      change("/api/event/stage", change_stage),
      change("/api/event/roster", take_roster),
      change("/api/event/entry", change_entrant),
      change("/api/event/lanes", deal_lanes),
      change("/api/event/withdraw", withdraw),
      change("/api/event/pairs", paste_pairs),
      change("/api/event/settle", settle_roll_off),
      change("/api/event/prizes", change_prizes),
      change("/api/event/rename", rename_the_event),
      change("/api/event/delete", delete_the_event),
      change("/api/event/lane", start_event_lane),
  };
}

}  // namespace scorebook::api
