// The `league` commands that change the book, and those that show how a league is set up.
#include <unistd.h>
#include "cli/file_report.hpp"

#include "cli/handlers.hpp"
#include "cli/league_changes.hpp"
#include "cli/output.hpp"
#include "club/leagues/scores.hpp"
#include "club/leagues/seasons.hpp"
#include "show/documents/league_documents.hpp"
#include "show/json/league.hpp"
#include "show/words/findings.hpp"
#include "show/words/league.hpp"

namespace scorebook::cli {

int report_league(const Context& context, const club::LeagueChanged& changed, Json document,
                  const Lines& text, bool destroys) {
  document["moved"] = movements_json(changed.moved);
  if (!context.json) print(draw_movements(changed.moved, context.style));
  Lines lines = slip_notes(changed.team_slips, context.say);
  append(lines, text);
  context.report_change(std::move(document), join(lines, "\n"), changed.change,
                        destroys || !changed.moved.empty());
  return yes;
}

club::ListFile list_in(ByteSource& file, const Context& context) {
  return {file,
          overrides_in(context.arguments),
          {.recognised = [&context](const files::Recognition& recognition) {
            if (!context.json) context.tell(recognition_line(recognition, context.say));
          }}};
}

namespace {

/// With `--dry-run`, the book is left as it was, and `text` says so.
template <class Changed>
Changed unless_dry(const Context& context, club::Club& club, Lines& text,
                   const std::function<Changed()>& change) {
  if (!context.arguments.flag("dry-run")) return change();
  Changed changed;
  club.book.rehearse([&] { changed = change(); });
  changed.change.clear();
  text.push_back(context.say("league.dry_run"));
  return changed;
}

Json with_since(Json document, const club::LeagueChanged& changed) {
  document["from"] = changed.since == league::always ? Json() : Json(to_text(changed.since));
  return document;
}

int report_roster(const Context& context, const club::RosterChanged& changed, Lines text) {
  append(text, slip_notes(changed.slips, context.say));
  if (!context.arguments.flag("dry-run")) append(text, since_in_words(changed, context.say));
  return report_league(context, changed, with_since(roster_json(changed.league), changed), text);
}

}  // namespace

int league_list(Context& context) {
  context.arguments.expect_operands(0, 0);
  club::Club club = context.club();
  const std::vector<league::League> all = leagues(club);
  const Document document =
      all.empty() ? Document{context.say("league.none")}
                  : Document{context.say("league.list"), {leagues_table(all, context.say)}};
  return hand_out(context, document, {{"leagues", json_list(all, league_json)}});
}

int league_create(Context& context) {
  context.arguments.expect_operands(1, 1);
  club::Club club = context.club();
  const club::LeagueChanged changed =
      create_league(club, context.arguments.operands[0], rules_in(context.arguments));
  Lines text = rules_in_words(changed.league, context.say);
  text.push_back(context.say("league.created", changed.league.name));
  return report_league(context, changed, league_json(changed.league), text);
}

int league_set(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, 1);
  club::Club club = context.club();
  const std::vector<league::Setting> rules = rules_in(arguments);
  if (rules.empty()) {
    const league::League league = league_named(club, arguments.operands[0]);
    context.json ? print_json(league_json(league))
                 : context.tell(join(rules_in_words(league, context.say), "\n"));
    return yes;
  }
  const club::LeagueChanged changed =
      set_rules(club, arguments.operands[0], rules, arguments.date("from"));
  if (!context.json) context.tell(join(rules_in_words(changed.league, context.say), "\n"));
  return report_league(context, changed, with_since(league_json(changed.league), changed),
                       since_in_words(changed, context.say));
}

int league_roster(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, 2);
  club::Club club = context.club();
  if (arguments.operands.size() == 1) {
    const league::League league = league_named(club, arguments.operands[0]);
    return hand_out(context, roster_document(league, context.say), roster_json(league));
  }
  ByteSource file(arguments.operands[1]);
  Lines text;
  const auto changed = unless_dry<club::RosterChanged>(context, club, text, [&] {
    return load_roster(club, arguments.operands[0], list_in(file, context), arguments.date("from"));
  });
  if (!text.empty() && !context.json)
    print(draw_document(roster_document(changed.league, context.say), context.style));
  text.push_back(context.say("league.roster_loaded", changed.added, changed.changed));
  return report_roster(context, changed, text);
}

int league_member(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const club::RosterChanged changed =
      set_member(club, arguments.operands[0], member_edit_in(arguments, arguments.operands[1]));
  Document roster = roster_document(changed.league, context.say);
  std::erase_if(roster.tables[0].rows,
                [&](const Record& row) { return text_of(row[0]) != changed.member; });
  if (!context.json && !changed.member.empty()) print(draw_document(roster, context.style));
  return report_roster(context, changed,
                       changed.member.empty()
                           ? Lines{context.say("league.dropped", arguments.operands[1])}
                           : Lines());
}

int league_schedule(Context& context) {
  const Arguments& arguments = context.arguments;
  const bool makes = arguments.has("start") || arguments.has("weeks") || arguments.has("skip") ||
                     arguments.has("position-round") || arguments.has("first-lane");
  arguments.expect_operands(1, makes ? 1 : 2);
  const std::string& name = arguments.operands[0];
  club::Club club = context.club();
  if (!makes && arguments.operands.size() == 1) {
    const auto results = league_results(club, name);
    return hand_out(context, schedule_document(*results, context.say), schedule_json(*results));
  }
  std::optional<ByteSource> file;
  Lines text;
  const auto changed = unless_dry<club::LeagueChanged>(context, club, text, [&] {
    return makes ? make_schedule(club, name, calendar_in(arguments))
                 : load_schedule(club, name, list_in(file.emplace(arguments.operands[1]), context),
                                 arguments.date_order());
  });
  const club::LeagueResults results(changed.league);
  if (!text.empty() && !context.json)
    print(draw_document(schedule_document(results, context.say), context.style));
  append(text, schedule_in_words(changed.league, context.say));
  return report_league(context, changed, schedule_json(results), text, true);
}

int league_move(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, SIZE_MAX);
  club::Club club = context.club();
  const club::GamesMoved moved =
      move_games(club, arguments.operands[0],
                 game_move_in(arguments, std::span(arguments.operands).subspan(1)));
  return report_league(
      context, moved, {{"games", moved.games}},
      {context.say(arguments.flag("out") ? "change.league_move_out" : "change.league_move_in",
                   moved.league.name, moved.games)},
      true);
}

int league_remove(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const club::GamesMoved removed = remove_scores(
      club, arguments.operands[0], score_removal_in(arguments, arguments.operands[1]));
  return report_league(context, removed, {{"games", removed.games}},
                       {context.say("league.removed", removed.games, arguments.operands[1])}, true);
}

int league_points(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(3, 3);
  club::Club club = context.club();
  const Parameters team{{{"team", arguments.operands[1]}, {"points", arguments.operands[2]}}};
  const club::LeagueChanged changed =
      set_points(club, arguments.operands[0], rulings_in(arguments, std::span(&team, 1)));
  const std::string_view key =
      arguments.operands[2] == "auto" ? "league.points_freed" : "league.points_set";
  return report_league(context, changed, Json::object(),
                       {context.say(changed.change.empty() ? "league.unchanged" : key)}, true);
}

int league_next(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const club::LeagueChanged changed =
      next_season(club, arguments.operands[0], arguments.operands[1], period_query_in(arguments),
                  !arguments.flag("without-money"));
  Lines text{context.say("league.started", changed.league.name)};
  if (changed.league.link.brings_money) text.push_back(context.say("money.carried"));
  if (!context.json)
    print(draw_document(roster_document(changed.league, context.say), context.style));
  return report_league(context, changed, roster_json(changed.league), text);
}

int league_rename(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const club::LeagueChanged changed =
      rename_league(club, arguments.operands[0], arguments.operands[1], arguments.value("team"));
  return report_league(
      context, changed, league_json(changed.league),
      {context.say("change.rename", arguments.value("team").value_or(arguments.operands[0]),
                   arguments.operands[1])});
}

int league_delete(Context& context) {
  context.arguments.expect_operands(1, 1);
  club::Club club = context.club();
  const club::LeagueChanged changed = delete_league(club, context.arguments.operands[0]);
  return report_league(context, changed, {{"deleted", changed.league.name}},
                       {context.say("change.league_delete", changed.league.name)}, true);
}

}  // namespace scorebook::cli
