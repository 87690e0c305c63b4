// Rule sets, games and the book, as the arguments give them.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "club/scoring/matches.hpp"

namespace scorebook::cli {

/// `--game`, or else the operands that are the game.
std::string game_text(const Arguments& arguments);
/// From `--handicap`, where `auto` alone is for everyone, and in a list for that player.
void give_handicaps(std::vector<club::NewPlayer>& players, const Arguments& arguments);
bowling::Game read_game(const Arguments& arguments, const std::string& text);

/// `--book`, else `SCOREBOOK_BOOK`, else the user's data folder.
std::string book_path(const Arguments& arguments);

}  // namespace scorebook::cli
