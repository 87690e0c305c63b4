#include "book/stats.hpp"

#include <algorithm>

#include "book/stored_games.hpp"
#include "bowling/tokens.hpp"
#include "table/dates.hpp"

namespace scorebook::book {
namespace {

using bowling::Mark;

constexpr int full_game = 10;

void count_balls(BowlerStats& stats, const bowling::Game& game) {
  const bowling::Roll* previous = nullptr;
  for (const bowling::Roll& roll : game.rolls()) {
    const auto count = [&](Ratio& ratio) {
      ++ratio.chances;
      ratio.made += roll.mark == Mark::none ? 0 : 1;
    };
    if (roll.ball_of_rack == 1) {
      count(stats.strikes);
      stats.first_ball_pins += roll.value;
    } else if (roll.ball_of_rack == 2 && previous != nullptr) {
      count(stats.spares);
      if (previous->ball.split) count(stats.splits);
      if (previous->ball.leave) count(stats.leaves[bowling::write_leave(*previous->ball.leave)]);
    }
    previous = &roll;
  }
}

void add_game(BowlerStats& stats, const CountedGame& game) {
  const int total = game.bowler.total();
  ++stats.games;
  stats.pins += total;
  stats.high_game = std::max(stats.high_game, total);
  if (stats.nights.empty() || stats.nights.back().date != game.date)
    stats.nights.push_back({game.date});
  stats.nights.back().games.emplace_back(game.number, total);
  count_balls(stats, game.bowler.game);
}

void find_high_series(BowlerStats& stats) {
  for (auto& [date, games] : stats.nights) {
    std::ranges::stable_sort(games, {}, &std::pair<int, int>::first);
    for (std::size_t i = 2; i < games.size(); ++i) {
      stats.high_series = std::max(stats.high_series.value_or(0),
                                   games[i - 2].second + games[i - 1].second + games[i].second);
    }
  }
}

/// The fixed handicap, or the one from the average before the date, or a newcomer's from the
/// games of that date.
int handicap_on(Pages& pages, const Player& player, const std::string& rules,
                const std::string& date, HandicapRule rule) {
  if (player.handicap) return *player.handicap;
  BowlerStats before;
  BowlerStats that_night;
  for_each_game(pages, {rules, {.to = date}, player.serial}, [&](const CountedGame& game) {
    BowlerStats& stats = game.date < date ? before : that_night;
    ++stats.games;
    stats.pins += game.bowler.total();
  });
  const BowlerStats& basis = before.games > 0 ? before : that_night;
  return basis.games > 0 ? rule.for_average(basis.average()) : 0;
}

}  // namespace

void for_each_game(Pages& pages, const GameFilter& filter,
                   const std::function<void(const CountedGame&)>& visit) {
  Rows rows = filter.player == 0
                  ? pages.query(R"sql(
      SELECT player, date, number, rules, balls, bare_total, handicap FROM matches CROSS JOIN seats ON match = serial
      WHERE date BETWEEN ? AND ? AND ? IN ('', rules) AND length = 10 AND number NOT NULL AND player NOT NULL
      ORDER BY date, serial)sql",
                                filter.dates.from, filter.dates.to, filter.rules)
                  : pages.query(R"sql(
      SELECT player, date, number, rules, balls, bare_total, handicap FROM seats CROSS JOIN matches ON match = serial
      WHERE date BETWEEN ? AND ? AND ? IN ('', rules) AND length = 10 AND number NOT NULL AND player = ?
      ORDER BY date, serial)sql",
                                filter.dates.from, filter.dates.to, filter.rules, filter.player);
  while (rows.next()) {
    const CountedGame game{
        rows.serial(0),
        rows.text(1),
        rows.number(2),
        {.handicap = rows.number(6),
         .game = stored_game(rows.text(4), stored_rules(rows.text(3), full_game)),
         .bare_total = rows.maybe_number(5)}};
    if (game.bowler.complete()) visit(game);
  }
}

int NightScores::average() const {
  int pins = 0;
  for (const auto& [number, total] : games) pins += total;
  return pins / static_cast<int>(games.size());
}

std::vector<std::pair<std::string, Ratio>> BowlerStats::commonest_leaves() const {
  constexpr std::size_t most_listed = 5;
  std::vector<std::pair<std::string, Ratio>> ranked(leaves.begin(), leaves.end());
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const auto& leave) { return leave.second.chances; });
  ranked.resize(std::min(ranked.size(), most_listed));
  return ranked;
}

std::vector<BowlerStats> club_table(Pages& pages, const GameFilter& filter, HandicapRule rule) {
  std::map<Serial, BowlerStats> by_player;
  for_each_game(pages, filter,
                [&](const CountedGame& game) { add_game(by_player[game.player], game); });
  std::vector<BowlerStats> table;
  for (Player& player : all_players(pages)) {
    const auto found = by_player.find(player.serial);
    if (found == by_player.end()) continue;
    BowlerStats& stats = table.emplace_back(std::move(found->second));
    stats.handicap = player.handicap.value_or(rule.for_average(stats.average()));
    stats.player = std::move(player);
    find_high_series(stats);
  }
  std::ranges::stable_sort(table, [](const BowlerStats& a, const BowlerStats& b) {
    return a.pins * b.games > b.pins * a.games;
  });
  return table;
}

int handicap_today(Pages& pages, std::string_view name, const bowling::Rules& rules) {
  const auto player = find_player(pages, name);
  return player ? handicap_on(pages, *player, std::string(rules.name()), to_text(today()),
                              handicap_rule(pages))
                : 0;
}

Night night(Pages& pages, const std::string& rules, std::optional<std::string> date,
            HandicapRule rule) {
  Night found{date};
  std::vector<BowlerStats> bowlers;
  if (date) {
    bowlers = club_table(pages, {rules, {*date, *date}}, rule);
  } else {
    Rows dates =
        pages.query("SELECT DISTINCT date FROM matches WHERE rules = ? ORDER BY date DESC", rules);
    while (bowlers.empty() && dates.next())
      bowlers = club_table(pages, {rules, {dates.text(0), dates.text(0)}}, rule);
  }
  for (BowlerStats& stats : bowlers) {
    found.date = stats.nights.front().date;
    found.rows.push_back({stats.player, std::move(stats.nights.front().games),
                          static_cast<int>(stats.pins),
                          handicap_on(pages, stats.player, rules, *found.date, rule)});
  }
  std::ranges::stable_sort(found.rows, std::greater(),
                           [](const NightRow& row) { return std::pair(row.total(), row.scratch); });
  return found;
}

}  // namespace scorebook::book
