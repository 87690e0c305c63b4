#include "club/checks.hpp"

#include "book/events.hpp"
#include "book/players.hpp"
#include "book/teams.hpp"

namespace scorebook::club {

Baseline::Baseline(Transaction& book) {
  for (const book::LeagueName& league : book::all_leagues(book))
    leagues[league.serial] = book::load_league(book, league);
  for (const book::LeagueName& event : book::all_events(book))
    events[event.serial] = event_results(book, event);
}

void Baseline::check(Transaction& book) const {
  book::check_players(book);
  book::check_teams(book);
  for (const book::LeagueName& which : book::all_leagues(book)) {
    const League league = book::load_league(book, which);
    if (leagues.contains(which.serial)) check_league_change(book, leagues.at(which.serial), league);
    check_league(league);
  }
  for (const book::LeagueName& which : book::all_events(book))
    settle_event(book, *(events.contains(which.serial) ? events.at(which.serial)
                                                       : event_results(book, which)));
}

std::vector<league::Movement> Baseline::moved(Transaction& book) const {
  std::vector<league::Movement> all;
  for (const book::LeagueName& which : book::all_leagues(book)) {
    if (leagues.contains(which.serial))
      std::ranges::copy(
          movements(leagues.at(which.serial), book::load_league(book, which), league::always),
          std::back_inserter(all));
  }
  return all;
}

}  // namespace scorebook::club
