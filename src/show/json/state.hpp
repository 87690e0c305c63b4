// Games and matches as the JSON states of docs/json.md.
#pragma once

#include "play/match.hpp"
#include "show/json/json.hpp"

namespace scorebook {

Json game_json(const bowling::Game& game);
/// `say` supplies the names of unnamed players.
Json state_json(const Match& match, const Messages& say);

}  // namespace scorebook
