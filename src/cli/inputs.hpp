// Rule sets, games and the book, as the arguments give them.
#pragma once

#include <optional>
#include <string>

#include <scorebook/bowling.hpp>
#include <scorebook/shootout.hpp>

#include "book/matches.hpp"
#include "book/players.hpp"
#include "cli/arguments.hpp"

namespace scorebook::cli {

bowling::Rules bowling_rules(const Arguments& arguments);
shootout::Rules shootout_rules(const Arguments& arguments);

/// `--game`, or else the operands from `first` on joined into one text. Empty if there is neither.
std::optional<std::string> game_text(const Arguments& arguments, std::size_t first = 0);
/// The same, throwing if there is neither.
std::string required_game_text(const Arguments& arguments);
bowling::Game read_game(const Arguments& arguments, const std::string& text);

/// `--book`, else `SCOREBOOK_BOOK`, else the user's data folder.
std::string book_path(const Arguments& arguments);
/// From `--date`, or `--from` and `--to`.
book::DateRange date_range(const Arguments& arguments);
/// The club's rule, with any part that the options give.
book::HandicapRule chosen_handicap_rule(const Arguments& arguments, book::Pages& pages);

}  // namespace scorebook::cli
