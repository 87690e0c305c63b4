// `league draw`, `lineup`, `place` and `postpone`

#include <filesystem>

#include "cli/handlers.hpp"
#include "cli/league_changes.hpp"
#include "cli/output.hpp"
#include "show/documents/league_documents.hpp"
#include "show/json/league.hpp"
#include "show/words/league.hpp"

namespace scorebook::cli {
namespace {

/// As a file, it is a form to fill in and import.
int hand_out_lineup(const Context& context, const club::NightLineup& lineup,
                    const std::string& note = {}) {
  const Arguments& arguments = context.arguments;
  const std::string format = output_format(arguments, document_formats, "text");
  Document document = lineup_document(lineup, format == "xlsx" || format == "html", context.say);
  if (format == "text" && !note.empty()) document.tables.back().notes.push_back(note);
  return hand_out(context, document, lineup_json(lineup));
}

int report_lineup(const Context& context, const club::LineupChanged& changed) {
  const club::NightLineup lineup = lineup_on(club::LeagueResults(changed.league), changed.night);
  const bool is_posted = context.arguments.has("output") || context.arguments.has("format");
  if (is_posted) return hand_out_lineup(context, lineup);
  if (!context.json)
    print(draw_document(lineup_document(lineup, false, context.say), context.style));
  Lines notes = lineup_notes(changed, context.say);
  notes.push_back(context.say(changed.change.empty() ? "league.unchanged" : "league.lineup_kept"));
  return report_league(context, changed, lineup_json(lineup), notes, true);
}

}  // namespace

int league_draw(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, SIZE_MAX);
  club::Club club = context.club();
  const std::string& name = arguments.operands[0];
  const club::DrawRequest asked = draw_request_in(
      arguments, std::span(arguments.operands).subspan(1), drawn_team_names(context.say));
  if (arguments.flag("keep")) return report_lineup(context, keep_draw(club, name, asked));
  return hand_out_lineup(context, draw_lineup(club, name, asked),
                         context.say("league.draw_again", asked.number + 1));
}

int league_lineup(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, 2);
  club::Club club = context.club();
  const league::NightRef night = night_or_today_in(arguments);
  if (arguments.operands.size() == 1)
    return hand_out_lineup(context, lineup_on(*league_results(club, arguments.operands[0]), night));
  ByteSource file(arguments.operands[1]);
  return report_lineup(context,
                       load_lineup(club, arguments.operands[0], night, list_in(file, context)));
}

int league_place(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  return report_lineup(context, move_bowler(club, arguments.operands[0],
                                            lineup_move_in(arguments, arguments.operands[1])));
}

int league_postpone(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  const auto week = week_in(arguments);
  const auto to = arguments.date("to");
  if (!week || !to) fail("usage.both", arguments.spelling("week"), arguments.spelling("to"));
  club::Club club = context.club();
  const club::LeagueChanged changed =
      postpone_match(club, arguments.operands[0], arguments.operands[1], *week, *to);
  return report_league(context, changed, schedule_json(club::LeagueResults(changed.league)),
                       {context.say("league.match_moved", *week, to_text(*to))}, true);
}

}  // namespace scorebook::cli
