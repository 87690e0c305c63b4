#include "show/documents/league_tables.hpp"

#include <algorithm>
#include <cmath>

namespace scorebook {
namespace {

Value marked_points(double points, bool is_ruled) {
  return is_ruled ? Value(points_text(points) + '*') : points_value(points);
}

/// Each game's, and then the series'.
void add_totals(Record& row, const league::Side& side, const Messages& say) {
  if (side.rows.empty()) {
    row.resize(row.size() + side.games.size() + 1);
    return;
  }
  for (const league::TeamGame& game : side.games) row.push_back(total_value(game, say));
  row.emplace_back(side.total);
}

std::string place_in_race(const league::TeamStanding& team, const Messages& say) {
  if (team.clinched) return say("league.clinched");
  return team.eliminated ? say("league.eliminated") : "";
}

/// A tie halves a prize, so points come in halves of the smallest.
double least_points(const league::Rules& rules) {
  const auto has_half = [](double points) { return points != std::floor(points); };
  return has_half(rules.game_points) || has_half(rules.series_points) ||
                 has_half(rules.match_points)
             ? 0.25
             : 0.5;
}

std::string race_in_words(std::span<const league::TeamStanding> teams, const league::Rules& rules,
                          const Messages& say) {
  const league::TeamStanding& leader = teams.front();
  const std::string left = points_text(leader.left);
  if (leader.clinched) return say("league.race_clinched", leader.name);
  if (std::ranges::all_of(teams, [](const league::TeamStanding& team) { return team.left == 0; }))
    return say("league.race_level", leader.name);
  const auto needed = points_to_clinch(teams, least_points(rules));
  return needed ? say("league.race_needs", leader.name, points_text(*needed), left)
                : say("league.race_open", leader.name, left);
}

Table team_standings_table(const club::LeagueResults& results, const league::Period& period,
                           int part, bool with_race, const Messages& say) {
  const std::vector<league::TeamStanding> teams = results.season.standings(period, part);
  Table table = table_headed(
      "league.team_standing_columns", "rlrrrrrl", say,
      results.season.parts() > 1 ? say("league.teams_part", part) : say("league.teams"));
  if (period.division > "") table.title += " (" + *period.division + ')';
  table.headline = 2;
  for (const league::TeamStanding& team : teams) {
    const Value won = marked_points(team.won, team.has_ruling);
    const std::string race = teams.size() == 1 ? "" : place_in_race(team, say);
    table.rows.push_back({team.rank, team.name, won, points_value(team.lost),
                          points_value(team.unearned), team.pins, team.pins_with_handicap, race});
    table.chat.push_back(say("league.chat_team_standing", team.rank, team.name, text_of(won),
                             points_text(team.lost)));
  }
  for (const league::Ruling& ruling : results.league.rulings) {
    const league::WeekResult& result = results.season.week(ruling.week);
    if (result.part == part && period.holds(result.week.date, ruling.week) &&
        period.division == results.league.division_of(ruling.team))
      table.notes.push_back(ruling_note(ruling, say));
  }
  if (with_race && teams.size() > 1 && teams.front().won > 0)
    table.notes.push_back(
        race_in_words(teams, results.league.terms.rules_on(league::end_of_time), say));
  return table;
}

}  // namespace

Table table_headed(std::string_view key, std::string_view alignment, const Messages& say,
                   std::string title) {
  return {std::move(title), say.list(key), std::string(alignment)};
}

void add_game_columns(Table& table, int games, const Messages& say) {
  for (int game = 1; game <= games; ++game) {
    table.games.push_back(table.header.size());
    table.add_column(say("league.game_column", game));
  }
}

Value slot_value(const std::optional<league::Slot>& slot) {
  if (!slot) return "";
  return slot->attendance == Attendance::bowled
             ? Value(slot->score)
             : Value(fmt::format("{}{}", letter_of(slot->attendance), slot->score));
}

std::string lanes_text(int lane) { return lane == 0 ? "" : fmt::format("{}-{}", lane, lane + 1); }

std::string night_title(const league::League& league, Date date, std::optional<int> week,
                        const Messages& say) {
  return week ? say("league.week_title", league.name, *week, to_text(date))
              : say("league.night_title", league.name, to_text(date));
}

Value total_value(const league::TeamGame& game, const Messages& say) {
  if (game.is_open) return "";
  return game.is_forfeit ? Value(say("league.forfeit")) : Value(game.total);
}

std::string ruling_note(const league::Ruling& ruling, const Messages& say) {
  return say("league.ruling", ruling.team, ruling.week, points_text(ruling.points), ruling.reason);
}

std::string fixture_text(const std::string& home, const std::string& away, const Messages& say) {
  return away.empty() ? say("league.with_bye", home) : say("league.versus", home, away);
}

std::string postponement_note(const std::string& home, const std::string& away, Date date,
                              Date usual, const Messages& say) {
  return say(date > usual ? "league.postponed" : "league.brought_forward",
             fixture_text(home, away, say), to_text(date));
}

Table matches_table(std::span<const league::TeamMatch> matches, Date usual, const Messages& say) {
  const int games = matches.empty() ? 0 : static_cast<int>(matches[0].sides[0].games.size());
  Table table = table_headed("league.match_columns", "ll", say, say("league.matches"));
  add_game_columns(table, games, say);
  for (const std::string& heading : say.list("league.match_sum_columns")) table.add_column(heading);
  table.headline = table.header.size() - 1;
  for (int number = 0; const league::TeamMatch& match : matches) {
    Lines posted;
    std::string label = match.lane == 0 ? std::to_string(++number) : lanes_text(match.lane);
    for (const league::Side& side : match.sides) {
      const std::string name =
          match.sides.size() == 1 ? say("league.with_bye", side.team) : side.team;
      Record& row = table.rows.emplace_back(Record{std::exchange(label, {}), name});
      add_totals(row, side, say);
      const Value points = match.counts ? marked_points(side.points, side.ruling.has_value()) : "-";
      row.push_back(points);
      posted.push_back(name + ' ' + text_of(points));
      if (side.ruling) table.notes.push_back(ruling_note(*side.ruling, say));
      if (side.unearned > 0)
        table.notes.push_back(say("league.unearned", side.team, points_text(side.unearned)));
    }
    table.chat.push_back(join(posted, " : "));
    if (match.date != usual)
      table.notes.push_back(postponement_note(match.sides[0].team,
                                              match.sides.size() > 1 ? match.sides[1].team : "",
                                              match.date, usual, say));
  }
  if (const auto open = std::ranges::count(matches, false, &league::TeamMatch::is_complete);
      open > 0)
    table.notes.push_back(say("league.open_matches", open));
  return table;
}

void add_team_standings(Document& document, const club::LeagueResults& results,
                        const league::Period& period, int part, bool with_race,
                        const Messages& say) {
  league::Period own = period;
  for (const std::string& division :
       period.division ? Lines{*period.division} : results.league.division_names()) {
    own.division = division;
    document.tables.push_back(team_standings_table(results, own, part, with_race, say));
  }
}

}  // namespace scorebook
