#include "club/leagues/lanes.hpp"

#include <algorithm>

#include "book/players.hpp"
#include "book/scores.hpp"
#include "club/leagues/scores.hpp"

namespace scorebook::club {
namespace {

/// Throws unless the next game has room for each of the lane's bowlers.
void check_room(Transaction& book, const League& league, const Saved& lane,
                std::span<const Bowler> bowlers, std::span<const Serial> players, bool has_begun) {
  const League::Night night = league.night_of(lane.date, lane.occasion.place.round());
  std::vector<int> numbers;
  for (const Bowler& bowler : bowlers)
    numbers.push_back(next_number(book, seat_for(lane, bowler, players[numbers.size()])));
  const int next = std::ranges::max(numbers);
  for (std::size_t seat = 0; const Bowler& bowler : bowlers) {
    auto lineup = std::ranges::count_if(
        bowlers, [&](const Bowler& other) { return other.team == bowler.team && !other.left; });
    lineup += has_begun ? 0 : std::ranges::count_if(night.lines, [&](const league::Line& line) {
      return line.number == next && league.line_teams[line.team] == bowler.team &&
             (line.person == 0 || std::ranges::count(players, line.person) == 0) &&
             (line.was_played() || std::ranges::none_of(bowlers, [&](const Bowler& other) {
                return other.team == bowler.team && other.position == line.position;
              }));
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

/// The lowest game number that one of the teams has yet to begin.
int next_game(const League& league, const League::Night& night,
              std::span<const std::string> teams) {
  int next = teams.empty() ? 1 : INT_MAX;
  for (const std::string& team : teams) {
    int last = 0;
    for (const league::Line& line : night.lines) {
      if (line.was_played() && league.line_teams[line.team] == team)
        last = std::max(last, line.number);
    }
    next = std::min(next, last + 1);
  }
  return next;
}

void give_positions(const League& league, const League::Night& night, std::span<Bowler> bowlers,
                    std::span<const Serial> players) {
  std::map<std::string, league::Positions> by_team;
  for (std::size_t seat = 0; Bowler & bowler : bowlers) {
    const Serial player = players[seat++];
    const auto listed =
        static_cast<std::size_t>(std::ranges::count(bowlers, bowler.team, &Bowler::team));
    league::Positions& positions =
        by_team.try_emplace(bowler.team, league, night, bowler.team, listed).first->second;
    const int number = next_game(league, night, std::span(&bowler.team, 1));
    // A bowler who is new to the book has no serial yet. Use a negative one, as 0 is a vacancy.
    bowler.position = positions.of(player == 0 ? -static_cast<Serial>(seat) : player, number);
    if (!bowler.left) positions.fill(bowler.position, number);
  }
}

BowlingMatch lane_of(Transaction& book, const League& league, const League::Night& night,
                     std::span<const std::string> teams, std::span<const NewPlayer> players) {
  BowlingMatch lane(league.terms.rules_on(night.date).game);

  for (const NewPlayer& player : players) {
    const auto known = book::find_player(book, player.name);
    lane.join({known ? known->name : player.name, player.handicap, 0,
               teams.size() == 1 ? league::TeamSpellings(league)(teams[0]) : ""});
  }
  std::vector<std::string> lined_up;
  for (const std::string& given : teams.first(players.empty() ? teams.size() : 0))
    lined_up.push_back(known_team(league, given));
  const int number = next_game(league, night, lined_up);
  for (const std::string& team : lined_up) {
    for (const league::Place& place : due_in(league, night, team, number))
      lane.join({league.name_of(place.person), std::nullopt, 0, team});
  }
  if (lane.bowlers().empty()) fail("usage.league_names");
  return lane;
}

/// An abandoned game would keep its number, and leave a gap in the night.
void check_none_is_bowling(Transaction& book, const Saved& planned) {
  const std::vector<std::string> bowlers = names_in(planned.match);
  for (const book::Seat& seat : seats_beside(book, planned.occasion.place, planned.date)) {
    if (seat.score.total || seat.score.attendance != Attendance::bowled) continue;
    const std::string bowler = book::player_numbered(book, seat.player).name;
    if (std::ranges::count(bowlers, bowler) > 0) fail("conflict.unfinished", bowler, seat.match);
  }
}

}  // namespace

BowlingMatch seated_for_league(Transaction& book, const Saved& saved, std::optional<int> seat) {
  const auto& lane = std::get<BowlingMatch>(saved.match);
  const League league = load_league(book, saved.occasion.competition());
  const league::Averages averages(league);
  const League::Night night = league.night_of(saved.date, saved.occasion.place.round());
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
  if (night.week) give_positions(league, night, bowlers, players);
  check_room(book, league, saved, bowlers, players, seat.has_value());
  return {lane.rules(), bowlers, lane.turns(), lane.called()};
}

BowlingMatch with_substitutes(Transaction& book, const Saved& next) {
  const auto& last = std::get<BowlingMatch>(next.match);
  const League league = load_league(book, next.occasion.competition());
  const League::Night night = league.night_of(next.date, next.occasion.place.round());
  std::vector<std::string> teams;
  for (const Bowler& bowler : last.bowlers()) {
    if (std::ranges::count(teams, bowler.team) == 0) teams.push_back(bowler.team);
  }
  // A bowler who bowls ahead or makes up alone is not joined by the rest of their team.
  const int number = next_game(league, night, teams);
  const auto had_whole_team = [&](const std::string& team) {
    const auto is_theirs = [&](const league::Line& line) {
      return line.was_played() && line.number == number - 1 && league.line_teams[line.team] == team;
    };
    return std::ranges::count(last.bowlers(), team, &Bowler::team) >=
           std::ranges::count_if(night.lines, is_theirs) +
               std::ranges::count(gaps_in(league, night, team), number - 1, &league::Gap::number);
  };
  const bool goes_on = number <= league.terms.rules_on(night.date).games;
  return goes_on && std::ranges::all_of(teams, had_whole_team)
             ? lane_of(book, league, night, teams, {})
             : last;
}

Saved plan_for_league(Club& club, const LeagueLane& lane) {
  return club.book.read([&](Transaction& book) {
    const League league = league_named(club, lane.to.league);
    const Date date = lane.date == club.tonight() ? club.tonight() : club.today();
    if (lane.date.value_or(date) != date) fail("bad_league.not_tonight", to_text(*lane.date));
    const League::Night night = night_meant(league, league::night_ref(date, lane.to.week));
    const bowling::Rules& game = league.terms.rules_on(night.date).game;
    if (lane.rules.value_or(game) != game) fail("bad_league.other_rules", league.name, game.name());
    Saved saved{lane_of(book, league, night, lane.teams, lane.players),
                date,
                {book::LeaguePlace{league.serial, night.week}, league.name}};
    check_none_is_bowling(book, saved);
    saved.match = seated_for_league(book, saved);
    return saved;
  });
}

std::vector<Newcomer> newcomers_in(Club& club, const Saved& planned) {
  return club.book.read([&](Transaction& book) {
    const League league = load_league(book, planned.occasion.competition());
    std::vector<Newcomer> newcomers;
    for (const std::string& name : names_in(planned.match)) {
      if (!find_member(book, league, name))
        newcomers.push_back(
            {name, book::find_player(book, name) ? "" : book::NearNames(book).to(name)});
    }
    return newcomers;
  });
}

}  // namespace scorebook::club
