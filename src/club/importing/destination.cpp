#include "club/importing/destination.hpp"

#include <climits>

#include "book/events.hpp"
#include "club/leagues/ways.hpp"

namespace scorebook::club {

Destination::Destination(Club& club, const GamesFor& asked) {
  if (const auto* to = std::get_if<ForEvent>(&asked.where)) {
    const tournament::Tournament event = club.book.read([&](Transaction& book) {
      return book::load_format(book, book::known_event(book, to->event));
    });
    const tournament::Stage& stage = event.stage(to->stage);
    place = book::EventPlace{event.serial, to->stage, to->squad};
    name = event.name;
    rules = event.rules.game;
    games = stage.kind == tournament::Stage::Kind::pins ? stage.games : INT_MAX;
    division = to->division;
  }
  if (const auto* to = std::get_if<ForLeague>(&asked.where)) {
    const League league = club.book.read([&](Transaction& book) {
      return book::load_outline(book, book::known_league(book, to->league));
    });
    if (to->week) week_meant(league, league::WeekNumber{*to->week});
    place = book::LeaguePlace{league.serial, to->week, to->team};
    name = league.name;
    rules = league.terms.rules_on(league::end_of_time).game;
    if (to->kind) kind = known_kind(league, *to->kind);
    games = league.terms.rules_of(kind.value_or(""), league::end_of_time).games;
  }
  rules = asked.rules.value_or(rules);
}

}  // namespace scorebook::club
