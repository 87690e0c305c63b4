// The book as a whole: its settings, its history and its copies.
#include <climits>

#include "acts/readers.hpp"
#include "book/scores.hpp"
#include "club/events/events.hpp"
#include "club/safekeeping.hpp"
#include "show/documents/exports.hpp"
#include "show/words/history.hpp"

namespace scorebook::acts {
namespace {

Outcome book_settings(const Call& call) {
  const auto [rule, change] = settings(call.club, handicap_change_in(call));
  Outcome outcome{
      {{"handicap_base", rule.handicap_base}, {"handicap_percent", rule.handicap_percent}}};
  if (call.surface == Surface::terminal) outcome.json["book"] = call.club.book.path();
  outcome.change = change;
  outcome.summary = call.say("settings.summary", rule.handicap_percent, rule.handicap_base);
  return outcome;
}

Outcome list_changes(const Call& call) {
  return call.show(history(call.club, call.number("limit").value_or(50)), history_json,
                   draw_history);
}

Outcome undo_change(const Call& call) {
  const club::Undone undone = undo(call.club, call.text("change"));
  Outcome outcome{.change = undone.change.id};
  call.add_moved(outcome, undone.moved);
  return outcome;
}

Outcome export_book(const Call& call) {
  return {.notes = call.format == "json" ? Lines() : Lines{call.say("export.no_backup")},
          .file =
              [&call](const Write& write) {
                write_export(call.club, call.text("league"), call.format, call.say, write);
              },
          .readers = Readers::owner};
}

Outcome restored(const Call& call, int matches) {
  const std::string summary = call.say("export.restored", matches);
  return {.json = {{"restored", matches}, {"summary", summary}}, .summary = summary};
}

Outcome restore_backup(const Call& call) {
  return restored(call, restore(call.club, *call.file, call.flag("replace")));
}

Outcome former(const Call& call) {
  if (const auto id = call.number("id")) return restored(call, bring_back(call.club, *id));
  return {{{"former", json_list(former_books(call.club), [](const book::FormerBook& each) {
              return Json{{"id", each.serial}, {"at", each.at}, {"games", each.games}};
            })}}};
}

Outcome session(const Call& call) {
  Json lengths;
  for (const std::string_view name : bowling::Rules::names())
    lengths[std::string(name)] = must(bowling::Rules::named(name)).frames();
  for (const std::string_view name : shootout::Rules::names())
    lengths[std::string(name)] = must(shootout::Rules::named(name)).rounds();
  return {{{"role", call.role == Access::scorer ? "scorer" : "watcher"},
           {"bowling", bowling::Rules::names()},
           {"shootout", shootout::Rules::names()},
           {"lengths", lengths}}};
}

Outcome competitions(const Call& call) {
  return {{{"leagues", league_names(call.club)},
           {"events", event_names(call.club)},
           {"rules", call.club.book.read(book::rules_in_use)}}};
}

}  // namespace

std::vector<Act> book_acts() {
  return {
      {"settings", "", handicap_fields(), Act::read | Act::writes, book_settings,
       "--handicap-base 200 --handicap-percent 80"},
      {"history", "", {number("limit", 1, 1'000'000, "matches_limit")}, Act::read, list_changes},
      {"undo", "[CHANGE]", {}, Act::writes, undo_change},
      {"export",
       "",
       {text("league", "only_league")},
       Act::read,
       export_book,
       "-o club.xlsx",
       export_formats},
      {"restore", "FILE", {flag("replace").unlisted()}, Act::writes, restore_backup, "backup.json"},
      for_pages("former", {number("id", 1, INT_MAX)}, Act::read | Act::writes, former,
                "The books that a restore replaced. With an ID, it brings that one back."),
      for_pages("view session", {}, Act::watched, session, "The key's role, and the rule sets."),
      for_pages("view names", {}, Act::watched, competitions,
                "The leagues, the events and the rule sets in use."),
  };
}

}  // namespace scorebook::acts
