// What members are sent: a card of their own, and the club's page.
#pragma once

#include "club/sharing/cards.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// With the bowler's last nights and, if there are `accounts`, the end of their statement.
Document card_document(const club::LeagueResults& results, league::Person person,
                       const club::Accounts* accounts, const Messages& say);

/// It has money only if it is given `accounts`.
std::string club_page(const std::shared_ptr<const club::LeagueResults>& results,
                      std::span<const club::LeagueNight> nights, const club::Accounts* accounts,
                      const Messages& say);

}  // namespace scorebook
