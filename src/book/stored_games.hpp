// Bowling games as the book's rows hold them, for this folder alone.
#pragma once

#include <optional>
#include <string>

#include "book/pages.hpp"
#include "match/bowling_match.hpp"

namespace scorebook::book {

/// Ball by ball with spaces between, keeping the pins of a no-tap strike.
std::string stored_balls(const bowling::Game& game);
/// Each throws `bad_book` for a row that the rules refuse.
bowling::Rules stored_rules(const std::string& name, int frames);
bowling::Game stored_game(const std::string& balls, const bowling::Rules& rules);

/// The highest game number that the player has on the date, or 0.
int last_game_number(Pages& pages, Serial player, const std::string& date,
                     const bowling::Rules& rules);

/// Adds a match of one finished game.
void add_single_game(Pages& pages, const std::string& date, Serial player, int number,
                     const Bowler& bowler, std::optional<Serial> import);

}  // namespace scorebook::book
