#include "club/leagues/under_way.hpp"

#include <algorithm>

#include "book/players.hpp"
#include "club/leagues/scores.hpp"
#include "club/leagues/ways.hpp"
#include "league/lineup.hpp"
#include "league/season.hpp"

namespace scorebook::club {
namespace {

/// Takes a bowler off their lane if they are marked absent from its game before their first ball.
void send_off_the_lane(Transaction& book, const Plan::Step& absence) {
  const book::LeaguePlace& place = absence.game->place.in_league();
  const league::NightRef night = league::night_ref(absence.game->date, place.week);
  const std::vector<book::Seat> waiting = book::seats_waiting(book, place.league, night);
  const auto own = std::ranges::find_if(waiting, [&](const book::Seat& seat) {
    return seat.player == absence.player && (!place.week || seat.group() == place.team);
  });
  if (own == waiting.end()) return;
  int lanes_game = 0;
  for (const book::Seat& seat : book::seats_of_night(book, place.league, night))
    lanes_game = std::max(lanes_game, seat.match == own->match ? seat.number : 0);
  for (const book::Seat& seat : lanes_game == 0 ? waiting : std::vector<book::Seat>())
    lanes_game = std::max(lanes_game, seat.match == own->match ? next_number(book, seat) : 0);
  if (lanes_game == absence.number) remove_seat(book, *own);
}

league::Line line_for(Serial player, const NewGame& game, int number) {
  return {.person = player,
          .date = game.date,
          .number = number,
          .total = static_cast<std::int16_t>(game.score.total.value_or(0)),
          .week = game.place.round(),
          .attendance = game.score.attendance};
}

}  // namespace

LeagueUnderWay::LeagueUnderWay(Transaction& book, const book::LeagueName& which)
    : before(book::load_league(book, which)), book_(book) {}

Serial LeagueUnderWay::player_of(const std::string& name) {
  const auto [found, is_new] = players_.try_emplace(name);
  if (const auto player = is_new && !name.empty() ? book::find_player(book_, name) : std::nullopt)
    found->second = player->serial;
  return found->second;
}

void LeagueUnderWay::admit(NewGames& incoming, const Refuse& refuse) {
  std::set<std::string> attended;
  for (const NewGame& game : incoming.games) {
    if (game.score.attendance != Attendance::vacant) attended.insert(game.name);
  }
  league::TeamSpellings spelt(before);
  std::string team_above;
  for (NewGame& game : incoming.games) {
    std::string& team = game.place.league()->team;
    // A vacancy is never a player, whatever its row is called.
    if (!attended.contains(game.name) && !before.people.contains(player_of(game.name)))
      game.name.clear();
    if (game.name.empty() && team.empty()) team = team_above;
    try {
      if (!game.faulty) team = spelt(team);
      if (!game.faulty) admit(game);
    } catch (const Failure& failure) {
      refuse(game, failure.error(), std::nullopt);
    }
    team_above = team;
  }
  if (!incoming.kind) return;
  league::Terms& terms = with_kinds_.emplace(before).terms;
  for (const NewGame& game : incoming.games) {
    if (!game.faulty && terms.kind_on(game.date) != incoming.kind)
      terms.add({0, league::always, league::night_term(game.date), *incoming.kind});
  }
}

void LeagueUnderWay::admit(NewGame& game) {
  book::LeaguePlace& place = *game.place.league();
  const Serial player = player_of(game.name);
  if (game.date == Date()) {
    const league::Week& week = week_meant(before, league::night_ref(game.date, place.week));
    const League::Night night = before.night_of(week.date, week.number);
    if (place.team.empty()) place.team = team_of(before, night, player);
    game.date = before.date_of(week, place.team);
    // A correction keeps the date of the bowler's stored game. An added game takes that date too,
    // unless the match was postponed.
    const auto own = std::ranges::find_if(night.lines, [&](const league::Line& line) {
      return line.person == player && line.attendance == Attendance::bowled &&
             before.line_teams[line.team] == place.team &&
             (game.date == week.date || line.number == game.number);
    });
    if (own != night.lines.end()) game.date = own->date;
  }
  if (const bowling::Rules& own = before.terms.rules_on(game.date).game; game.rules != own)
    fail("bad_league.other_rules", before.name, own.name());
  place = placement_in(before, player, game.name, game.date, place);
}

void LeagueUnderWay::try_out(const Plan& plan, NewGames& incoming, const Refuse& refuse) {
  const auto has_number = [](const NewGame& game) {
    return !game.faulty && game.score.total && !game.score.was_played();
  };
  if (std::ranges::none_of(incoming.games, has_number)) return;
  League after = before;
  for (const auto& [game, player, number, position, old] : plan.steps()) {
    const auto replaced =
        std::ranges::find_if(after.lines, [&, seat = old](const league::Line& line) {
          return seat != nullptr && line.person == seat->player && line.date == seat->date &&
                 line.number == seat->number && line.week == seat->place.round() &&
                 after.line_teams[line.team] == seat->group();
        });
    (replaced == after.lines.end() ? after.lines.emplace_back() : *replaced) =
        line_for(player, *game, number);
  }
  const league::Averages averages(after);
  for (NewGame& game : incoming.games) {
    if (!has_number(game)) continue;
    const int due = slot_for(averages, line_for(plan.player_of(game.name), game, 1),
                             before.night_of(game.date, game.place.round()).date)
                        .score;
    if (due != game.score.total)
      refuse(game, fault("wrong_total.stand_in", game.score.total.value_or(0), due), due);
  }
}

std::optional<int> LeagueUnderWay::average_for(Serial player, const NewGame& game) const {
  if (!averages_) averages_.emplace(before);
  return averages_->basis(player, game.date, game.date).average;
}

std::optional<LeagueNews> LeagueUnderWay::news_of(const Plan& plan) const {
  using enum LeagueNews::Joining;
  LeagueNews news{before.name, {}, before.is_scheduled() ? substitutes : members};
  std::set<Serial> joined;
  for (const Plan::Step& step : plan.steps()) {
    if (step.player != 0 && !before.people.contains(step.player) &&
        joined.insert(step.player).second)
      news.joined.push_back(step.game->name);
  }
  if (before.is_scheduled()) return news;
  const Date last = before.last_night().value_or(League::Night{league::always}).date;
  for (const auto& [date, counts] : plan.by_date) {
    if (date < std::max(last, plan.by_date.rbegin()->first) &&
        before.night_of(date).lines.empty() && before.terms.rules_on(date).charges_anything())
      news.charged_late.push_back(date);
  }
  return news;
}

void LeagueUnderWay::follow(const Plan& plan) {
  for (const auto& [date, counts] : plan.by_date) {
    if (!with_kinds_ || with_kinds_->terms.kind_on(date) == before.terms.kind_on(date)) continue;
    mark_night(book_, before, date, with_kinds_->terms.kind_on(date));
    touch(date);
  }
  for (const Plan::Step& step : plan.steps()) {
    const NewGame& game = *step.game;
    if (game.score.attendance == Attendance::absent) send_off_the_lane(book_, step);
    // A new game changes only later nights' results. A correction changes its own night's too.
    touch(step.replaced == nullptr ? days_after(game.date, 1)
                                   : std::min(game.date, step.replaced->date));
    if (const auto week = game.place.round()) weeks_.insert(*week);
  }
}

void LeagueUnderWay::settle(LeagueNews* news) {
  const std::vector<book::LeagueName> leagues = book::all_leagues(book_);
  const auto still = std::ranges::find(leagues, before.serial, &book::LeagueName::serial);
  League after = still == leagues.end() ? League{0, before.name} : book::load_league(book_, *still);
  check_league_change(book_, before, after);
  changed.league = settled(book_, std::move(after));
  changed.moved = movements(before, changed.league, changed.since);
  if (news == nullptr) return;
  news->moved = changed.moved;
  if (weeks_.empty()) return;
  const league::Season season{league::Averages(changed.league)};
  for (const int week : weeks_) {
    for (const league::TeamMatch& match : season.week(week).matches) {
      if (!match.is_complete())
        news->incomplete.push_back(
            {week, match.sides[0].team, match.sides.size() > 1 ? match.sides[1].team : ""});
    }
  }
}

}  // namespace scorebook::club
