// The weekly sheet, and the recap sheets for the week to come.
#include <algorithm>

#include "league/highs.hpp"
#include "show/documents/league_documents.hpp"
#include "show/documents/league_tables.hpp"
#include "show/documents/money_documents.hpp"

namespace scorebook {
namespace {

using league::WeekResult;

Table lanes_table(const club::LeagueResults& results, const WeekResult& last, const Messages& say) {
  constexpr std::size_t weeks_shown = 2;
  const auto coming =
      std::span(results.season.weeks()).subspan(&last - results.season.weeks().data() + 1);
  Table table = table_headed("sheet.lanes_column", "l", say, say("sheet.next_weeks"));
  for (const WeekResult& result : coming.first(std::min(coming.size(), weeks_shown))) {
    const league::Week& week = result.week;
    const bool is_open = week.by_position && &result != coming.data() && !result.has_scores;
    table.add_column(say(week.by_position ? "sheet.position_week" : "sheet.week", week.number,
                         to_text(week.date)),
                     'l');
    std::vector<league::Pairing> pairings =
        is_open ? std::vector<league::Pairing>() : week.pairings;
    std::ranges::stable_sort(pairings, {}, &league::Pairing::lane);
    for (std::size_t index = 0; const auto& [home, away, lane] : pairings) {
      const std::string label = lane == 0 ? std::to_string(++index) : lanes_text(lane);
      auto row = std::ranges::find_if(table.rows, [&](const Record& each) {
        return text_of(each[0]) == label && each.size() < table.header.size();
      });
      if (row == table.rows.end()) row = table.rows.insert(row, Record{label});
      row->resize(table.header.size() - 1);
      row->emplace_back(fixture_text(home, away, say));
      if (const Date date = results.league.date_of(week, home); date != week.date)
        table.notes.push_back(say("league.in_week", week.number,
                                  postponement_note(home, away, date, week.date, say)));
    }
  }
  return table;
}

void add_highs(Document& document, const league::Highs& highs, const std::string& heading,
               const Messages& say) {
  if (highs[0].empty()) return;
  document.tables.push_back({.title = heading, .keeps_with_next = true});
  const Lines kinds = say.list("sheet.high_kinds");
  for (std::size_t kind = 0; kind < highs.size(); ++kind) {
    Table table{.title = kinds[kind],
                .alignment = "lr",
                .shape = Table::Shape::quarter,
                .keeps_with_next = kind + 1 < highs.size()};
    for (const league::High& high : highs.at(kind)) table.rows.push_back({high.name, high.pins});
    document.tables.push_back(table);
  }
}

std::map<league::Person, Lines> scores_of(const club::LeagueResults& results,
                                          const league::Week& week) {
  std::map<league::Person, Lines> scores;
  for (const league::SheetRow& row :
       rows_of(results.averages, results.league.night_of(week.date, week.number))) {
    for (const std::optional<league::Slot>& slot : row.games)
      scores[row.person].push_back(slot ? text_of(slot_value(slot)) : "-");
  }
  return scores;
}

/// A table for each team, and then one for everyone else.
void add_rosters(Document& document, const club::LeagueResults& results, const WeekResult& last,
                 const Messages& say) {
  const league::League& league = results.league;
  const Date next = &last == &results.season.weeks().back() ? days_after(last.week.date, 7)
                                                            : (&last + 1)->week.date;
  // The average rests on the pins beside it: those of the weeks so far, make-ups included, and of
  // any that were bowled ahead.
  league::League so_far = league;
  std::erase_if(so_far.lines, [&](const league::Line& line) {
    return line.week > last.week.number && line.date >= next;
  });
  const league::Averages averages(so_far);
  std::map<league::Person, league::BowlerStanding> standings;
  for (const league::BowlerStanding& bowler : bowler_standings(averages, {}))
    standings[bowler.person] = bowler;
  std::map<league::Person, Lines> scores = scores_of(results, last.week);
  std::map<std::pair<bool, std::string>, Table> tables;
  for (const auto& [person, member, role, unused, until] : club::roster_of(averages, next)) {
    const league::HandicapBasis basis = averages.basis(person, league::end_of_time, next);
    const league::BowlerStanding& bowler = standings[person];
    if (role == league::Membership::inactive && bowler.games == 0) continue;
    const bool is_other = role != league::Membership::member || member.team.empty();
    Table& table = tables
                       .try_emplace({is_other, is_other ? "" : member.team},
                                    table_headed("sheet.roster_columns", "lrrrrrrr", say,
                                                 is_other ? say("sheet.substitutes") : member.team))
                       .first->second;
    table.shape = is_other ? Table::Shape::wide : Table::Shape::half;
    const Value average = basis.source == league::HandicapBasis::Source::entering
                              ? Value(fmt::format("e{}", basis.average.value_or(0)))
                              : value_or_blank(basis.average);
    table.rows.push_back({league.name_of(person), average, basis.handicap,
                          bowler.pins + member.pins,
                          bowler.games + (member.pins > 0 ? member.games : 0),
                          bowler.games > 0 ? Value(bowler.high_game) : Value(""),
                          value_or_blank(bowler.high_series), join(scores[person], " ")});
  }
  for (const auto& [key, table] : tables) document.tables.push_back(table);
  document.tables.push_back({.notes = {say("sheet.marks")}});
}

Table recap_form(const club::LeagueResults& results, const league::Week& week,
                 const std::string& team, int lane, const Messages& say) {
  const league::Rules& rules = results.league.terms.rules_on(week.date);
  Table table = table_headed(
      "working.columns", "lrr", say,
      say(lane == 0 ? "sheet.recap_team" : "sheet.recap_lane", team, week.number, lane));
  table.shape = Table::Shape::form;
  add_game_columns(table, rules.games, say);
  table.add_column(say("working.series"));
  for (const auto& [person, position] :
       lineup_of(results.league, results.league.night_of(week.date, week.number), team).places) {
    const league::HandicapBasis basis =
        results.averages.basis(person, results.league.date_of(week, team), week.date);
    table.rows.push_back({results.league.name_of(person), value_or_blank(basis.average),
                          basis.average ? Value(basis.handicap) : Value("")});
  }
  // One line more than the lineup is for a substitute.
  table.rows.resize(std::max<std::size_t>(table.rows.size(), rules.lineup + 1));
  for (const std::string& label : say.list("working.sum_rows")) table.rows.push_back({label});
  table.rows.push_back({say("working.points")});
  return table;
}

}  // namespace

Document weekly_sheet(const std::shared_ptr<const club::LeagueResults>& loaded,
                      const WeekResult& week, const std::optional<club::Accounts>& arrears,
                      const Messages& say) {
  const club::LeagueResults& results = *loaded;
  const int number = week.week.number;
  const league::Period so_far{.last_week = number};
  const league::Period this_week{.first_week = number, .last_week = number};
  Document document{night_title(results.league, week.week.date, number, say)};
  for (int part = week.part; part >= 1; --part)
    add_team_standings(document, results, so_far, part, part == week.part, say);
  document.tables.push_back(matches_table(week.matches, week.week.date, say));
  if (Table lanes = lanes_table(results, week, say); !lanes.rows.empty())
    document.tables.push_back(std::move(lanes));
  add_highs(document, bowler_highs(results.league, results.season, this_week),
            say("sheet.week_bowlers"), say);
  add_highs(document, team_highs(results.season, this_week), say("sheet.week_teams"), say);
  add_highs(document, bowler_highs(results.league, results.season, so_far),
            say("sheet.season_bowlers"), say);
  add_highs(document, team_highs(results.season, so_far), say("sheet.season_teams"), say);
  add_rosters(document, results, week, say);
  if (arrears) {
    const Date next = &week == &results.season.weeks().back()
                          ? league::end_of_time
                          : days_after((&week + 1)->week.date, -1);
    document.tables.push_back(arrears_table(*arrears, next, say));
  }
  return document;
}

Document recap_sheets(const club::LeagueResults& results, const WeekResult& week,
                      const Messages& say) {
  Document document{
      say("sheet.recap_title", night_title(results.league, week.week.date, week.week.number, say))};
  for (const auto& [home, away, lane] : week.week.pairings) {
    document.tables.push_back(recap_form(results, week.week, home, lane, say));
    document.tables.back().keeps_with_next = !away.empty();
    if (!away.empty())
      document.tables.push_back(
          recap_form(results, week.week, away, lane == 0 ? 0 : lane + 1, say));
    document.tables.back().notes.push_back(
        say(away.empty() ? "sheet.bye_signature" : "sheet.signatures"));
  }
  return document;
}

}  // namespace scorebook
