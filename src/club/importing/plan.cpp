#include "club/importing/plan.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "book/players.hpp"
#include "club/importing/night_plan.hpp"

namespace scorebook::club {
namespace {

std::pair<std::optional<int>, Date> night_of(const NewGame* game) {
  return {game->place.round(), game->place.round() ? Date() : game->date};
}

book::Seat seat_of(const Plan::Step& step, Serial player) {
  const NewGame& game = *step.game;
  book::Seat seat{player,     game.date,     game.rules, step.number,
                  game.score, game.handicap, game.place};
  seat.baker_team = game.baker_team;
  book::LeaguePlace* in_league = seat.place.league();
  if (in_league != nullptr) in_league->position = step.position;
  // What an absentee or a vacancy scores is derived, like any result.
  if (!seat.score.was_played()) seat.score.total.reset();
  const book::Seat* was = step.replaced;
  if (was == nullptr) return seat;
  // What the new game does not speak of stays as it was.
  if (!seat.handicap) seat.handicap = was->handicap;
  if (seat.place.event() != nullptr) seat.date = was->date;
  if (in_league != nullptr && in_league->team.empty()) in_league->team = was->group();
  if (seat.score.balls.empty() && written(seat.score) == written(was->score))
    seat.score = was->score;
  return seat;
}

}  // namespace

Plan::Plan(Transaction& book, const NewGames& incoming, const league::League* league)
    : book_(book) {
  find_players(incoming);
  auto games = list_of(incoming.games, [](const NewGame& game) { return &game; });
  sort_by(games, night_of);
  for (std::span rest(games); !rest.empty();) {
    const std::span night(std::ranges::equal_range(rest, night_of(rest[0]), {}, night_of));
    add_night(night, incoming, league);
    rest = rest.subspan(night.size());
  }
}

void Plan::find_players(const NewGames& incoming) {
  std::map<std::string, Serial> new_by_folded_name;
  for (const NewGame& game : incoming.games) {
    const auto [known, is_unmet] = players_.try_emplace(game.name);
    if (!is_unmet) continue;
    if (const auto stored = book::find_player(book_, game.name)) {
      known->second = stored->serial;
      continue;
    }
    const auto [fresh, is_new] =
        new_by_folded_name.try_emplace(fold(game.name), -1 - std::ssize(newcomers));
    if (is_new) newcomers.push_back({game.name});
    known->second = fresh->second;
  }
  if (newcomers.empty()) return;
  book::NearNames near(book_);
  for (Newcomer& newcomer : newcomers) newcomer.near = near.to(newcomer.name);
  // Of two new names that are close, the slip is the shorter, the rarer or the later.
  constexpr std::size_t most_compared = 200;
  std::vector<int> uses(newcomers.size());
  for (const NewGame& game : incoming.games) {
    if (const Serial player = players_[game.name]; player < 0 && uses.size() <= most_compared)
      ++uses[-1 - player];
  }
  for (std::size_t i = 0; i < newcomers.size() && newcomers.size() <= most_compared; ++i) {
    for (std::size_t j = 0; j < newcomers.size() && newcomers[i].near.empty(); ++j) {
      const std::string& name = newcomers[i].name;
      const std::string& other = newcomers[j].name;
      if (is_given_name_of(name, other) || (std::pair(uses[i], j) < std::pair(uses[j], i) &&
                                            name.size() > 4 && is_slip_for(name, other)))
        newcomers[i].near = other;
    }
  }
}

void Plan::add_night(std::span<const NewGame* const> games, const NewGames& incoming,
                     const league::League* league) {
  using enum NightPlan::Claim::Outcome;
  const NewGame& first = *games[0];
  std::vector<book::Seat> stored = seats_beside(book_, first.place, first.date);
  std::erase_if(stored,
                [&](const book::Seat& seat) { return seat.place.round() != first.place.round(); });
  std::ranges::stable_sort(stored, {},
                           [](const auto& seat) { return seat.place.in_league().position; });
  NightPlan night{stored, {}};
  night.claims.reserve(games.size());
  for (const NewGame* game : games) night.claims.push_back({game, player_of(game->name)});
  number_games(night, incoming);
  seat_bowlers(night, incoming, league);
  settle_claims(night, incoming);
  displaced_.insert(displaced_.end(), night.displaced.begin(), night.displaced.end());
  for (const NightPlan::Claim& claim : night.claims) {
    if (claim.outcome == refused) {
      conflicts.push_back(*claim.finding);
      continue;
    }
    for (GameCounts* each : {&counts, &by_date[claim.game->date]}) {
      each->added += claim.outcome == added ? 1 : 0;
      each->replaced += claim.outcome == replaced ? 1 : 0;
      each->already_there += claim.outcome == already_there ? 1 : 0;
    }
    if (claim.outcome != already_there && !claim.is_superseded)
      steps_.push_back(
          {claim.game, claim.player, claim.cell.second, claim.position,
           claim.replaced == nullptr ? nullptr : &replaced_.emplace_back(*claim.replaced)});
  }
}

void Plan::carry_out(const ProgressSink& progress) {
  std::vector<Serial> added(newcomers.size());
  std::int64_t done = 0;
  const auto seat_for = [&](const Step& step) {
    if (progress) progress(++done, std::ssize(steps_));
    return seat_of(step, step.player < 0 ? added[-1 - step.player] : step.player);
  };
  for (const book::Seat& seat : displaced_) remove_seat(book_, seat);
  std::vector<const Step*> additions;
  for (const Step& step : steps_) {
    if (const Serial place = -1 - step.player; place >= 0 && added[place] == 0)
      added[place] = book::find_or_add_player(book_, newcomers[place].name).serial;
    step.replaced == nullptr ? additions.push_back(&step)
                             : replace_seat(book_, *step.replaced, seat_for(step));
  }
  book::add_seats(book_, additions.size(), [&](std::size_t i) { return seat_for(*additions[i]); });
}

}  // namespace scorebook::club
