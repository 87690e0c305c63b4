#include "show/documents/league_documents.hpp"

#include <algorithm>
#include <cmath>

#include "base/ranks.hpp"
#include "show/documents/league_tables.hpp"

namespace scorebook {
namespace {

Value rank_value(int rank, const Messages& say) {
  return rank == 0 ? Value(say("league.guest_rank")) : Value(rank);
}

std::string signed_text(std::optional<int> number) {
  return number ? fmt::format("{:+}", *number) : "-";
}

std::string chat_line(const league::Placing& placing, const std::string& detail,
                      const league::Rules& rules, const Messages& say) {
  const std::string result =
      rules.ranks_by_gain ? signed_text(placing.gain) : std::to_string(placing.total);
  return placing.rank == 0 ? say("league.chat_guest", placing.name, result, detail)
                           : say("league.chat_placing", placing.rank, placing.name, result, detail);
}

/// With no handicap in the table, that column and the scratch total before it say nothing.
void drop_zero_handicaps(Table& table, std::size_t handicap) {
  if (std::ranges::any_of(table.rows,
                          [&](const Record& row) { return row[handicap] != Value(0); })) {
    if (!table.games.empty()) table.minor = {handicap - 1, handicap + 2};
    return;
  }
  table.drop_column(handicap);
  table.drop_column(handicap - 1);
}

Table night_bowlers(const club::LeagueNight& night, const Messages& say) {
  const league::Rules& rules = night.rules();
  const bool has_teams = std::ranges::any_of(
      night.bowlers, [](const league::NightBowler& bowler) { return !bowler.row.team.empty(); });
  Table table = table_headed("league.rank_columns", "rl", say, say("league.bowlers"));
  if (has_teams) table.add_column(say("league.team_column"), 'l');
  add_game_columns(table, rules.games, say);
  for (const std::string& heading : say.list("league.night_columns")) table.add_column(heading);
  table.headline = table.header.size() - (rules.ranks_by_gain ? 1 : 3);
  for (const league::NightBowler& bowler : night.bowlers) {
    Record& row = table.add_row(bowler.name, {rank_value(bowler.rank, say), bowler.name});
    if (has_teams) row.emplace_back(bowler.row.team);
    Lines games;
    for (const std::optional<league::Slot>& slot : bowler.row.games) {
      row.push_back(slot && slot->was_played() ? slot_value(slot) : "");
      games.push_back(slot && slot->was_played() ? text_of(row.back()) : "-");
      if (slot && slot->is_capped()) table.notes = {say("rule.game_cap", slot->total())};
    }
    const int handicaps = bowler.total - bowler.scratch;
    row.insert(row.end(),
               {bowler.scratch, handicaps, bowler.total, value_or_blank(bowler.row.basis().average),
                value_or_blank(bowler.gain)});
    table.chat.push_back(
        chat_line(bowler,
                  join(games, "/") +
                      (handicaps == 0 || rules.ranks_by_gain ? "" : ' ' + signed_text(handicaps)),
                  rules, say));
  }
  table.gain = table.header.size() - 1;
  table.has_podium = night.matches.empty();
  drop_zero_handicaps(table, table.header.size() - 4);
  return table;
}

Table night_teams(const club::LeagueNight& night, const Messages& say) {
  Table table = table_headed("league.night_team_columns", "rlrrrr", say, say("league.teams"));
  const league::TeamsBy order = night.rules().team_order();
  if (order == league::TeamsBy::average) table.add_column(say("league.per_game_column"));
  table.headline = table.header.size() - (order == league::TeamsBy::total ? 2 : 1);
  for (const league::Placing& team : night.teams) {
    Record& row = table.rows.emplace_back(Record{team.rank, team.name, team.scratch,
                                                 team.total - team.scratch, team.total,
                                                 value_or_blank(team.gain)});
    if (order == league::TeamsBy::average)
      row.emplace_back(std::floor(100.0 * team.total / team.games) / 100);
    table.chat.push_back(say(
        "league.chat_placing", team.rank, team.name,
        order == league::TeamsBy::gain ? signed_text(team.gain) : text_of(row.at(*table.headline)),
        order == league::TeamsBy::average ? say("league.chat_total_over", team.total, team.games)
                                          : say("league.chat_scratch", team.scratch)));
  }
  int stand_ins = 0;
  for (const league::Placing& team : night.teams) stand_ins += team.games;
  for (const league::NightBowler& each : night.bowlers)
    stand_ins -= each.row.team.empty() ? 0 : each.games;
  if (const league::Rules& rules = night.rules(); stand_ins > 0)
    table.notes = {
        say("league.stand_ins", stand_ins, league::rule_named("absent").get(rules), rules.vacancy)};
  table.gain = 5;
  drop_zero_handicaps(table, 3);
  return table;
}

Table awards_table(const club::LeagueNight& night, const Messages& say) {
  using enum league::Award::Kind;
  const Lines labels = say.list("league.award_names");
  Table table{say("league.awards")};
  for (const auto& [kind, names, pins] : night.awards) {
    const bool is_gain = kind == best_rise || (kind == winner && night.rules().ranks_by_gain);
    const std::string figure =
        kind == clean_game ? "" : ' ' + (is_gain ? signed_text(pins) : std::to_string(pins));
    table.notes.push_back(name_in(labels, kind) + ": " + join(names, ", ") + figure);
  }
  return table;
}

Table bowler_standings_table(const club::Standings& standings, const Messages& say) {
  Table table =
      table_headed("league.bowler_standing_columns", "rlrrrrrrrr", say, say("league.bowlers"));
  table.headline = 2;
  table.gain = 4;
  table.minor = {6, 7, 9};
  // Those who do not qualify stand apart, so that one good night does not seem to lead.
  std::vector<league::BowlerStanding> bowlers = standings.bowlers;
  const auto others = std::ranges::stable_partition(bowlers, &league::BowlerStanding::is_qualified);
  if (!std::ranges::all_of(others, &league::BowlerStanding::is_guest))
    table.notes.push_back(
        say("league.unqualified", qualifying_games(standings.results->league, standings.period)));
  rank(
      bowlers,
      [](const auto& a, const auto& b) {
        return a.is_qualified && (!b.is_qualified || a.pins * b.games > b.pins * a.games);
      },
      [](const auto& bowler) { return bowler.is_qualified; });
  for (const league::BowlerStanding& bowler : bowlers) {
    const double average = bowler.tenths() / 10.0;
    const Value change = bowler.starting_average
                             ? Value((bowler.tenths() - (10 * *bowler.starting_average)) / 10.0)
                             : Value("");
    const Value place = bowler.is_qualified || bowler.is_guest ? rank_value(bowler.rank, say) : "-";
    table.add_row(bowler.name, {place, bowler.name, average, bowler.handicap, change, bowler.nights,
                                bowler.games, bowler.pins, bowler.high_game,
                                value_or_blank(bowler.high_series)});
    const std::string rise =
        bowler.starting_average ? fmt::format("{:+.1f}, ", std::get<double>(change)) : "";
    const std::string detail = rise + say("league.chat_games", bowler.games);
    table.chat.push_back(
        bowler.is_qualified
            ? say("league.chat_placing", bowler.rank, bowler.name, text_of(average), detail)
            : say(bowler.is_guest ? "league.chat_guest" : "league.chat_unranked", bowler.name,
                  text_of(average), detail));
  }
  return table;
}

}  // namespace

Document night_document(const club::LeagueNight& night, const Messages& say) {
  const league::League& league = night.results->league;
  if (!night.date) return {say("league.no_scores", league.name)};
  Document document{night_title(league, *night.date, night.week, say)};
  if (const std::string kind = league.terms.kind_on(*night.date); !kind.empty())
    document.title += " (" + kind + ')';
  if (!night.matches.empty())
    document.tables.push_back(matches_table(night.matches, *night.date, say));
  for (const auto& [team, person, number] : night.gaps)
    document.tables[0].notes.push_back(say("league.gap", league.name_of(person), team, number));
  document.tables.push_back(night.bowlers.empty() ? Table{.notes = {say("league.nobody_bowled")}}
                                                  : night_bowlers(night, say));
  if (!night.teams.empty()) document.tables.push_back(night_teams(night, say));
  if (!night.awards.empty()) document.tables.push_back(awards_table(night, say));
  return document;
}

Table teams_by_game_table(const club::LeagueNight& night, const Messages& say) {
  const league::TeamsBy order = night.rules().team_order();
  Table table = table_headed("league.team_column", "l", say, say("league.teams_by_game"));
  add_game_columns(table, night.rules().games, say);
  for (const league::Placing& team : night.teams) {
    Record& row = table.rows.emplace_back(Record{team.name});
    for (const std::vector<league::Placing>& game : night.teams_by_game) {
      const auto own = std::ranges::find(game, team.name, &league::Placing::name);
      if (row.emplace_back(""); own == game.end()) continue;
      const int pins = own->total / (order == league::TeamsBy::average ? own->games : 1);
      row.back() =
          say("league.game_place",
              order == league::TeamsBy::gain ? signed_text(own->gain) : std::to_string(pins),
              own->rank);
    }
  }
  return table;
}

Document standings_document(const club::Standings& standings, const Messages& say) {
  const club::LeagueResults& results = *standings.results;
  const std::vector<Date>& nights = standings.nights;
  Document document{nights.empty()
                        ? say("league.no_scores_then", results.league.name)
                        : say("league.standings_title", results.league.name,
                              to_text(nights.front()), to_text(nights.back()), nights.size())};
  if (!standings.teams.empty())
    add_team_standings(document, results, standings.period, standings.part, true, say);
  if (!standings.bowlers.empty()) document.tables.push_back(bowler_standings_table(standings, say));
  return document;
}

Document lineup_document(const club::NightLineup& lineup, bool as_form, const Messages& say) {
  Table table = table_headed("league.draw_columns", "lrlr", say);
  as_form ? add_game_columns(table, lineup.games, say)
          : table.add_column(say("league.team_average_column"));
  table.shape = as_form ? Table::Shape::form : Table::Shape::wide;
  bool lacks_average = false;
  bool has_bonus = false;
  for (const club::LineupTeam& team : lineup.teams) {
    const double mean = std::floor(team.mean * 10) / 10;
    Lines names;
    for (const auto& [bowler, average, bonus, position] : team.bowlers) {
      Record& row = table.rows.emplace_back(
          Record{team.name, blank_if_zero(team.lane),
                 names.emplace_back(bowler.empty() ? say("league.vacant") : bowler),
                 value_or_blank(average)});
      lacks_average = lacks_average || !average;
      has_bonus = has_bonus || bonus != 0;
      if (as_form) continue;
      if (names.size() == 1) {
        row.emplace_back(mean);
      } else {
        row[0] = row[1] = "";
      }
    }
    table.chat.insert(table.chat.end(),
                      {say(team.lane == 0 ? "league.chat_team" : "league.chat_drawn", team.name,
                           team.lane, text_of(mean)),
                       join(names, ", ")});
  }
  if (lineup.assumed > 0 && lacks_average)
    table.notes.push_back(say("league.draw_assumes", lineup.assumed));
  if (has_bonus) table.notes.push_back(say("league.draw_bonuses"));
  if (as_form) table.notes.clear();
  if (lineup.teams.empty()) table.notes.push_back(say("league.no_lineup"));
  return {say("league.draw_title", lineup.league, to_text(lineup.date)),
          {table},
          Readers::anyone,
          as_form};
}

Document roster_document(const league::League& league, const Messages& say) {
  const league::Averages averages(league);
  const Lines roles = say.list("league.role_names");
  Table table = table_headed("league.roster_columns", "lllrrrrrr", say);
  const std::vector<club::RosterLine> roster = club::roster_of(averages);
  table.headline = table.header.size() - 1;
  for (const auto& [person, member, role, basis, until] : roster) {
    if (member.penalty > 0)
      table.notes.push_back(say(until ? "league.penalty_until" : "league.penalty",
                                league.name_of(person), member.penalty,
                                to_text(until.value_or(Date()))));
    table.add_row(
        league.name_of(person),
        {league.name_of(person), member.team, name_in(roles, role), value_or_blank(member.average),
         blank_if_zero(member.bonus), blank_if_zero(member.pins), blank_if_zero(member.games),
         value_or_blank(basis.average), basis.handicap});
  }
  for (const std::string field : {"group", "joined", "dues"}) {
    if (std::ranges::all_of(
            roster, [&](const club::RosterLine& entry) { return entry.member.get(field).empty(); }))
      continue;
    table.add_column(say("league.column_" + field), 'l');
    for (std::size_t i = 0; i < roster.size(); ++i)
      table.rows[i].emplace_back(
          field == "dues" ? say("web.value." + name_in(league::dues_names, roster[i].member.dues))
                          : roster[i].member.get(field));
  }
  if (table.rows.empty()) table.notes.push_back(say("league.empty_roster"));
  return {say("league.roster_title", league.name), {table}};
}

void add_ids(Document& document, const league::League& league, const Messages& say) {
  std::map<std::string, std::string> ids;
  for (const auto& [person, states] : league.terms.members()) {
    if (const std::string& id = states.rbegin()->second.id; !id.empty())
      ids[league.name_of(person)] = id;
  }
  if (ids.empty() || document.tables.empty()) return;
  Table& table = document.tables.back();
  table.add_column(say("web.ways.id"), 'l');
  for (const auto& [place, name] : table.keys) table.rows[place].emplace_back(ids[name]);
  document.readers = Readers::owner;
}

Document schedule_document(const club::LeagueResults& results, const Messages& say) {
  Table table = table_headed("league.schedule_columns", "rllll", say);
  for (const league::Week& week : results.league.schedule) {
    if (week.pairings.empty())
      table.rows.push_back({week.number, week.date, say("league.position_round")});
    for (const auto& [home, away, lane] : week.pairings) {
      table.rows.push_back({week.number, week.date, home, away.empty() ? say("league.bye") : away,
                            lanes_text(lane)});
      if (const Date date = results.league.date_of(week, home); date != week.date)
        table.rows.back().emplace_back(date);
    }
  }
  if (std::ranges::any_of(table.rows,
                          [&](const Record& row) { return row.size() > table.header.size(); }))
    table.add_column(say("league.moved_column"));
  if (table.rows.empty()) table.notes.push_back(say("league.no_schedule"));
  return {say("league.schedule_title", results.league.name), {table}};
}

}  // namespace scorebook
