#include "club/importing/checked_games.hpp"

#include <algorithm>

#include "book/events.hpp"

namespace scorebook::club {
namespace {

/// How many of the new games the book has elsewhere, by competition, date and bowler.
auto games_alike(Transaction& book, const NewGames& incoming, const Plan& plan) {
  std::multimap<std::pair<Serial, int>, book::Seat> others;
  std::map<std::tuple<Serial, Date, Serial>, int> alike;
  for (Date date; const auto& [game, player, number, position, replaced] : plan.steps()) {
    if (replaced != nullptr || player <= 0 || !game->score.was_played()) continue;
    if (std::exchange(date, game->date) != game->date) {
      others.clear();
      for (const book::Seat& seat : book::seats_on(book, date)) {
        if (seat.place.competition() != game->place.competition())
          others.emplace(std::pair(seat.player, seat.number), seat);
      }
    }
    for (auto [other, end] = others.equal_range({player, number}); other != end; ++other) {
      if (incoming.replaces || other->second.score.total == game->score.total)
        ++alike[{other->second.place.competition(), date, player}];
    }
  }
  return alike;
}

/// Games that the book has in another league or event, or in none, would count twice. One game
/// alike may be chance.
void question_twins(Club& club, Transaction& book, const NewGames& incoming, const Plan& plan) {
  auto names = competition_names(book);
  if (names.empty()) return;
  std::map<Serial, int> twins;
  for (const auto& [whose, games] : games_alike(book, incoming, plan)) {
    // A correction that finds nothing to correct was meant for the other game.
    if (games > 1 || incoming.replaces) twins[std::get<0>(whose)] += games;
  }
  for (const auto& [where, games] : twins)
    club.insist(
        fault(where == 0 ? "unconfirmed.twins_outside" : "unconfirmed.twins", games, names[where]));
}

/// In the files' order, with a fault of a whole row told once.
void put_in_order(std::vector<files::Finding>& findings) {
  const auto place = [](const files::Finding& at) { return std::tie(at.file, at.sheet, at.line); };
  std::ranges::stable_sort(findings, {}, place);
  const auto is_repeat = [&](const files::Finding& a, const files::Finding& b) {
    return place(a) == place(b) && a.error.reason == b.error.reason && a.error.code() != "conflict";
  };
  findings.erase(std::ranges::unique(findings, is_repeat).begin(), findings.end());
}

}  // namespace

std::optional<Error> doubt_about(const Competition& competition, Serial player,
                                 const NewGame& game) {
  if (!game.score.was_played() || !game.score.balls.empty()) return std::nullopt;
  const auto average = competition.average_for(player, game);
  const int total = game.score.total.value_or(0);
  // A third of a perfect game is between three and four standard deviations. A score of two digits
  // gets less room, since it may have lost its first.
  const int room = bowling::Game(game.rules).max() / (total < 100 && total < average ? 4 : 3);
  if (!average || (std::abs(total - *average) <= room && 3 * total >= *average))
    return std::nullopt;
  return fault("conflict.unlikely", game.name, total, *average);
}

CheckedGames::CheckedGames(Club& club, Transaction& book, Competition& competition,
                           NewGames& incoming)
    : competition_(competition) {
  const auto refuse = [&](NewGame& game, const Error& error, std::optional<int> due) {
    findings.push_back(incoming.finding_on(game, error));
    findings.back().recorded = due ? game.score.total : std::nullopt;
    findings.back().computed = due;
    game.faulty = true;
  };
  competition.admit(incoming, refuse);
  for (const Date today = club.today(); NewGame & game : incoming.games) {
    try {
      if (!game.faulty) check_not_far_ahead(game.date, today);
    } catch (const Failure& failure) {
      refuse(game, failure.error(), std::nullopt);
    }
  }
  const std::size_t unplaced = findings.size();
  competition.try_out(plan_.emplace(book, incoming, competition.limits()), incoming, refuse);
  if (findings.size() > unplaced) plan_.emplace(book, incoming, competition.limits());
  findings.insert(findings.end(), plan_->conflicts.begin(), plan_->conflicts.end());
  put_in_order(findings);
  question_twins(club, book, incoming, *plan_);
  news = competition.news_of(*plan_);
  constexpr std::size_t most_told = 10;
  for (const Plan::Step& step : plan_->steps()) {
    if (!news || news->doubts.size() == most_told) break;
    if (const auto doubt = doubt_about(competition, step.player, *step.game))
      news->doubts.push_back(*doubt);
  }
}

void CheckedGames::carry_out(const ProgressSink& progress) {
  plan_->carry_out(progress);
  competition_.follow(*plan_);
  competition_.settle(news ? &*news : nullptr);
}

}  // namespace scorebook::club
