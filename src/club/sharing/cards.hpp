// What members see of a league: each one's card, and the club's page.
#pragma once

#include "club/leagues/money.hpp"

namespace scorebook::club {

struct Card {
  struct Night {
    Date date;
    std::vector<int> scores;
    int rank = 0;
    std::optional<int> gain = std::nullopt;
  };

  std::string name;
  league::HandicapBasis next;
  std::optional<league::BowlerStanding> standing =
      std::nullopt;  ///< Empty before their first game.
  int ranked = 0;    ///< How many have a rank.
  std::vector<Night> nights = {};
};

/// One for each of the league's people.
std::map<Serial, Card> cards_of(const LeagueResults& results);

/// Where the static app is, with a slash at its end. Throws if the book does not know.
std::string app_address(Club& club);
/// Throws unless it is an HTTP address with no query. `none` stands for no address.
std::string checked_address(std::string_view address);

}  // namespace scorebook::club
