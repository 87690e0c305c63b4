// Events: setting one up, its entries, its stages and its places.
#include "club/events/events.hpp"
#include "acts/readers.hpp"
#include "base/lists.hpp"
#include "club/events/entries.hpp"
#include "club/events/lanes.hpp"
#include "club/events/matches.hpp"
#include "club/events/scores.hpp"
#include "play/names.hpp"
#include "show/documents/event_documents.hpp"
#include "show/json/event.hpp"
#include "show/json/pages.hpp"
#include "show/words/event.hpp"

namespace scorebook::acts {
namespace {

using tournament::Stage;

Outcome event_changed(const Call& call, const club::EventChanged& changed, Outcome outcome = {}) {
  outcome.change = changed.change;
  outcome.json["event"] = changed.results->event.name;
  add_slips(call, outcome, changed.slips);
  return outcome;
}

Outcome format_of(const Call& call, const club::EventResults& results) {
  return call.tell(event_json(results->event), format_in_words(results->event, call.say));
}

Outcome format_changed(const Call& call, const club::EventChanged& changed) {
  return event_changed(call, changed, format_of(call, changed.results));
}

Outcome entries_changed(const Call& call, const club::EventChanged& changed,
                        bool is_shown = false) {
  const tournament::Tournament& event = changed.results->event;
  return event_changed(
      call, changed,
      is_shown ? call.show(event, entries_json, entries_document) : Outcome{entries_json(event)});
}

club::EventRules event_rules_in(const Given& given) {
  return {rules_in(given), given.parsed("ties", league::tie_breaks_in)};
}

Stage stage_in(const Given& given) {
  given.need("kind");
  const Stage::Kind kind = *given.choice<Stage::Kind>("kind");
  return {kind,
          given.number("games").value_or(kind == Stage::Kind::pins ? 3 : 1),
          given.number("take"),
          given.flag("each-squad"),
          given.flag("carry"),
          given.number("bonus").value_or(Stage().bonus),
          given.flag("position-round"),
          given.number("block"),
          given.flag("baker")};
}

Outcome event_list(const Call& call) {
  const auto names = list_of(call.club.book.read(book::all_events), &book::LeagueName::name);
  return call.tell({{"events", names}}, names.empty() ? Lines{call.say("event.none")} : names);
}

Outcome event_create(const Call& call) {
  std::vector<Stage> stages;
  std::ranges::transform(call.items("stages"), std::back_inserter(stages), stage_in);
  return format_changed(
      call, create_event(call.club, call.proper_name("event"), event_rules_in(call), stages));
}

Outcome event_set(const Call& call) {
  const club::EventRules rules = event_rules_in(call);
  if (rules.rules.empty() && !rules.ties)
    return format_of(call, event_results(call.club, call.text("event")));
  return format_changed(call, set_event_rules(call.club, call.text("event"), rules));
}

Outcome event_stage(const Call& call) {
  const std::string name = call.text("event");
  call.refuse_both("remove", "kind");
  if (!call.flag("remove"))
    return format_changed(call, set_stage(call.club, name, call.number("stage"), stage_in(call)));
  call.need("stage");
  return format_changed(call, remove_stage(call.club, name, *call.number("stage")));
}

Outcome event_entries(const Call& call) {
  const std::string name = call.text("event");
  call.refuse_both("file", "league");
  if (call.file == nullptr && !call.has("league"))
    return call.show(event_results(call.club, name)->event, entries_json, entries_document);
  return entries_changed(
      call,
      call.file == nullptr ? enter_league(call.club, name, call.text("league"), call.flag("teams"))
                           : load_entries(call.club, name, call.list_file()),
      call.flag("dry-run") || call.has("output"));
}

Outcome event_entry(const Call& call) {
  const auto field = [&](std::string_view name) {
    return call.text(name) == "none" ? "" : call.value(name);
  };
  return entries_changed(
      call, set_entrant(call.club, call.text("event"),
                        {call.proper_name("bowler"), call.value("squad"), field("new-squad"),
                         field("team"), field("division"), field("average"), field("bonus"),
                         field("lane"), call.flag("remove"), call.flag("new")}));
}

Outcome event_lanes(const Call& call) {
  club::LanePlan plan{call.number("per-lane").value_or(4), call.number("first-lane").value_or(1)};
  for (const std::string list = call.text("squads");
       const std::string_view squad : split(list, ","))
    plan.squads.emplace_back(trim(squad));
  return entries_changed(call, assign_lanes(call.club, call.text("event"), plan), true);
}

Outcome event_withdraw(const Call& call) {
  const std::string name = call.text("event");
  call.refuse_both("absent", "entry");
  if (call.flag("absent"))
    return entries_changed(call, withdraw_absent(call.club, name, call.value("division")));
  call.need("entry");
  return entries_changed(call,
                         withdraw_entrant(call.club, name, call.text("entry"), call.flag("back")));
}

const tournament::StageResult& stage_of(const Call& call, const tournament::Results& results,
                                        int number) {
  std::ignore = results.event.stage(number);
  return results.division(call.value("division")).stages.at(number - 1);
}

Outcome event_sheets(const Call& call) {
  const club::EventResults results = event_results(call.club, call.text("event"));
  return call.show(
      score_sheets({*results, call.value("division")}, call.number("stage").value_or(1), call.say));
}

Outcome event_standings(const Call& call) {
  const club::EventResults results = event_results(call.club, call.text("event"));
  const EventScope scope{*results, call.value("division")};
  const auto number = call.number("stage");
  if (!number)
    return {places_json(results->event, results->division(scope.division)),
            places_document(scope, call.say)};
  const tournament::StageResult& stage = stage_of(call, *results, *number);
  return call.format.empty() ? Outcome{stage_json(stage)}
                             : call.show(stage_document(scope, *number, call.say));
}

Outcome event_matches(const Call& call) {
  const int number = *call.number("stage");
  if (call.file != nullptr) {
    const auto changed = load_pairs(call.club, call.text("event"), number, call.list_file());
    return event_changed(call, changed, {rounds_json(stage_of(call, *changed.results, number))});
  }
  const club::EventResults results = event_results(call.club, call.text("event"));
  return {rounds_json(stage_of(call, *results, number)),
          matches_document({*results, call.value("division")}, number, call.say)};
}

Outcome event_settle(const Call& call) {
  return event_changed(
      call, settle_tie(call.club, call.text("event"), *call.number("stage"), call.text("entry")));
}

Outcome event_prizes(const Call& call) {
  std::vector<Price> amounts;
  for (const std::string& amount : call.values("amount"))
    amounts.push_back(at_field(call.field("amount"), [&] {
      return league::positive_price(amount, call.spelling("amount"));
    }));
  const auto division = call.value("division");
  const auto changed =
      set_event_prizes(call.club, call.text("event"), division, amounts, price_in(call, "round"));
  return event_changed(call, changed,
                       {places_json(changed.results->event, changed.results->division(division))});
}

Outcome event_rename(const Call& call) {
  const auto changed = rename_event(call.club, call.text("event"), call.proper_name("new-name"));
  return event_changed(call, changed, {event_json(changed.results->event)});
}

Outcome event_delete(const Call& call) {
  const auto changed = delete_event(call.club, call.text("event"));
  return event_changed(call, changed, {{{"deleted", changed.results->event.name}}});
}

Outcome event_lane(const Call& call) {
  club::EventLane lane{std::get<club::ForEvent>(destination_in(call).where)};
  for (const std::string& name : call.values("names")) lane.players.push_back({name});
  return {{{"id", start(call.club, plan_for_event(call.club, lane)).id}}};
}

Outcome event_page(const Call& call) {
  return {setup_json(*event_results(call.club, call.text("event")), call.say)};
}

/// With no `stage`, it is the last that takes scores. Its `sheet` has rows if they are asked for.
Outcome stage_page(const Call& call) {
  const club::EventResults results = event_results(call.club, call.text("event"));
  const tournament::Division& division = results->division(call.value("division"));
  const auto open = std::ranges::count(division.stages, true, &tournament::StageResult::is_open);
  const int number =
      call.number("stage").value_or(std::max(division.latest_stage(), static_cast<int>(open)));
  if (number == 0) return {{{"stage", 0}}};
  club::NightSheet sheet = stage_sheet(call.club, *results, stage_of(call, *results, number));
  if (!call.flag("sheet")) sheet.rows.clear();
  return {stage_page_json(*results, division, number, sheet, call.say)};
}

}  // namespace

std::vector<Act> event_acts() {
  Fields rules = rule_fields(tournament::is_event_rule) + Fields{text("ties", {}, "LIST")};
  std::ranges::find(rules, "handicap-percent", &Field::name)->help = "event_percent";
  const Fields format{choice("kind", Stage::kind_names).unlisted(),
                      number("games", 1, tournament::max_stage_games, "stage_games"),
                      number("take", 1, tournament::max_entries).or_word("all"),
                      flag("each-squad"),
                      flag("carry"),
                      number("bonus", 0, max_handicap, "win_bonus"),
                      flag("position-round", "stage_position_round"),
                      number("block", 1, tournament::max_stage_games),
                      flag("baker", "stage_baker")};
  const Fields changing{stage_field("changed_stage"), flag("remove", "stage_remove")};
  const Fields entry{text("squad", "entry_squad"),
                     text("new-squad"),
                     text("team", "member_team"),
                     text("division", "entry_division"),
                     text("average", "member_average", "N"),
                     text("bonus", "member_bonus", "N"),
                     text("lane", "entry_lane", "N"),
                     flag("remove", "entry_remove"),
                     flag("new", "entry_new")};
  const Fields roster{text("league", "from_league"), flag("teams", "with_teams")};
  const Fields lanes{text("squads", {}, "A,B..."), number("per-lane", 1, max_players),
                     number("first-lane", 1, league::max_lane)};
  const Field division = text("division");
  const Field event = text("event").needed();
  const Fields stage{stage_field(), division};
  const int either = Act::watched | Act::writes;
  return {
      {"event list", "", {}, Act::watched, event_list},
      {"event create", "EVENT", rules + Fields{list("stages", format)}, Act::writes, event_create,
       "Open --handicap-percent 80 --ties last-game"},
      {"event set", "EVENT", rules, either, event_set, "Open --currency USD"},
      {"event stage", "EVENT [KIND]", format + changing, Act::writes, event_stage,
       "Open stepladder --take 4"},
      {"event entries", "EVENT [FILE]", roster + file_fields(), either, event_entries,
       "Open entries.xlsx", document_formats},
      {"event entry", "EVENT BOWLER", entry, Act::writes, event_entry, "Open Ann --average 180"},
      {"event lanes", "EVENT", lanes, Act::writes, event_lanes, "Open --squads A,B --per-lane 3"},
      {"event withdraw", "EVENT [ENTRY]",
       Fields{flag("back"), flag("absent", "absent_entries"), division}, Act::writes,
       event_withdraw, "Open Ann"},
      {"event sheets", "EVENT", stage, Act::watched, event_sheets, "Open -o sheets.html",
       document_formats},
      {"event standings", "EVENT", stage, Act::watched, event_standings, "Open --stage 1",
       document_formats},
      {"event matches", "EVENT [FILE]", Fields{stage_field().needed(), division} + file_fields(),
       either, event_matches, "Open --stage 2", document_formats},
      {"event settle", "EVENT ENTRY", Fields{stage_field().needed()}, Act::writes, event_settle,
       "Open Ann --stage 1"},
      {"event prizes", "EVENT [AMOUNT...]", Fields{division, text("round", {}, "AMOUNT")},
       Act::writes, event_prizes, "Open 500 300 200"},
      {"event rename", "EVENT NEW-NAME", {}, Act::writes, event_rename, "Open Masters"},
      {"event delete", "EVENT", {}, Act::writes, event_delete, "Open"},
      for_pages("event lane", {event, stage_field(), text("squad"), text("names").many()},
                Act::writes, event_lane, "Start a lane, or give the one that they are on."),
      for_pages("view event", {event}, Act::watched, event_page,
                "An event's format, entries and prizes."),
      for_pages("view stage", stage + Fields{event, flag("sheet")}, Act::watched, stage_page,
                "A stage's standings, matches and grid."),
  };
}

}  // namespace scorebook::acts
