// `league night`, `match`, `standings`, `sheet` and `recap`
#include <filesystem>

#include "cli/handlers.hpp"
#include "cli/output.hpp"
#include "show/documents/league_documents.hpp"
#include "show/json/league.hpp"

namespace scorebook::cli {
namespace {

int hand_out_week(Context& context, bool is_next) {
  context.arguments.expect_operands(1, 1);
  club::Club club = context.club();
  const auto results = league_results(club, context.arguments.operands[0]);
  const league::WeekResult& week = week_or_current(*results, week_in(context.arguments), is_next);
  const Document document =
      is_next ? recap_sheets(*results, week, context.say)
              : weekly_sheet(results, week, accounts_for_sheet(club, results->league), context.say);
  return hand_out(context, document, document_json(document));
}

}  // namespace

int league_night(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, SIZE_MAX);
  club::Club club = context.club();
  const std::string date = join(std::span(arguments.operands).subspan(1), " ");
  const club::LeagueNight night = club::league_night(
      club, arguments.operands[0],
      night_in(arguments,
               date.empty() ? std::nullopt : std::optional(arguments.date_meant_by(date))));
  return hand_out(context, night_document(night, context.say), night_json(night));
}

int league_match(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const club::LeagueNight night =
      club::league_match(club, arguments.operands[0], arguments.operands[1],
                         night_in(arguments, arguments.date("date")));
  return hand_out(context, working_document(night, context.say), working_json(night));
}

int league_standings(Context& context) {
  context.arguments.expect_operands(1, 1);
  club::Club club = context.club();
  const club::Standings standings = standings_of(
      league_results(club, context.arguments.operands[0]), period_query_in(context.arguments));
  return hand_out(context, standings_document(standings, context.say), standings_json(standings));
}

int league_sheet(Context& context) { return hand_out_week(context, false); }

int league_recap(Context& context) { return hand_out_week(context, true); }

}  // namespace scorebook::cli
