// Where new games are meant to go.
#pragma once

#include "book/placement.hpp"
#include "club/club.hpp"

namespace scorebook::club {

struct ForLeague {
  std::string league;
  std::optional<int> week = std::nullopt;
  std::string team = {};
  std::optional<std::string> kind = std::nullopt;  ///< It becomes that of the games' nights.
};

struct ForEvent {
  std::string event;
  int stage = 1;
  std::string squad = {};
  std::string division = {};  ///< That of a name which is not entered.
};

/// It is for games that do not say for themselves.
struct GamesFor {
  std::variant<std::monostate, ForLeague, ForEvent> where = {};
  std::optional<bowling::Rules> rules = std::nullopt;  ///< The competition's, or else ten-pin.
};

/// The same, as the book has it.
struct Destination : book::Occasion {
  Destination(Club& club, const GamesFor& asked);

  bowling::Rules rules;
  int games = 0;  ///< In a night or a stage, where that has a limit.
  std::string division;
  std::optional<std::string> kind;  ///< As the league spells it.
};

}  // namespace scorebook::club
