#include "club/nights/night.hpp"

#include <algorithm>

#include "league/night.hpp"

namespace scorebook::club {
namespace {

using SeatsByPlayer = std::map<Serial, std::vector<book::Seat>>;

SeatsByPlayer games_in_no_league(Transaction& book, const std::string& rules, Date date) {
  SeatsByPlayer games;
  for_each_game(book, {rules, {date, date}}, [&](const book::Seat& seat) {
    if (seat.place.competition() == 0) games[seat.player].push_back(seat);
  });
  for (auto& [player, seats] : games) std::ranges::sort(seats, {}, &book::Seat::number);
  return games;
}

/// Each bowler enters it with the average of all their earlier games. Their games count from 1.
league::League league_of_one_night(Transaction& book, const SeatsByPlayer& games,
                                   const GameQuery& query, Date date) {
  league::Rules rules = club_rules(book, query.handicap);
  rules.game = query.rules.value_or(bowling::Rules());
  league::League league;
  std::map<Serial, league::Member> members;
  std::map<Serial, book::Tally> before = tallies_before(book, rules.game.name(), date);
  for (const auto& [serial, seats] : games) {
    const Player player = book::player_numbered(book, serial);
    league.people[serial] = {player.name, player.id};
    members[serial].fixed_handicap = player.handicap;
    if (const auto [count, pins] = before[serial]; count > 0)
      members[serial].average = static_cast<int>(pins / count);
    rules.games = std::max(rules.games, static_cast<int>(seats.size()));
    for (int number = 0; const book::Seat& seat : seats)
      league.lines.push_back({.person = serial,
                              .date = date,
                              .number = ++number,
                              .total = static_cast<std::int16_t>(*seat.score.total),
                              .handicap = seat.handicap});
  }
  league.terms = {rules, members};
  return league;
}

}  // namespace

CasualNight night(Club& club, const GameQuery& query, std::optional<Date> date) {
  return club.book.read([&](Transaction& book) {
    CasualNight found{date ? date : latest_night(book, query.rules_name())};
    found.leagues =
        book::leagues_bowled(book, found.date ? DateRange{*found.date, *found.date} : DateRange());
    if (!found.date) return found;
    const SeatsByPlayer games = games_in_no_league(book, query.rules_name(), *found.date);
    const league::League league = league_of_one_night(book, games, query, *found.date);
    const std::vector<league::SheetRow> rows =
        rows_of(league::Averages(league), {*found.date, {}, league.lines});
    for (const league::NightBowler& bowler : rank_bowlers(league, rows, *found.date)) {
      const Player player = book::player_numbered(book, bowler.row.person);
      NightRow& row =
          found.rows.emplace_back(NightRow{player, {}, bowler.scratch, bowler.total, bowler.rank});
      for (const book::Seat& seat : games.at(bowler.row.person))
        row.games.push_back(
            {seat.number, *seat.score.total, bowler.row.games[row.games.size()]->basis.handicap});
    }
    return found;
  });
}

CasualNight live_night(Club& club, const GameQuery& query, Date date) {
  return club.book.read([&](Transaction& book) {
    CasualNight found = night(club, query, date);
    found.lanes = played_on(book, date);
    return found;
  });
}

std::optional<int> handicap_on(Transaction& book, std::string_view name,
                               const bowling::Rules& rules, Date date) {
  const auto player = find_player(book, name);
  if (!player) return std::nullopt;
  const SeatsByPlayer own{
      {player->serial, games_in_no_league(book, std::string(rules.name()), date)[player->serial]}};
  const league::League league = league_of_one_night(book, own, {rules}, date);
  const league::HandicapBasis basis = league::Averages(league).basis(player->serial, date, date);
  return basis.average || player->handicap ? std::optional(basis.handicap) : std::nullopt;
}

}  // namespace scorebook::club
