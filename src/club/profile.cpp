#include "club/profile.hpp"

namespace scorebook::club {

Profile profile_of(Club& club, const Parameters& given, std::string_view name) {
  return club.book.read([&](Transaction& book) {
    const book::GameFilter filter = games_asked_for(book, club, given, name);
    Profile profile{book::known_player(book, name), stats(club, given, name),
                    games_in_order(book, filter)};
    for (const book::LeagueName& league : book::leagues_of(book, filter.player))
      profile.leagues[league.serial] = league.name;
    return profile;
  });
}

}  // namespace scorebook::club
