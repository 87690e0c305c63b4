// The book as a whole: its settings, its history and its copies.
#include <climits>

#include "acts/readers.hpp"
#include "book/events.hpp"
#include "book/scores.hpp"
#include "club/leagues/ways.hpp"
#include "club/safekeeping.hpp"
#include "club/sharing/cards.hpp"
#include "show/documents/exports.hpp"
#include "show/words/history.hpp"
#include "show/words/merging.hpp"

namespace scorebook::acts {
namespace {

Outcome book_settings(const Call& call) {
  const auto [rule, app, change] =
      settings(call.club, handicap_change_in(call), call.read("app-url", club::checked_address));
  Outcome outcome{{{"handicap_base", rule.handicap_base},
                   {"handicap_percent", rule.handicap_percent},
                   {"app_url", text_or_null(app)}}};
  if (call.surface == Surface::terminal) outcome.json["book"] = call.club.book.path();
  outcome.change = change;
  outcome.summary = call.say("settings.summary", rule.handicap_percent, rule.handicap_base);
  if (!app.empty()) outcome.summary += ' ' + call.say("change.app_url", app);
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

constexpr std::array<std::string_view, 3> keep_names{"mine", "theirs", "both"};

Outcome merge_copy(const Call& call) {
  if (call.flag("lacks")) {
    const Lines lacks = brought_in_words(lacked_by_backup(call.club, *call.file), call.say);
    const std::string summary =
        call.say(lacks.empty() ? "merge.loses_nothing" : "merge.would_lose");
    return {{{"lacks", lacks}, {"summary", summary}}};
  }
  book::Choices choices{call.choice<book::Keep>("keep")};
  for (int keep = 0; const std::string_view name : keep_names) {
    for (const std::string& id : call.values(name)) choices.by_id[id] = book::Keep(keep);
    ++keep;
  }
  const club::BooksMerged merged = merge_backup(call.club, *call.file, choices);
  const Lines brought = brought_in_words(merged.brought, call.say);
  Outcome outcome = call.tell({{"brought", brought}}, brought);
  outcome.change = merged.change;
  const bool has_settled = !merged.change.empty() && (choices.usual || !choices.by_id.empty());
  if (brought.empty())
    outcome.summary = call.say(has_settled ? "merge.kept_mine" : "merge.nothing_new");
  call.add_moved(outcome, merged.moved);
  return outcome;
}

Outcome former(const Call& call) {
  if (const auto id = call.number("id")) return restored(call, bring_back(call.club, *id));
  const auto books = call.club.book.read(book::former_books);
  return {{{"former", json_list(books, [](const book::FormerBook& each) {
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
           {"lengths", lengths},
           {"app_url", text_or_null(settings(call.club, {}).app_address)}}};
}

Outcome competitions(const Call& call) {
  const auto names = [&](const auto& all) {
    return json_list(call.club.book.read(all), &book::LeagueName::name);
  };
  return {{{"leagues", names(book::all_leagues)},
           {"kinds", all_kinds(call.club)},
           {"events", names(book::all_events)},
           {"rules", call.club.book.read(book::rules_in_use)}}};
}

}  // namespace

std::vector<Act> book_acts() {
  return {
      {"settings", "", handicap_fields() + Fields{text("app-url", "app_url", "URL")},
       Act::read | Act::writes, book_settings, "--handicap-base 200 --handicap-percent 80"},
      {"history", "", {number("limit", 1, 1'000'000, "matches_limit")}, Act::read, list_changes},
      {"undo", "[CHANGE]", {}, Act::writes, undo_change},
      {"export", "", Fields{text("league", "only_league")}, Act::read, export_book, "-o club.xlsx",
       export_formats},
      {"restore", "FILE", {flag("replace").unlisted()}, Act::writes, restore_backup, "backup.json"},
      {"merge", "FILE",
       Fields{choice("keep", std::span(keep_names).first(2), "merge_keep", "WHOSE"),
              text("mine", "merge_mine", "ID").many(), text("theirs", "merge_theirs", "ID").many(),
              text("both", "merge_both", "ID").many(), flag("lacks").unlisted()},
       Act::writes, merge_copy, "deputy.json --dry-run"},
      for_pages("former", {number("id", 1, INT_MAX)}, Act::read | Act::writes, former,
                "The books that a restore replaced. With an ID, it brings that one back."),
      for_pages("view session", {}, Act::watched, session, "The key's role, and the rule sets."),
      for_pages("view names", {}, Act::watched, competitions,
                "The leagues, the events and the rule sets in use."),
  };
}

}  // namespace scorebook::acts
