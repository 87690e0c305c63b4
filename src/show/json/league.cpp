#include "show/json/league.hpp"

#include <algorithm>
#include <cmath>

#include "play/match.hpp"

namespace scorebook {
namespace {

Json lanes_json(int lane) { return lane == 0 ? Json() : Json{lane, lane + 1}; }

Json side_json(const league::Side& side, bool counts) {
  const auto by_game = [&](int league::TeamGame::* figure) {
    return json_list(side.games, [&](const league::TeamGame& game) {
      return side.rows.empty() || game.is_open ? Json() : Json(game.*figure);
    });
  };
  return {{"name", side.team},
          {"scores", by_game(&league::TeamGame::scratch)},
          {"totals", by_game(&league::TeamGame::total)},
          {"scratch", side.scratch},
          {"total", side.total},
          {"points", counts ? points_json(side.points) : Json()},
          {"unearned", counts ? points_json(side.unearned) : Json()},
          {"reason", side.ruling ? Json(side.ruling->reason) : Json()}};
}

Json match_json(const league::TeamMatch& match) {
  return {{"lanes", lanes_json(match.lane)},
          {"date", to_text(match.date)},
          {"teams", json_list(match.sides, [&](const league::Side& side) {
             return side_json(side, match.counts);
           })}};
}

Json slot_json(const std::optional<league::Slot>& slot) {
  constexpr std::array<std::string_view, 4> attendances{"bowled", "absent", "vacant", "injured"};
  constexpr std::array<std::string_view, 4> sources{"none", "entering", "earlier_games",
                                                    "own_games"};
  if (!slot) return {};
  const league::HandicapBasis& basis = slot->basis;
  return {{"attendance", name_in(attendances, slot->attendance)},
          {"score", slot->score},
          {"average", or_null(basis.average)},
          {"source", name_in(sources, basis.source)},
          {"pins", basis.pins},
          {"games", basis.games},
          {"bonus", basis.bonus},
          {"handicap", basis.handicap},
          {"handicap_given", basis.is_given}};
}

Json contest_json(const league::Contest& contest) {
  constexpr std::array<std::string_view, 4> againsts{"opponent", "target", "nobody", "forfeited"};
  return {{"game", unless_zero(contest.game)},
          {"position", unless_zero(contest.position)},
          {"against", name_in(againsts, contest.against)},
          {"ours", contest.ours},
          {"theirs", contest.theirs},
          {"points", points_json(contest.won)},
          {"unearned", points_json(contest.unearned)}};
}

}  // namespace

Json rules_json(const league::Rules& rules,
                const std::function<bool(const league::Rule&)>& is_wanted) {
  Json json = Json::object();
  for (const league::Rule& rule : league::all_rules()) {
    if (is_wanted(rule)) json[underscored(rule.name)] = rule.get(rules);
  }
  return json;
}

Json rules_json(const league::League& league, std::initializer_list<league::Rule::Topic> topics) {
  return rules_json(league.terms.rules_on(league::end_of_time), [&](const league::Rule& rule) {
    return std::ranges::count(topics, rule.topic) > 0;
  });
}

Json league_json(const league::League& league) {
  using enum league::Rule::Topic;
  return {{"name", league.name},
          {"rules", rules_json(league, {scores, ways, teams, awards, money})}};
}

Json roster_json(const league::League& league, bool with_ids) {
  const league::Averages averages(league);
  return {{"bowlers", json_list(club::roster_of(averages), [&](const club::RosterLine& entry) {
             const auto& [person, member, role, basis, penalty_until] = entry;
             return Json{{"name", league.name_of(person)},
                         {"player_id", league.people.at(person).id},
                         {"team", text_or_null(member.team)},
                         {"average", or_null(member.average)},
                         {"bonus", member.bonus},
                         {"penalty", member.penalty},
                         {"penalty_until", penalty_until ? Json(to_text(*penalty_until)) : Json()},
                         {"role", name_in(league::role_names, role)},
                         {"pins", member.pins},
                         {"games", member.games},
                         {"group", text_or_null(member.group)},
                         {"joined", text_or_null(member.get("joined"))},
                         {"dues", name_in(league::dues_names, member.dues)},
                         {"id", text_or_null(with_ids ? member.id : "")},
                         {"team_division", text_or_null(league.division_of(member.team))},
                         {"next_average", or_null(basis.average)},
                         {"next_handicap", basis.handicap}};
           })}};
}

Json schedule_json(const club::LeagueResults& results) {
  const auto fixture_json = [](const league::TeamMatch& match) {
    return Json{{"teams", json_list(match.sides, &league::Side::team)},
                {"lanes", lanes_json(match.lane)},
                {"date", to_text(match.date)}};
  };
  // A position round shows its pairs once the week before it has scores.
  bool follows_scores = false;
  return {{"weeks", json_list(results.season.weeks(), [&](const league::WeekResult& result) {
             const league::Week& week = result.week;
             const bool is_known = std::exchange(follows_scores, result.has_scores) ||
                                   result.has_scores || !week.by_position;
             return Json{
                 {"week", week.number},
                 {"date", to_text(week.date)},
                 {"matches", is_known ? json_list(result.matches, fixture_json) : Json::array()},
                 {"part", result.part},
                 {"position_round", week.by_position}};
           })}};
}

Json night_json(const club::LeagueNight& night) {
  constexpr std::array<std::string_view, 5> awards{"winner", "high_game", "high_series",
                                                   "best_rise", "clean_game"};
  const auto bowler_json = [&](const league::NightBowler& bowler) {
    const auto score_json = [](const std::optional<league::Slot>& slot) {
      return slot && slot->was_played() ? Json(slot->score) : Json();
    };
    return Json{{"rank", unless_zero(bowler.rank)},
                {"name", bowler.name},
                {"player_id", night.results->league.people.at(bowler.row.person).id},
                {"team", text_or_null(bowler.row.team)},
                {"average", or_null(bowler.row.basis().average)},
                {"handicap", bowler.row.basis().handicap},
                {"scores", json_list(bowler.row.games, score_json)},
                {"scratch", bowler.scratch},
                {"total", bowler.total},
                {"gain", or_null(bowler.gain)}};
  };
  const auto team_json = [](const league::Placing& team) {
    return Json{{"rank", team.rank},
                {"name", team.name},
                {"scratch", team.scratch},
                {"total", team.total},
                {"gain", or_null(team.gain)}};
  };
  const auto award_json = [&](const league::Award& award) {
    return Json{
        {"award", name_in(awards, award.kind)}, {"names", award.names}, {"pins", award.pins}};
  };
  return {{"date", night.date ? Json(to_text(*night.date)) : Json()},
          {"week", or_null(night.week)},
          {"kind", text_or_null(night.results->league.terms.kind_on(night.date.value_or(Date())))},
          {"bowlers", json_list(night.bowlers, bowler_json)},
          {"matches", json_list(night.matches, match_json)},
          {"teams", json_list(night.teams, team_json)},
          {"awards", json_list(night.awards, award_json)},
          {"gaps", json_list(night.gaps, [&](const league::Gap& gap) {
             return Json{{"team", gap.team},
                         {"name", night.results->league.name_of(gap.person)},
                         {"game", gap.number}};
           })}};
}

Json working_json(const club::LeagueNight& night) {
  const league::TeamMatch& match = night.matches.front();
  Json document = match_json(match);
  document["week"] = or_null(night.week);
  for (std::size_t i = 0; const league::Side& side : match.sides) {
    Json& team = document["teams"][i++];
    team["rows"] = json_list(side.rows, [&](const league::SheetRow& row) {
      return Json{{"name", text_or_null(night.results->league.name_of(row.person))},
                  {"games", json_list(row.games, slot_json)}};
    });
    team["contests"] = json_list(side.contests, contest_json);
  }
  return document;
}

Json standings_json(const club::Standings& standings) {
  const auto team_json = [](const league::TeamStanding& team) {
    return Json{{"rank", team.rank},
                {"name", team.name},
                {"won", points_json(team.won)},
                {"lost", points_json(team.lost)},
                {"unearned", points_json(team.unearned)},
                {"pins", team.pins},
                {"pins_with_handicap", team.pins_with_handicap},
                {"clinched", team.clinched},
                {"eliminated", team.eliminated},
                {"left", points_json(team.left)},
                {"set_by_hand", team.has_ruling}};
  };
  const auto bowler_json = [&](const league::BowlerStanding& bowler) {
    return Json{{"rank", unless_zero(bowler.rank)},
                {"name", bowler.name},
                {"player_id", standings.results->league.people.at(bowler.person).id},
                {"nights", bowler.nights},
                {"games", bowler.games},
                {"pins", bowler.pins},
                {"average", bowler.average()},
                {"handicap", bowler.handicap},
                {"high_game", bowler.high_game},
                {"high_series", or_null(bowler.high_series)},
                {"starting_average", or_null(bowler.starting_average)},
                {"qualified", bowler.is_qualified}};
  };
  return {{"teams", json_list(standings.teams, team_json)},
          {"bowlers", json_list(standings.bowlers, bowler_json)}};
}

Json lineup_json(const club::NightLineup& lineup) {
  const auto bowler_json = [](const club::LineupTeam::Bowler& bowler) {
    return Json{{"name", text_or_null(bowler.name)},
                {"average", or_null(bowler.average)},
                {"position", bowler.position}};
  };
  return {{"date", to_text(lineup.date)},
          {"week", or_null(lineup.week)},
          {"teams", json_list(lineup.teams, [&](const club::LineupTeam& team) {
             return Json{{"name", team.name},
                         {"lane", unless_zero(team.lane)},
                         {"bowlers", json_list(team.bowlers, bowler_json)}};
           })}};
}

Json movements_json(std::span<const league::Movement> moved) {
  constexpr std::array<std::string_view, 6> kinds{"total",  "rank", "team_total",
                                                  "points", "fine", "winnings"};
  const Overloaded figure_json{[](double points) { return points_json(points); },
                               [](Money money) { return Json(money.units); }};
  return json_list(moved, [&](const league::Movement& each) {
    return Json{{"date", to_text(each.date)},
                {"week", or_null(each.week)},
                {"name", each.name},
                {"what", name_in(kinds, each.what)},
                {"before", std::visit(figure_json, each.before)},
                {"after", std::visit(figure_json, each.after)}};
  });
}

Json news_json(std::span<const club::LeagueNews> news) {
  Json document{{"joined", Json::array()}, {"moved", Json::array()}, {"incomplete", Json::array()}};
  for (const club::LeagueNews& each : news) {
    for (const std::string& name : each.joined) document["joined"].push_back(name);
    for (const Json& movement : movements_json(each.moved)) document["moved"].push_back(movement);
    for (const auto& [week, home, away] : each.incomplete)
      document["incomplete"].push_back(
          {{"week", week},
           {"teams", away.empty() ? Json::array({home}) : Json::array({home, away})}});
  }
  return document;
}

}  // namespace scorebook
