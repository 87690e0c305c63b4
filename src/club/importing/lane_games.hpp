// Helpers' messages among the files that are imported.
#pragma once

#include "club/importing/new_games.hpp"
#include "files/lane_message.hpp"

namespace scorebook::club {

/// Adds the message's games to those of the league that it names. Throws if there is none.
void add_lane_games(book::Transaction& book, const files::LaneMessage& message,
                    const NewGames::Source& source, std::deque<NewGames>& by_league);

}  // namespace scorebook::club
