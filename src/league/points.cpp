#include "league/points.hpp"

#include <algorithm>

#include "league/lineup.hpp"

namespace scorebook::league {
namespace {

TeamGame game_of(const Side& side, int index, const Rules& rules) {
  TeamGame game;
  game.lineup.reserve(rules.lineup);
  for (const SheetRow& row : side.rows) {
    if (const auto& slot = row.games[index]) game.lineup.push_back(*slot);
  }
  game.missing = rules.lineup - static_cast<int>(game.lineup.size());
  game.lineup.resize(rules.lineup, vacancy_under(rules));
  game.is_forfeit = std::ranges::count_if(game.lineup, &Slot::was_played) < rules.fewest_bowlers();
  for (const Slot& slot : game.is_forfeit ? std::span<const Slot>() : game.lineup) {
    game.scratch += slot.score;
    game.total += slot.total();
  }
  return game;
}

Side side_of(const League& league, const Week& week, const std::string& team,
             std::span<const SheetRow> rows) {
  const Rules& rules = league.terms.rules_on(week.date);
  Side side{team};
  std::ranges::copy_if(rows, std::back_inserter(side.rows),
                       [&](const SheetRow& row) { return row.team == team; });
  for (int index = 0; index < rules.games; ++index)
    side.games.push_back(game_of(side, index, rules));
  for (const Ruling& ruling : league.rulings) {
    if (ruling.week == week.number && ruling.team == team) side.ruling = ruling;
  }
  return side;
}

/// A game is open while one of its bowlers is on the lane, or if nobody has bowled it and someone
/// who is not marked as away still may.
bool is_still_open(const League& league, const Week& week, const TeamMatch& match, int index) {
  const auto any_side = [&](const auto& holds) { return std::ranges::any_of(match.sides, holds); };
  if (any_side(
          [&](const Side& side) { return league.is_on_lane(week.number, side.team, index + 1); }))
    return true;
  const League::Night night = league.night_of(week.date, week.number);
  const auto is_awaited = [&](const Side& side) {
    return league.is_plan(night) || league.is_on_lane(week.number, side.team, 0) ||
           std::ranges::any_of(side.rows, [&](const SheetRow& row) { return !row.games[index]; }) ||
           (side.games[index].missing > 0 && !due_in(league, night, side.team, index + 1).empty());
  };
  const bool has_rows = any_side([&](const Side& side) {
    return !side.rows.empty() || league.is_on_lane(week.number, side.team, 0);
  });
  return has_rows && !any_side([&](const Side& side) { return side.games[index].has_begun(); }) &&
         any_side(is_awaited);
}

/// Once the league has scores of a later date, nothing is waited for.
void mark_open_games(const Averages& averages, const Week& week, TeamMatch& match) {
  const League& league = averages.league();
  Date last = match.date;
  if (last < averages.last_day()) {
    for (const Line& line : league.night_of(week.date, week.number).lines) {
      if (line.date > last &&
          std::ranges::count(match.sides, league.line_teams[line.team], &Side::team) > 0)
        last = line.date;
    }
  }
  for (int index = 0; last >= averages.last_day() && index < std::ssize(match.sides[0].games);
       ++index) {
    if (!is_still_open(league, week, match, index)) continue;
    for (Side& side : match.sides) {
      side.games[index].is_open = true;
      side.games[index].is_forfeit = false;
      side.games[index].scratch = side.games[index].total = 0;
    }
  }
}

/// The slots that contest one prize. There are none where the team forfeited it.
std::vector<Slot> entrants(const Side* side, int game, int position) {
  std::vector<Slot> slots;
  for (int number = 1; side != nullptr && number <= std::ssize(side->games); ++number) {
    const TeamGame& played = side->games[number - 1];
    if (played.is_forfeit || (game != 0 && game != number)) continue;
    const auto lineup = std::span(played.lineup);
    std::ranges::copy(position == 0 ? lineup : lineup.subspan(position - 1, 1),
                      std::back_inserter(slots));
  }
  return slots;
}

Contest contest_for(const Side& side, const Side* other, Contest contest, double stake,
                    const Rules& rules) {
  using enum Contest::Against;
  const std::vector<Slot> ours = entrants(&side, contest.game, contest.position);
  const std::vector<Slot> theirs = entrants(other, contest.game, contest.position);
  if (ours.empty()) return contest;
  if (!theirs.empty()) {
    contest.against = opponent;
    for (const Slot& slot : ours) contest.ours += slot.total();
    for (const Slot& slot : theirs) contest.theirs += slot.total();
    if (contest.ours >= contest.theirs)
      contest.won = contest.ours > contest.theirs ? stake : stake / 2;
    return contest;
  }
  contest.against = rules.forfeit_within ? target : nobody;
  for (const Slot& slot : ours) {
    contest.ours += slot.score;
    if (rules.forfeit_within)
      contest.theirs += rules.forfeit_within->off(slot.basis.average.value_or(slot.score));
  }
  (contest.ours >= contest.theirs ? contest.won : contest.unearned) = stake;
  return contest;
}

void award_points(Side& side, const Side* other, const Rules& rules) {
  const auto contest = [&](int game, int position, double stake) {
    if (stake == 0) return;
    if (game == 0 ? std::ranges::any_of(side.games, &TeamGame::is_open)
                  : side.games[game - 1].is_open) {
      side.undecided += stake;
      return;
    }
    const Contest& decided =
        side.contests.emplace_back(contest_for(side, other, {game, position}, stake, rules));
    side.points += decided.won;
    side.unearned += decided.unearned;
  };
  side.contests.reserve((rules.games * (rules.match_points > 0 ? rules.lineup + 1 : 1)) + 1);
  for (int game = 1; game <= rules.games; ++game) {
    contest(game, 0, rules.game_points);
    for (int position = 1; position <= rules.lineup; ++position)
      contest(game, position, rules.match_points);
  }
  contest(0, 0, rules.series_points);
  if (!side.ruling) return;
  side.points = std::min(side.ruling->points, rules.points_at_stake());
  side.unearned = side.undecided = 0;
}

}  // namespace

bool TeamGame::has_begun() const { return std::ranges::any_of(lineup, &Slot::was_played); }

TeamMatch so_far(TeamMatch match) {
  const auto is_under_way = [&](const Contest& contest) {
    return std::ranges::all_of(match.sides, [&](const Side& side) {
      const TeamGame& game = contest.game == 0 ? side.games.back() : side.games[contest.game - 1];
      return game.has_begun() || game.missing == 0;
    });
  };
  for (Side& side : match.sides) {
    for (const Contest& contest : side.contests)
      side.points -= side.ruling || is_under_way(contest) ? 0 : contest.won;
  }
  return match;
}

bool TeamMatch::is_complete() const {
  const auto is_empty = [](const TeamGame& game) {
    return game.is_open || game.missing == std::ssize(game.lineup);
  };
  return counts && std::ranges::all_of(sides, [&](const Side& side) {
           return side.ruling || std::ranges::none_of(side.games, is_empty);
         });
}

TeamMatch play_match(const Averages& averages, const Week& week, const Pairing& pairing,
                     std::span<const SheetRow> rows) {
  const League& league = averages.league();
  const Rules& rules = league.terms.rules_on(week.date);
  TeamMatch match{pairing.lane,
                  league.date_of(week, pairing.home),
                  {side_of(league, week, pairing.home, rows)},
                  rules.points_at_stake()};
  const bool is_bye = pairing.away.empty();
  if (!is_bye) match.sides.push_back(side_of(league, week, pairing.away, rows));
  mark_open_games(averages, week, match);
  for (Side& side : match.sides) {
    for (const TeamGame& game : side.games) {
      side.scratch += game.scratch;
      side.total += game.total;
    }
  }
  const bool is_plan = league.is_plan(league.night_of(week.date, week.number));
  match.counts = std::ranges::all_of(match.sides, [&](const Side& side) {
    return (!side.rows.empty() && !is_plan) || side.ruling;
  });
  for (std::size_t i = 0; match.counts && i < match.sides.size(); ++i)
    award_points(match.sides[i], is_bye ? nullptr : &match.sides[1 - i], rules);
  return match;
}

}  // namespace scorebook::league
