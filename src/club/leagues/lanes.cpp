#include "club/leagues/lanes.hpp"

#include <algorithm>

#include "book/players.hpp"
#include "book/scores.hpp"
#include "club/leagues/leagues.hpp"
#include "club/leagues/scores.hpp"

namespace scorebook::club {
namespace {

/// Throws unless the next game has room for each of the lane's bowlers.
void check_room(Transaction& book, const League& league, const Saved& lane,
                std::span<const Bowler> bowlers, std::span<const Serial> players, bool has_begun) {
  const League::Night night = league.night_of(lane.date, lane.occasion.week);
  std::vector<int> numbers;
  for (const Bowler& bowler : bowlers)
    numbers.push_back(next_number(book, {players[numbers.size()],
                                         lane.date,
                                         bowler.game.rules(),
                                         0,
                                         {},
                                         {},
                                         {league.serial, night.week, bowler.team},
                                         0,
                                         lane.id}));
  const int next = std::ranges::max(numbers);
  for (std::size_t seat = 0; const Bowler& bowler : bowlers) {
    auto lineup = std::ranges::count_if(
        bowlers, [&](const Bowler& other) { return other.team == bowler.team && !other.left; });
    lineup += has_begun ? 0 : std::ranges::count_if(night.lines, [&](const league::Line& line) {
      return line.number == next && league.line_teams[line.team] == bowler.team &&
             (line.person == 0 || std::ranges::count(players, line.person) == 0);
    });
    const int own = numbers[seat++];
    const bool is_out_of_games = own > league.terms.rules_on(night.date).games;
    const int number =
        is_out_of_games ? own : std::min(next, league.terms.rules_on(night.date).games);
    if (const auto error =
            league.lack_of_room(night, bowler.name, bowler.team, number, static_cast<int>(lineup)))
      throw Failure(*error);
  }
}

BowlingMatch lane_of(Transaction& book, const League& league, const League::Night& night,
                     std::span<const std::string> teams, std::span<const NewPlayer> players) {
  BowlingMatch lane(league.terms.rules_on(night.date).game);
  const auto is_absent = [&](Serial person) {
    return std::ranges::any_of(night.lines, [&](const league::Line& line) {
      return line.person == person && line.attendance == Attendance::absent;
    });
  };
  for (const NewPlayer& player : players) {
    const auto known = book::find_player(book, player.name);
    lane.join({known ? known->name : player.name, player.handicap, 0,
               teams.size() == 1 ? league::TeamSpellings(league)(teams[0]) : ""});
  }
  for (const std::string& given : teams.first(players.empty() ? teams.size() : 0)) {
    const std::string team = known_team(league, given);
    for (const Serial person : lineup_of(league, team, night.date)) {
      if (!is_absent(person)) lane.join({league.name_of(person), std::nullopt, 0, team});
    }
  }
  if (lane.bowlers().empty()) fail("usage.league_names");
  return lane;
}

/// An abandoned game would keep its number, and leave a gap in the night.
void check_none_is_bowling(Transaction& book, const Saved& planned) {
  const auto& [league, name, week] = planned.occasion;
  const std::vector<std::string> bowlers = names_in(planned.match);
  for (const book::Seat& seat :
       book::seats_of_night(book, league, league::night_ref(planned.date, week))) {
    if (seat.score.total || seat.score.attendance != Attendance::bowled) continue;
    const std::string bowler = book::player_numbered(book, seat.player).name;
    if (std::ranges::count(bowlers, bowler) > 0) fail("conflict.unfinished", bowler, seat.match);
  }
}

}  // namespace

BowlingMatch seated_for_league(Transaction& book, const Saved& saved, std::optional<int> seat) {
  const auto& lane = std::get<BowlingMatch>(saved.match);
  const League league = load_league(book, {saved.occasion.league, saved.occasion.league_name});
  const league::Averages averages(league);
  const League::Night night = league.night_of(saved.date, saved.occasion.week);
  std::vector<Bowler> bowlers = lane.bowlers();
  std::vector<Serial> players;
  for (Bowler& bowler : bowlers) {
    if (bowler.name.empty()) fail("usage.league_names");
    const Serial player =
        players.emplace_back(book::find_player(book, bowler.name).value_or(book::Player()).serial);
    if (seat && std::ssize(players) != *seat + 1) continue;
    // A substitute who joins one team's lane bowls for that team.
    const bool is_one_team =
        std::ranges::count(bowlers, bowlers[0].team, &Bowler::team) + 1 == std::ssize(bowlers);
    if (bowler.team.empty() && seat && is_one_team) bowler.team = bowlers[0].team;
    bowler.team = placement_in(league, player, bowler.name, saved.date,
                               {.week = night.week, .team = bowler.team})
                      .team;
    bowler.league_handicap = averages.basis(player, saved.date, night.date).handicap;
    for (const league::Line& line : night.lines) {
      if (player != 0 && line.person == player && line.handicap)
        bowler.league_handicap = *line.handicap;
    }
  }
  check_room(book, league, saved, bowlers, players, seat.has_value());
  return {lane.rules(), bowlers, lane.turns(), lane.called()};
}

Saved plan_for_league(Club& club, const LeagueLane& lane) {
  return club.book.read([&](Transaction& book) {
    const League league = load_league(book, book::known_league(book, lane.to.league));
    std::optional<int> week = lane.to.week;
    if (league.is_scheduled() || week)
      week = week_meant(league, league::night_ref(club.today(), week)).number;
    const League::Night night = league.night_of(club.today(), week);
    const bowling::Rules& game = league.terms.rules_on(night.date).game;
    if (lane.to.rules.value_or(game) != game)
      fail("bad_league.other_rules", league.name, game.name());
    Saved saved{lane_of(book, league, night, lane.teams, lane.players),
                club.today(),
                {league.serial, league.name, night.week}};
    check_none_is_bowling(book, saved);
    saved.match = seated_for_league(book, saved);
    return saved;
  });
}

Saved start_for_league(Club& club, const LeagueLane& lane, std::span<const Entrant> guests) {
  return club.book.write([&](Transaction& /*book*/) {
    if (!guests.empty()) admit_guests(club, lane.to.league, guests);
    return start(club, plan_for_league(club, lane));
  });
}

std::vector<Newcomer> newcomers_in(Club& club, const Saved& planned) {
  return club.book.read([&](Transaction& book) {
    const League league =
        load_league(book, {planned.occasion.league, planned.occasion.league_name});
    std::vector<Newcomer> newcomers;
    for (const std::string& name : names_in(planned.match)) {
      const auto player = book::find_player(book, name);
      if (!player || !league.people.contains(player->serial))
        newcomers.push_back({name, player ? "" : book::NearNames(book).to(name)});
    }
    return newcomers;
  });
}

}  // namespace scorebook::club
