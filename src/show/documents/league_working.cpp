// A match's working, for settling a dispute.
#include <algorithm>

#include "show/documents/league_documents.hpp"
#include "show/documents/league_tables.hpp"

namespace scorebook {
namespace {

std::string average_in_words(const league::HandicapBasis& basis, const Messages& say) {
  using enum league::HandicapBasis::Source;
  const int average = basis.average.value_or(0);
  if (basis.source == entering) return say("working.entering", average);
  if (basis.source == none)
    return basis.average ? say("working.vacancy", average) : say("working.no_average");
  return say(basis.source == own_games ? "working.own_games" : "working.earlier_games", average,
             basis.pins, basis.games);
}

std::string handicap_in_words(const league::HandicapBasis& basis, const league::Rules& rules,
                              const Messages& say) {
  if (basis.is_given) return say("working.given", basis.handicap);
  if (!basis.average || rules.handicap_percent == 0)
    return say("working.bonus_only", basis.handicap);
  const int formula = rules.formula_for(*basis.average);
  std::string words =
      say("working.formula", rules.handicap_percent, rules.handicap_base, *basis.average, formula);
  if (formula != basis.handicap - basis.bonus)
    words += say("working.limited", basis.handicap - basis.bonus);
  if (basis.bonus != 0) words += say("working.bonus", basis.bonus, basis.handicap);
  return words + '.';
}

Table lineup_table(const league::Side& side, const league::League& league,
                   const league::Rules& rules, const Messages& say) {
  Table table = table_headed("working.columns", "lrr", say, side.team);
  add_game_columns(table, rules.games, say);
  const auto add_row = [&](const std::string& name, const league::SheetRow& row) {
    const league::HandicapBasis& basis = row.basis();
    Record& cells =
        table.rows.emplace_back(Record{name, value_or_blank(basis.average), basis.handicap});
    for (const std::optional<league::Slot>& slot : row.games) cells.push_back(slot_value(slot));
    table.notes.push_back(say("working.line", name, average_in_words(basis, say),
                              handicap_in_words(basis, rules, say)));
  };
  for (const league::SheetRow& row : side.rows)
    add_row(row.person == 0 ? say("league.vacant") : league.name_of(row.person), row);
  if (side.rows.empty()) return {.title = side.team, .notes = {say("league.nobody_bowled")}};
  const auto vacancies = [](const league::TeamGame& game) {
    return game.is_open ? 0 : game.missing;
  };
  for (int missing = 1; missing <= vacancies(std::ranges::max(side.games, {}, vacancies));
       ++missing) {
    league::SheetRow row;
    for (const league::TeamGame& game : side.games)
      row.games.push_back(vacancies(game) >= missing ? std::optional(game.lineup.back())
                                                     : std::nullopt);
    add_row(say("league.vacant"), row);
  }
  table.notes.erase(std::ranges::unique(table.notes).begin(), table.notes.end());
  const Lines labels = say.list("working.sum_rows");
  std::array<Record, 3> sums{Record{labels[0], "", ""}, Record{labels[1], "", ""},
                             Record{labels[2], "", ""}};
  for (const league::TeamGame& game : side.games) {
    sums[0].push_back(game.is_open ? Value("") : Value(game.scratch));
    sums[1].push_back(game.is_open ? Value("") : Value(game.total - game.scratch));
    sums[2].push_back(total_value(game, say));
  }
  table.rows.insert(table.rows.end(), sums.begin(), sums.end());
  return table;
}

std::string contest_in_words(const league::Contest& contest, const Messages& say) {
  using enum league::Contest::Against;
  if (contest.against == forfeited) return say("league.forfeit");
  return contest.against == target ? say("working.target", contest.ours, contest.theirs)
                                   : std::to_string(contest.ours);
}

Table points_table(const league::TeamMatch& match, const Messages& say) {
  Table table{say("working.points")};
  table.add_column("", 'l');
  Record sums{say("working.all_points")};
  for (const league::Side& side : match.sides) {
    table.add_column(side.team);
    table.add_column(say("working.points"));
    sums.insert(sums.end(), {"", points_text(side.points) + (side.ruling ? "*" : "")});
    if (side.ruling) table.notes.push_back(ruling_note(*side.ruling, say));
    if (side.unearned > 0)
      table.notes.push_back(say("league.unearned", side.team, points_text(side.unearned)));
  }
  if (match.sides[0].undecided > 0)
    table.notes.push_back(say("working.undecided", points_text(match.sides[0].undecided)));
  for (std::size_t i = 0; i < match.sides[0].contests.size(); ++i) {
    const league::Contest& prize = match.sides[0].contests[i];
    Record& row = table.rows.emplace_back(
        Record{prize.game == 0 ? say("working.series")
                               : say(prize.position == 0 ? "working.game" : "working.position",
                                     prize.game, prize.position)});
    for (const league::Side& side : match.sides)
      row.insert(row.end(),
                 {contest_in_words(side.contests[i], say), points_value(side.contests[i].won)});
  }
  table.rows.push_back(sums);
  return match.counts ? table : Table{.notes = {say("working.not_yet")}};
}

}  // namespace

Document working_document(const club::LeagueNight& night, const Messages& say) {
  const league::League& league = night.results->league;
  Document document{night_title(league, night.date.value_or(Date()), night.week, say)};
  for (const league::TeamMatch& match : night.matches) {
    for (const league::Side& side : match.sides)
      document.tables.push_back(lineup_table(side, league, night.rules(), say));
    document.tables.push_back(points_table(match, say));
  }
  return document;
}

}  // namespace scorebook
