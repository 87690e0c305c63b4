#include "league/night.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "base/ranks.hpp"
#include "league/series.hpp"

namespace scorebook::league {
namespace {

void add_to(Placing& placing, const Slot& slot) {
  ++placing.games;
  placing.scratch += slot.score;
  placing.total += slot.total();
  if (slot.basis.average)
    placing.gain = placing.gain.value_or(0) + slot.score - *slot.basis.average;
}

/// A handicap that is given with one game holds for the row's others.
SheetRow row_of(const Averages& averages, std::span<const Line* const> lines, Date night) {
  const League& league = averages.league();
  SheetRow row{lines[0]->person,
               {},
               lines[0]->position,
               std::vector<std::optional<Slot>>(league.terms.rules_on(night).games)};
  std::optional<int> given;
  for (const Line* line : lines) given = given ? given : std::optional<int>(line->handicap);
  for (const Line* line : lines) {
    Slot& slot = row.games[line->number - 1].emplace(slot_for(averages, *line, night));
    if (row.team.empty()) row.team = league.line_teams[line->team];
    if (line->handicap) given = line->handicap;
    slot.basis.is_given = given && (slot.attendance != Attendance::vacant || row.person == 0);
    if (slot.basis.is_given) slot.basis.handicap = given.value_or(0);
  }
  return row;
}

/// Averages are compared exactly, each side's pins times the other's games.
std::pair<std::optional<std::int64_t>, std::int64_t> merit_of(const Placing& each,
                                                              const Placing& other,
                                                              TeamsBy measure) {
  const std::int64_t scale = measure == TeamsBy::average ? other.games : 1;
  return {measure == TeamsBy::gain ? std::optional<std::int64_t>(each.gain) : each.total * scale,
          each.scratch * scale};
}

}  // namespace

Slot vacancy_under(const Rules& rules) {
  return {Attendance::vacant,
          rules.vacancy,
          {.average = rules.vacancy, .handicap = rules.handicap_for(rules.vacancy)},
          rules.game_cap};
}

Slot slot_for(const Averages& averages, const Line& line, Date night) {
  const Rules& rules = averages.league().terms.rules_on(night);
  if (line.attendance == Attendance::vacant) return vacancy_under(rules);
  const HandicapBasis basis = averages.basis(line.person, line.date, night);
  if (line.attendance != Attendance::absent)
    return {line.attendance, line.total, basis, rules.game_cap};
  return basis.average
             ? Slot{Attendance::absent, rules.absent.off(*basis.average), basis, rules.game_cap}
             : vacancy_under(rules);
}

const HandicapBasis& SheetRow::basis() const {
  const auto precedence = [](const std::optional<Slot>& slot) {
    if (!slot) return 0;
    return 1 + (slot->attendance == Attendance::vacant ? 0 : 1) + (slot->was_played() ? 1 : 0);
  };
  return std::ranges::max_element(games, {}, precedence)->value().basis;
}

std::vector<SheetRow> rows_of(const Averages& averages, const League::Night& night) {
  const League& league = averages.league();
  const int games = league.terms.rules_on(night.date).games;
  // Without a schedule a bowler has one row, whatever teams their games name.
  std::map<std::tuple<Person, int, int>, std::vector<const Line*>> by_row;
  for (const Line& line : night.lines) {
    const bool is_nobody = line.person == 0;
    if (line.number <= games)
      by_row[{line.person, night.week || is_nobody ? line.team : 0, is_nobody ? line.position : 0}]
          .push_back(&line);
  }
  std::vector<SheetRow> rows;
  for (auto& [key, lines] : by_row) {
    std::ranges::sort(lines, {}, &Line::number);
    rows.push_back(row_of(averages, lines, night.date));
  }
  std::ranges::stable_sort(
      rows, {}, [](const SheetRow& row) { return std::pair(row.position, !row.games[0]); });
  return rows;
}

std::vector<NightBowler> rank_bowlers(const League& league, std::span<const SheetRow> rows,
                                      Date night) {
  const Rules& rules = league.terms.rules_on(night);
  std::vector<NightBowler> bowlers;
  for (const SheetRow& row : rows) {
    const auto was_played = [](const std::optional<Slot>& slot) {
      return slot && slot->was_played();
    };
    if (std::ranges::none_of(row.games, was_played)) continue;
    NightBowler bowler;
    bowler.name = league.name_of(row.person);
    bowler.row = row;
    bowler.is_guest = league.role_on(row.person, night) == Membership::guest;
    std::vector<Pins> games;
    for (const std::optional<Slot>& slot : row.games) {
      if (was_played(slot)) add_to(bowler, *slot);
      games.push_back(was_played(slot) ? Pins{slot->score, slot->total()} : Pins());
    }
    bowler.tie_keys = tie_keys(rules.ties, games, games.size());
    bowlers.push_back(std::move(bowler));
  }
  std::ranges::sort(bowlers, [](const NightBowler& a, const NightBowler& b) {
    return std::tie(b.scratch, a.name, a.row.team) < std::tie(a.scratch, b.name, b.row.team);
  });
  const auto is_better = [&](const NightBowler& a, const NightBowler& b) {
    return rules.ranks_by_gain ? std::tie(a.gain, a.tie_keys) > std::tie(b.gain, b.tie_keys)
                               : std::tie(a.total, a.tie_keys) > std::tie(b.total, b.tie_keys);
  };
  rank(bowlers, is_better, [](const NightBowler& bowler) { return !bowler.is_guest; });
  return bowlers;
}

std::vector<Placing> rank_teams(std::span<const SheetRow> rows, const Rules& rules) {
  std::map<std::string, Placing> by_name;
  for (const SheetRow& row : rows) {
    for (const std::optional<Slot>& slot : row.games) {
      if (slot && !row.team.empty())
        add_to(by_name.try_emplace(row.team, Placing{row.team}).first->second, *slot);
    }
  }
  auto teams = list_of(by_name, [](const auto& each) { return each.second; });
  rank(teams, [measure = rules.team_order()](const Placing& a, const Placing& b) {
    return merit_of(a, b, measure) > merit_of(b, a, measure);
  });
  return teams;
}

std::vector<Placing> rank_teams_in(std::span<const SheetRow> rows, std::size_t game,
                                   const Rules& rules) {
  std::vector<SheetRow> alone;
  for (const SheetRow& row : rows) {
    if (row.games.at(game))
      alone.push_back({row.person, row.team, row.position, {row.games[game]}});
  }
  return rank_teams(alone, rules);
}

std::vector<Award> awards_among(std::span<const NightBowler> bowlers, const Rules& rules) {
  using enum Award::Kind;
  std::map<Award::Kind, Award> best;
  const auto offer = [&](Award::Kind kind, const std::string& name, int pins) {
    Award& award = best.try_emplace(kind, Award{kind, {}, pins}).first->second;
    if (pins > award.pins) award = {kind, {}, pins};
    if (pins == award.pins && std::ranges::count(award.names, name) == 0)
      award.names.push_back(name);
  };
  const auto is_bowled = [](const std::optional<Slot>& slot) {
    return slot && slot->attendance == Attendance::bowled;
  };
  for (const NightBowler& bowler : bowlers) {
    if (bowler.is_guest) continue;
    if (bowler.rank == 1)
      offer(winner, bowler.name, rules.ranks_by_gain ? bowler.gain.value_or(0) : bowler.total);
    for (Series games(rules.games);
         const auto& slot : bowler.row.games | std::views::filter(is_bowled)) {
      offer(high_game, bowler.name, slot->score);
      if (const auto series = games.add(slot->score); series && rules.games > 1)
        offer(high_series, bowler.name, *series);
    }
    if (bowler.gain > 0 && bowler.row.basis().source != HandicapBasis::Source::own_games)
      offer(best_rise, bowler.name, bowler.gain.value_or(0));
  }
  return list_of(best, [](const auto& each) { return each.second; });
}

bool is_clean(const bowling::Game& game) {
  std::set<int> marked;
  for (const bowling::Roll& roll : game.rolls()) {
    if (roll.mark != bowling::Mark::none) marked.insert(roll.frame);
  }
  return std::ssize(marked) == game.rules().frames();
}

}  // namespace scorebook::league
