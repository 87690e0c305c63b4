// `bowling add`, `import`, `stats` and `night`
#include "cli/file_report.hpp"
#include "cli/handlers.hpp"
#include "club/importing/import.hpp"
#include "club/nights/typed_games.hpp"
#include "show/json/club.hpp"
#include "show/json/league.hpp"
#include "show/text/club_tables.hpp"
#include "show/words/findings.hpp"
#include "show/words/league.hpp"

namespace scorebook::cli {

int bowling_add(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, SIZE_MAX);
  club::Club club = context.club();
  const club::Added added = add_games(
      club,
      typed_games_in(arguments, arguments.operands[0], std::span(arguments.operands).subspan(1)));
  Lines totals;
  for (const Score& score : added.scores) totals.push_back(written(score));
  const std::string saved =
      context.say("import.saved", added.name, to_text(added.date), join(totals, ", "));
  if (!context.json) print(draw_import({.newcomers = added.slips}, context.style));
  Json document = counts_json(added.counts);
  if (added.league) document.update(news_json(std::span(&*added.league, 1)));
  if (added.league && !context.json) print(draw_news(*added.league, context.style));
  context.report_change(document, saved, added.change, added.counts.replaced > 0);
  return yes;
}

namespace {

int import_files(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, SIZE_MAX);
  club::Club club = context.club();
  FileReport report(context);
  club::Import import(club, import_options_in(arguments), report.listener());
  for (const std::string& path : arguments.operands) {
    ByteSource file(path);
    report.watch(file);
    import.read(file);
  }
  const std::string saving = context.say("import.saving");
  const club::Imported imported = import.finish(
      [&](std::int64_t done, std::int64_t total) { report.progress.show(saving, done, total); });
  report.progress.clear();
  const auto [added, replaced, already_there] = imported.counts;
  if (!context.json && !imported.refused) print(draw_import(imported, context.style));
  if (context.json) {
    report.print_json_with_findings(imported_json(imported));
  } else if (imported.refused) {
    context.tell(context.say("import.refused", imported.findings));
  } else {
    context.report_change({},
                          context.say(imported.dry_run ? "import.would" : "import.done", added,
                                      replaced, already_there),
                          imported.change, replaced > 0);
  }
  return imported.refused ? no : yes;
}

}  // namespace

int bowling_import(Context& context) { return asking_about_layouts(context, import_files); }

int bowling_stats(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string name = join(arguments.operands, " ");
  club::Club club = context.club();
  const club::GameQuery query = game_query_in(arguments, name);
  const auto table = stats(club, query);
  if (context.json) {
    print_json(table_json(table));
  } else if (table.empty()) {
    context.tell(context.say("stats.none", query.rules_name()));
  } else {
    print(name.empty() ? draw_club_table(table, context.style)
                       : draw_bowler(table.front(), context.style));
  }
  return yes;
}

int bowling_night(Context& context) {
  const Arguments& arguments = context.arguments;
  club::Club club = context.club();
  std::optional<Date> date;
  if (!arguments.operands.empty()) date = arguments.date_meant_by(join(arguments.operands, " "));
  const club::GameQuery query = game_query_in(arguments);
  const club::CasualNight found = night(club, query, date);
  if (context.json) {
    print_json(night_json(found));
    return yes;
  }
  if (!found.rows.empty()) print(draw_night(found, context.style));
  if (!found.leagues.empty())
    context.tell(context.say("league.also_bowled", join(found.leagues, ", ")));
  if (found.rows.empty() && found.leagues.empty())
    context.tell(context.say("stats.none", query.rules_name()));
  return yes;
}

}  // namespace scorebook::cli
