#include "club/competition.hpp"

#include "club/events/scores.hpp"
#include "club/leagues/under_way.hpp"

namespace scorebook::club {

std::map<Serial, std::string> competition_names(Transaction& book) {
  std::map<Serial, std::string> names;
  for (const auto& [serial, name] : book::all_leagues(book)) names[serial] = name;
  for (const auto& [serial, name] : book::all_events(book)) names[serial] = name;
  return names;
}

std::unique_ptr<Competition> Competition::at(Transaction& book, const book::Occasion& occasion) {
  if (occasion.place.event() != nullptr)
    return std::make_unique<EventUnderWay>(book, occasion.competition());
  if (occasion.place.league() != nullptr)
    return std::make_unique<LeagueUnderWay>(book, occasion.competition());
  return std::make_unique<Competition>();
}

}  // namespace scorebook::club
