// Finding one night's new games their places beside the stored ones, in three passes. None of them
// touches the book.
#pragma once

#include "club/importing/new_games.hpp"

namespace scorebook::club {

/// A night as a sheet: a row for each bowler in each team, and a cell for each game.
struct NightPlan {
  using Cell = std::pair<int, int>;  ///< A row and a game's number.

  /// A new game, and what the passes make of it.
  struct Claim {
    enum class Outcome : std::uint8_t { added, replaced, already_there, refused };

    const NewGame* game = nullptr;
    book::Serial player = 0;
    Cell cell = {};
    int position = 0;
    Outcome outcome = Outcome::added;
    const book::Seat* replaced = nullptr;
    bool is_superseded = false;  ///< A later file's game replaces it in turn.
    std::optional<files::Finding> finding = std::nullopt;
  };

  /// The stored seats outlive this.
  std::span<const book::Seat> stored;
  std::vector<Claim> claims;
  std::map<Cell, const book::Seat*> cells = {};
  /// The absences and vacancies whose places substitutes take.
  std::vector<book::Seat> displaced = {};
};

/// Gives each stored seat and each claim its cell.
void number_games(NightPlan& night, const NewGames& incoming);
/// Gives each claim its position, and refuses those for which the league, if any, has no room.
void seat_bowlers(NightPlan& night, const NewGames& incoming, const league::League* league);
/// Says of each claim whether it is new, a repeat, a correction or a conflict.
void settle_claims(NightPlan& night, const NewGames& incoming);

}  // namespace scorebook::club
