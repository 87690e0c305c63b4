#include "club/profile.hpp"

namespace scorebook::club {

Profile profile_of(Club& club, const Parameters& given, std::string_view name) {
  return club.book.read([&](Transaction& book) {
    Profile profile{book::known_player(book, name), stats(club, given, name)};
    for (const book::LeagueName& league : book::leagues_of(book, profile.player.serial))
      profile.leagues[league.serial] = league.name;
    return profile;
  });
}

}  // namespace scorebook::club
