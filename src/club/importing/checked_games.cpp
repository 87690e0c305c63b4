#include "club/importing/checked_games.hpp"

#include <climits>

#include "club/events/scores.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "club/leagues/scores.hpp"
#include "league/lineup.hpp"

namespace scorebook::club {

namespace {

/// One who is marked absent from the game that their lane is on, before their first ball in it.
void send_absentees_off_their_lanes(Transaction& book, Serial league, const Plan& plan) {
  for (const auto& [game, player, number, position, replaced] : plan.steps()) {
    if (game->score.attendance != Attendance::absent) continue;
    const league::NightRef night = league::night_ref(game->date, game->week);
    const std::vector<book::Seat> waiting = book::seats_waiting(book, league, night);
    const auto own = std::ranges::find_if(waiting, [&, who = player, its = game](const auto& seat) {
      return seat.player == who && (!its->week || seat.place.team == its->team);
    });
    if (own == waiting.end()) continue;
    int lanes_game = 0;
    for (const book::Seat& seat : book::seats_of_night(book, league, night))
      lanes_game = std::max(lanes_game, seat.match == own->match ? seat.number : 0);
    for (const book::Seat& seat : lanes_game == 0 ? waiting : std::vector<book::Seat>())
      lanes_game = std::max(lanes_game, seat.match == own->match ? next_number(book, seat) : 0);
    if (lanes_game == number) remove_seat(book, *own);
  }
}

}  // namespace

Destination::Destination(Club& club, const GamesFor& asked)
    : week(asked.week),
      team(asked.team),
      rules(asked.rules.value_or(bowling::Rules())),
      is_event(asked.is_event),
      division(asked.division) {
  if (is_event) {
    const tournament::Tournament event = club.book.read([&](Transaction& book) {
      return load_format(book, book::known_event(book, asked.league));
    });
    league = {event.serial, event.name};
    const tournament::Stage& stage = event.stage(week.value_or(1));
    games = stage.kind == tournament::Stage::Kind::pins ? stage.games : INT_MAX;
    rules = asked.rules.value_or(event.rules.game);
    return;
  }
  if (asked.league.empty()) return;
  const League outline = club.book.read([&](Transaction& book) {
    return load_outline(book, book::known_league(book, asked.league));
  });
  league = {outline.serial, outline.name};
  if (week) week_meant(outline, league::WeekNumber{*week});
  games = outline.terms.rules_on(league::end_of_time).games;
  if (!asked.rules) rules = outline.terms.rules_on(league::end_of_time).game;
}

std::optional<Error> doubt_about(const league::Averages& averages, Serial player,
                                 const NewGame& game, Date date) {
  const auto average = averages.basis(player, date, date).average;
  if (!average || !game.score.was_played() || !game.score.balls.empty()) return std::nullopt;
  const int total = game.score.total.value_or(0);
  // A third of a perfect game is between three and four standard deviations.
  const int reach = bowling::Game(game.rules).max() / 3;
  if (std::abs(total - *average) <= reach && 3 * total >= *average) return std::nullopt;
  return fault("conflict.unlikely", game.name, total, *average);
}

CheckedGames::CheckedGames(Club& club, Transaction& book, NewGames& incoming)
    : club_(club), book_(book), incoming_(incoming) {
  if (incoming.league.serial == 0) {
    refuse_far_dates();
    plan_ = std::make_unique<Plan>(book, incoming, nullptr);
    findings.insert(findings.end(), plan_->conflicts.begin(), plan_->conflicts.end());
    find_twins();
    return;
  }
  incoming.is_event ? check_for_event() : check_for_league();
  findings.insert(findings.end(), plan_->conflicts.begin(), plan_->conflicts.end());
  // A fault of a whole row is told once.
  const auto place = [](const files::Finding& at) { return std::tie(at.file, at.sheet, at.line); };
  std::ranges::stable_sort(findings, {}, place);
  const auto is_repeat = [&](const files::Finding& a, const files::Finding& b) {
    return place(a) == place(b) && a.error.reason == b.error.reason && a.error.code() != "conflict";
  };
  findings.erase(std::ranges::unique(findings, is_repeat).begin(), findings.end());
  find_doubts();
}

void CheckedGames::check_for_event() {
  event_ = std::make_shared<EventGames>(book_, incoming_.league);
  league_ = entering_averages(event_->before());
  for (NewGame& game : incoming_.games) {
    try {
      if (!game.faulty) event_->admit(game);
    } catch (const Failure& failure) {
      refuse(game, failure.error());
    }
  }
  refuse_far_dates();
  plan_ = std::make_unique<Plan>(book_, incoming_, nullptr);
  std::map<const NewGame*, Error> misfits;
  event_->try_out(*plan_,
                  [&](const NewGame& game, const Error& error) { misfits.emplace(&game, error); });
  for (NewGame& game : incoming_.games) {
    if (const auto misfit = misfits.find(&game); misfit != misfits.end())
      refuse(game, misfit->second);
  }
  if (!misfits.empty()) plan_ = std::make_unique<Plan>(book_, incoming_, nullptr);
  news = {.league = incoming_.league.name, .joined = event_->newcomers(*plan_), .is_event = true};
}

void CheckedGames::check_for_league() {
  league_ = load_league(book_, book::known_league(book_, incoming_.league.name));
  news = {league_.name, {}, league_.is_scheduled()};
  admit_all();
  refuse_far_dates();
  plan_ = std::make_unique<Plan>(book_, incoming_, &league_);
  if (!check_stand_ins()) plan_ = std::make_unique<Plan>(book_, incoming_, &league_);
  find_twins();
  std::set<Serial> joined;
  for (const Plan::Step& step : plan_->steps()) {
    if (step.player != 0 && !league_.people.contains(step.player) &&
        joined.insert(step.player).second)
      news->joined.push_back(step.game->name);
  }
}

void CheckedGames::find_doubts() {
  constexpr std::size_t most_told = 10;
  const league::Averages averages(league_);
  for (const Plan::Step& step : plan_->steps()) {
    if (const auto doubt = doubt_about(averages, step.player, *step.game, step.game->date))
      news->doubts.push_back(*doubt);
    if (news->doubts.size() == most_told) return;
  }
}

void CheckedGames::refuse_far_dates() {
  const Date today = club_.today();
  for (NewGame& game : incoming_.games) {
    try {
      if (!game.faulty) check_not_far_ahead(game.date, today);
    } catch (const Failure& failure) {
      refuse(game, failure.error());
    }
  }
}

/// Games that the book has in another league or event, or in none, would count twice. One game
/// alike may be chance.
void CheckedGames::find_twins() {
  std::map<Serial, std::string> leagues;
  for (const auto& [serial, name] : book::all_leagues(book_)) leagues[serial] = name;
  for (const auto& [serial, name] : book::all_events(book_)) leagues[serial] = name;
  if (leagues.empty()) return;
  std::multimap<std::pair<Serial, int>, book::Seat> others;
  std::map<std::tuple<Serial, Date, Serial>, int> alike;
  for (Date date; const auto& [game, player, number, position, replaced] : plan_->steps()) {
    if (replaced != nullptr || player <= 0 || !game->score.was_played()) continue;
    if (std::exchange(date, game->date) != game->date) {
      others.clear();
      for (const book::Seat& seat : seats_on(book_, date)) {
        if (seat.place.league != incoming_.league.serial)
          others.emplace(std::pair(seat.player, seat.number), seat);
      }
    }
    for (auto [other, end] = others.equal_range({player, number}); other != end; ++other) {
      if (incoming_.replaces || other->second.score.total == game->score.total)
        alike[{other->second.place.league, date, player}] += 1;
    }
  }
  std::map<Serial, int> twins;
  for (const auto& [whose, games] : alike) {
    // A correction that finds nothing to correct was meant for the other game.
    if (games > 1 || incoming_.replaces) twins[std::get<0>(whose)] += games;
  }
  for (const auto& [league, games] : twins) {
    club_.insist(fault(league == 0 ? "unconfirmed.twins_outside" : "unconfirmed.twins", games,
                       leagues[league]));
  }
}

Serial CheckedGames::player_of(const std::string& name) {
  const auto [known, is_new] = players_.try_emplace(name);
  if (const auto player = is_new && !name.empty() ? book::find_player(book_, name) : std::nullopt)
    known->second = player->serial;
  return known->second;
}

void CheckedGames::refuse(NewGame& game, const Error& error) {
  findings.push_back(incoming_.finding_on(game, error));
  game.faulty = true;
}

void CheckedGames::admit_all() {
  std::set<std::string> attended;
  for (const NewGame& game : incoming_.games) {
    if (game.score.attendance != Attendance::vacant) attended.insert(game.name);
  }
  league::TeamSpellings spelt(league_);
  std::string team_above;
  for (NewGame& game : incoming_.games) {
    // A vacancy is never a player, whatever its row is called.
    if (!attended.contains(game.name) && !league_.people.contains(player_of(game.name)))
      game.name.clear();
    if (game.name.empty() && game.team.empty()) game.team = team_above;
    try {
      if (!game.faulty) game.team = spelt(game.team);
      if (!game.faulty) admit(game);
    } catch (const Failure& failure) {
      refuse(game, failure.error());
    }
    team_above = game.team;
  }
}

void CheckedGames::admit(NewGame& game) {
  if (game.date == Date()) {
    const league::Week& week = week_meant(league_, league::night_ref(game.date, game.week));
    const League::Night night = league_.night_of(week.date, week.number);
    const Serial player = player_of(game.name);
    if (game.team.empty()) game.team = team_of(league_, night, player);
    game.date = league_.date_of(week, game.team);
    // A correction keeps the day on which the bowler played, and so does a further game unless the
    // match was postponed.
    const auto own = std::ranges::find_if(night.lines, [&](const league::Line& line) {
      return line.person == player && line.attendance == Attendance::bowled &&
             league_.line_teams[line.team] == game.team &&
             (game.date == week.date || line.number == game.number);
    });
    if (own != night.lines.end()) game.date = own->date;
  }
  if (const bowling::Rules& own = league_.terms.rules_on(game.date).game; game.rules != own)
    fail("bad_league.other_rules", league_.name, own.name());
  const book::Placement place = placement_in(league_, player_of(game.name), game.name, game.date,
                                             {.week = game.week, .team = game.team});
  game.week = place.week;
  game.team = place.team;
}

bool CheckedGames::check_stand_ins() {
  const auto has_number = [](const NewGame& game) {
    return !game.faulty && game.score.total && !game.score.was_played();
  };
  if (std::ranges::none_of(incoming_.games, has_number)) return true;
  const auto line_of = [](Serial player, Date date, int number, std::optional<int> week,
                          const Score& score) {
    return league::Line{
        player, date, number,          static_cast<std::int16_t>(score.total.value_or(0)), week, 0,
        {},     0,    score.attendance};
  };
  League after = league_;
  for (const auto& [game, player, number, position, old] : plan_->steps()) {
    const auto replaced =
        old == nullptr
            ? after.lines.end()
            : std::ranges::find_if(after.lines, [&, seat = old](const league::Line& line) {
                return line.person == seat->player && line.date == seat->date &&
                       line.number == seat->number && line.week == seat->place.week &&
                       after.line_teams[line.team] == seat->place.team;
              });
    (replaced == after.lines.end() ? after.lines.emplace_back() : *replaced) =
        line_of(player, game->date, number, game->week, game->score);
  }
  const league::Averages averages(after);
  const std::size_t before = findings.size();
  for (NewGame& game : incoming_.games) {
    if (!has_number(game)) continue;
    const Serial player = game.name.empty() ? 0 : plan_->player_of(game.name);
    const int due = slot_for(averages, line_of(player, game.date, 1, game.week, game.score),
                             league_.night_of(game.date, game.week).date)
                        .score;
    if (due == game.score.total) continue;
    refuse(game, fault("wrong_total.stand_in", game.score.total.value_or(0), due));
    findings.back().recorded = game.score.total;
    findings.back().computed = due;
  }
  return findings.size() == before;
}

void CheckedGames::carry_out(const ProgressSink& progress) {
  plan_->carry_out(progress);
  if (event_) event_->settle(*plan_);
  if (!news || event_) return;
  send_absentees_off_their_lanes(book_, incoming_.league.serial, *plan_);
  const League after = settle_league(book_, incoming_.league);
  Date since = league::end_of_time;
  std::set<int> weeks;
  for (const auto& [game, player, number, position, replaced] : plan_->steps()) {
    // A night that is only filling up has no results that could move.
    since = std::min(since, replaced == nullptr ? days_after(game->date, 1)
                                                : std::min(game->date, replaced->date));
    if (game->week) weeks.insert(*game->week);
  }
  news->moved = movements(league_, after, since);
  if (weeks.empty()) return;
  const league::Season season{league::Averages(after)};
  for (const int week : weeks) {
    for (const league::TeamMatch& match : season.week(week).matches) {
      if (!match.is_complete())
        news->incomplete.push_back(
            {week, match.sides[0].team, match.sides.size() > 1 ? match.sides[1].team : ""});
    }
  }
}

}  // namespace scorebook::club
