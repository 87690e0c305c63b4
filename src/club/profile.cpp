#include "club/profile.hpp"

#include <algorithm>

namespace scorebook::club {

Profile profile_of(Club& club, const Parameters& given, std::string_view name) {
  return club.book.read([&](Transaction& book) {
    const book::GameFilter filter = games_asked_for(book, club, given, name);
    Profile profile{book::known_player(book, name), stats(club, given, name)};
    for_each_game(book, filter, [&](const book::Seat& seat) { profile.games.push_back(seat); });
    std::ranges::stable_sort(profile.games, {}, [](const book::Seat& seat) {
      return std::tuple(seat.date, seat.place.league, seat.place.week, seat.number);
    });
    for (const book::LeagueName& league : book::leagues_of(book, filter.player))
      profile.leagues[league.serial] = league.name;
    return profile;
  });
}

}  // namespace scorebook::club
