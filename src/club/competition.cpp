#include "club/competition.hpp"

#include "club/events/scores.hpp"
#include "club/leagues/under_way.hpp"

namespace scorebook::club {

std::unique_ptr<Competition> Competition::at(Transaction& book, const book::Occasion& occasion) {
  if (occasion.place.event() != nullptr)
    return std::make_unique<EventUnderWay>(book, occasion.competition());
  if (occasion.place.league() != nullptr)
    return std::make_unique<LeagueUnderWay>(book, occasion.competition());
  return std::make_unique<Competition>();
}

}  // namespace scorebook::club
