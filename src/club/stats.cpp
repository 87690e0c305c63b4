#include "club/stats.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "base/ranks.hpp"
#include "league/averages.hpp"

namespace scorebook::club {
namespace {

using book::GameTotal;

void add_up(BowlerStats& stats, std::vector<GameTotal>& games) {
  const auto order = [](const GameTotal& game) {
    return std::tuple(game.date, game.series, game.number);
  };
  if (!std::ranges::is_sorted(games, {}, order)) std::ranges::sort(games, {}, order);
  for (std::size_t i = 0; i < games.size(); ++i) {
    const GameTotal& game = games[i];
    ++stats.games;
    stats.pins += game.total;
    stats.high_game = std::max(stats.high_game, game.total);
    stats.strikes.made += game.marks.strikes;
    stats.strikes.chances += game.marks.strike_chances;
    stats.spares.made += game.marks.spares;
    stats.spares.chances += game.marks.spare_chances;
    if (i >= 2 && games[i - 2].date == game.date && games[i - 2].series == game.series) {
      stats.high_series = std::max(stats.high_series.value_or(0),
                                   games[i - 2].total + games[i - 1].total + game.total);
    }
  }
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
  for (const book::Seat& seat : details.games) {
    bowling::Ball first;
    const bowling::Game game = book::intact(read(seat.score.balls, seat.rules));
    for (const bowling::Roll& roll : game.rolls()) {
      const bool made = roll.mark != bowling::Mark::none;
      if (roll.ball_of_rack == 1) details.first_ball_pins += roll.value;
      if (roll.ball_of_rack == 2 && first.split) details.splits.count(made);
      if (roll.ball_of_rack == 2 && first.leave)
        leaves[bowling::write_leave(*first.leave)].count(made);
      first = roll.ball;
    }
  }
  details.leaves.assign(leaves.begin(), leaves.end());
  std::ranges::stable_sort(details.leaves, std::greater(),
                           [](const auto& leave) { return leave.second.chances; });
  details.leaves.resize(std::min(details.leaves.size(), most_leaves));
  return details;
}

/// One date's games in no league, and the handicaps that go with them.
class NightsGames {
 public:
  NightsGames(Transaction& book, const std::string& rules, Date date, HandicapRule rule)
      : rule_(rule), before_(tallies_before(book, rules, date)) {
    for_each_game(book, {rules, {date, date}}, [&](const book::Seat& seat) {
      if (seat.place.league == 0) by_player[seat.player].push_back(seat);
    });
  }

  /// The fixed one, or else from the average before the night, or else from the night's own games.
  std::optional<int> usual_handicap(const Player& player) {
    if (player.handicap) return player.handicap;
    book::Tally basis = before_[player.serial];
    if (basis.games == 0 && by_player.contains(player.serial)) {
      for (const book::Seat& seat : by_player[player.serial])
        basis = {basis.games + 1, basis.pins + *seat.score.total};
    }
    if (basis.games == 0) return std::nullopt;
    return rule_.for_average(static_cast<int>(basis.pins / basis.games));
  }

  NightRow row_of(const Player& player) {
    std::vector<book::Seat>& seats = by_player[player.serial];
    std::ranges::sort(seats, {}, &book::Seat::number);
    // A game with no handicap of its own has the one that was recorded for the bowler that night.
    const auto recorded =
        std::ranges::find_if(seats, [](const auto& seat) { return seat.handicap.has_value(); });
    int handicap = recorded != seats.end() ? *recorded->handicap : *usual_handicap(player);
    NightRow row{player};
    for (const book::Seat& seat : seats) {
      handicap = seat.handicap.value_or(handicap);
      row.games.push_back({seat.number, *seat.score.total, handicap});
      row.scratch += *seat.score.total;
      row.total += *seat.score.total + handicap;
    }
    return row;
  }

  std::map<Serial, std::vector<book::Seat>> by_player;

 private:
  HandicapRule rule_;
  std::map<Serial, book::Tally> before_;
};

Night night_in(Transaction& book, const Parameters& given, std::optional<Date> date) {
  const std::string rules = counted_rules_in(given);
  const HandicapRule rule = handicap_rule(book, given);
  Night found{date ? date : latest_night(book, rules)};
  found.leagues =
      book::leagues_bowled(book, found.date ? DateRange{*found.date, *found.date} : DateRange());
  if (!found.date) return found;
  NightsGames games(book, rules, *found.date, rule);
  for (const auto& [player, seats] : games.by_player)
    found.rows.push_back(games.row_of(player_numbered(book, player)));
  std::ranges::sort(found.rows, [](const NightRow& a, const NightRow& b) {
    return std::tie(b.scratch, a.player.name) < std::tie(a.scratch, b.player.name);
  });
  rank(found.rows, [](const NightRow& a, const NightRow& b) { return a.total > b.total; });
  return found;
}

}  // namespace

int NightScores::average() const {
  return std::reduce(scores.begin(), scores.end()) / static_cast<int>(scores.size());
}

std::string counted_rules_in(const Parameters& given) {
  const bowling::Rules rules = bowling_rules_in(given);
  if (rules.frames() != bowling::Rules().frames()) fail("usage.shortened");
  return std::string(rules.name());
}

std::vector<BowlerStats> club_table(Transaction& book, const book::GameFilter& filter,
                                    HandicapRule rule) {
  std::unordered_map<Serial, std::vector<GameTotal>> by_player;
  for_each_total(book, filter,
                 [&](const GameTotal& game) { by_player[game.player].push_back(game); });
  std::vector<BowlerStats> table;
  for (Player& player : all_players(book)) {
    const auto games = by_player.find(player.serial);
    if (games == by_player.end()) continue;
    BowlerStats& stats = table.emplace_back();
    add_up(stats, games->second);
    stats.handicap = player.handicap.value_or(rule.for_average(stats.average()));
    stats.player = std::move(player);
    if (filter.player != 0) stats.details = details_of(book, filter, games->second);
  }
  rank(table, [](const BowlerStats& a, const BowlerStats& b) {
    return a.pins * b.games > b.pins * a.games;
  });
  return table;
}

book::LeagueName league_in(Transaction& book, const Parameters& given) {
  const auto name = given.value("league");
  return name ? book::known_league(book, *name) : book::LeagueName();
}

book::GameFilter games_asked_for(Transaction& book, const Club& club, const Parameters& given,
                                 std::string_view name) {
  book::GameFilter filter{counted_rules_in(given), club.dates_in(given)};
  const book::LeagueName league = league_in(book, given);
  filter.league = league.serial;
  if (league.serial != 0 && !given.value("rules"))
    filter.rules = load_outline(book, league).terms.rules_on(league::end_of_time).game.name();
  if (!name.empty()) filter.player = known_player(book, name).serial;
  return filter;
}

std::vector<book::Seat> games_in_order(Transaction& book, const book::GameFilter& filter) {
  std::vector<book::Seat> games;
  for_each_game(book, filter, [&](const book::Seat& seat) { games.push_back(seat); });
  std::ranges::stable_sort(games, {}, order_of);
  return games;
}

std::vector<BowlerStats> stats(Club& club, const Parameters& given, std::string_view name,
                               std::string_view player_id) {
  return club.book.read([&](Transaction& book) {
    book::GameFilter filter = games_asked_for(book, club, given, name);
    if (!player_id.empty()) {
      const std::vector<Player> everyone = all_players(book);
      const auto player = std::ranges::find(everyone, player_id, &Player::id);
      if (player == everyone.end()) fail("not_found.player", player_id);
      filter.player = player->serial;
    }
    std::vector<BowlerStats> table = club_table(book, filter, handicap_rule(book, given));
    if (filter.league == 0) return table;
    const league::League loaded = load_league(book, league_in(book, given));
    const league::Averages averages(loaded);
    for (BowlerStats& row : table) row.handicap = averages.next_footing(row.player.serial).handicap;
    return table;
  });
}

Night night(Club& club, const Parameters& given, std::optional<Date> date) {
  return club.book.read([&](Transaction& book) { return night_in(book, given, date); });
}

Night live_night(Club& club, const Parameters& given, Date date) {
  return club.book.read([&](Transaction& book) {
    Night found = night_in(book, given, date);
    found.lanes = played_on(book, date);
    return found;
  });
}

std::optional<int> handicap_on(Transaction& book, std::string_view name,
                               const bowling::Rules& rules, Date date) {
  const auto player = find_player(book, name);
  if (!player) return std::nullopt;
  return NightsGames(book, std::string(rules.name()), date, handicap_rule(book))
      .usual_handicap(*player);
}

}  // namespace scorebook::club
