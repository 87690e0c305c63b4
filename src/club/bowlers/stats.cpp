#include "club/bowlers/stats.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "base/ranks.hpp"
#include "league/bowlers.hpp"
#include "league/series.hpp"

namespace scorebook::club {
namespace {

using book::GameTotal;

void add_marks(BowlerStats& stats, MarkCounts marks) {
  stats.strikes = {stats.strikes.made + marks.strikes,
                   stats.strikes.chances + marks.strike_chances};
  stats.spares = {stats.spares.made + marks.spares, stats.spares.chances + marks.spare_chances};
}

void add_up(BowlerStats& stats, std::vector<GameTotal>& games) {
  const auto order = [](const GameTotal& game) {
    return std::tuple(game.date, game.series, game.number);
  };
  if (!std::ranges::is_sorted(games, {}, order)) std::ranges::sort(games, {}, order);
  const league::Series none(league::Rules().games);
  league::Series series = none;
  for (const GameTotal* last = nullptr; const GameTotal& game : games) {
    ++stats.games;
    stats.pins += game.total;
    stats.high_game = std::max(stats.high_game, game.total);
    add_marks(stats, game.marks);
    if (last != nullptr && (last->date != game.date || last->series != game.series)) series = none;
    stats.high_series = std::max(stats.high_series, series.add(game.total));
    last = &game;
  }
}

void add_baker_marks(BowlerStats& stats, const book::BakerShare& share) {
  MarkCounts marks;
  for (const bowling::Roll& roll : share.game.rolls()) {
    if (share.has(roll)) marks.count(roll);
  }
  add_marks(stats, marks);
}

BowlerDetails details_of(Transaction& book, const book::GameFilter& filter,
                         const std::vector<GameTotal>& games) {
  constexpr std::size_t most_leaves = 5;
  BowlerDetails details;
  for (const GameTotal& game : games) {
    if (details.nights.empty() || details.nights.back().date != game.date)
      details.nights.push_back({game.date});
    details.nights.back().scores.push_back(game.total);
  }
  std::map<std::string, Ratio> leaves;
  details.games = games_in_order(book, filter);
  const auto add_balls = [&](const book::BakerShare& share) {
    bowling::Ball first;
    for (const bowling::Roll& roll : share.game.rolls()) {
      if (!share.has(roll)) continue;
      const bool made = roll.mark != bowling::Mark::none;
      if (roll.ball_of_rack == 1) details.first_ball_pins += roll.value;
      if (roll.ball_of_rack == 2 && first.split) details.splits.count(made);
      if (roll.ball_of_rack == 2 && first.leave)
        leaves[bowling::write_leave(*first.leave)].count(made);
      first = roll.ball;
    }
  };
  for (const book::Seat& seat : details.games)
    add_balls({.game = book::intact(read(seat.score.balls, seat.rules))});
  std::ranges::for_each(baker_shares(book, filter), add_balls);
  details.leaves.assign(leaves.begin(), leaves.end());
  std::ranges::stable_sort(details.leaves, std::greater(),
                           [](const auto& leave) { return leave.second.chances; });
  details.leaves.resize(std::min(details.leaves.size(), most_leaves));
  return details;
}

/// A league has its own handicaps, and its own length of a series.
void follow_league(Transaction& book, const book::GameFilter& filter,
                   std::vector<BowlerStats>& table) {
  const league::League league = load_league(book, {filter.league});
  const league::Averages averages(league);
  std::map<Serial, std::optional<int>> high_series;
  for (const league::BowlerStanding& bowler : bowler_standings(averages, {filter.dates}))
    high_series[bowler.person] = bowler.high_series;
  for (BowlerStats& row : table) {
    row.handicap = averages.next_basis(row.player.serial).handicap;
    row.high_series = high_series[row.player.serial];
  }
}

}  // namespace

int NightScores::average() const {
  return std::reduce(scores.begin(), scores.end()) / static_cast<int>(scores.size());
}

std::vector<BowlerStats> club_table(Transaction& book, const book::GameFilter& filter,
                                    const league::Rules& rules) {
  std::unordered_map<Serial, std::vector<GameTotal>> by_player;
  for_each_total(book, filter,
                 [&](const GameTotal& game) { by_player[game.player].push_back(game); });
  std::unordered_map<Serial, std::vector<book::BakerShare>> shares;
  for (book::BakerShare& share : baker_shares(book, filter))
    shares[share.player].push_back(std::move(share));
  std::vector<BowlerStats> table;
  for (Player& player : all_players(book)) {
    const auto games = by_player.find(player.serial);
    if (games == by_player.end()) continue;
    BowlerStats& stats = table.emplace_back();
    add_up(stats, games->second);
    for (const book::BakerShare& share : shares[player.serial]) add_baker_marks(stats, share);
    stats.handicap = player.handicap.value_or(rules.handicap_for(stats.average()));
    stats.player = std::move(player);
    if (filter.player != 0) stats.details = details_of(book, filter, games->second);
  }
  rank(table, [](const BowlerStats& a, const BowlerStats& b) {
    return a.pins * b.games > b.pins * a.games;
  });
  if (filter.league != 0 && !table.empty()) follow_league(book, filter, table);
  return table;
}

book::LeagueName league_or_none(Transaction& book, std::string_view name) {
  return name.empty() ? book::LeagueName() : book::known_league(book, name);
}

book::GameFilter games_asked_for(Transaction& book, const GameQuery& query) {
  const book::LeagueName league = league_or_none(book, query.league);
  book::GameFilter filter{query.rules_name(), query.dates,
                          query.name.empty() ? 0 : book::known_player(book, query.name).serial,
                          league.serial};
  if (league.serial != 0 && !query.rules)
    filter.rules = load_outline(book, league).terms.rules_on(league::end_of_time).game.name();
  return filter;
}

std::vector<book::Seat> games_in_order(Transaction& book, const book::GameFilter& filter) {
  std::vector<book::Seat> games;
  for_each_game(book, filter, [&](const book::Seat& seat) { games.push_back(seat); });
  std::ranges::stable_sort(games, {}, order_of);
  return games;
}

std::vector<BowlerStats> stats(Club& club, const GameQuery& query) {
  return club.book.read([&](Transaction& book) {
    return club_table(book, games_asked_for(book, query), club_rules(book, query.handicap));
  });
}

}  // namespace scorebook::club
