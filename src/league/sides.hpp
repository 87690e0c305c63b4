// Side games, which are played on a night's own scores.
#pragma once

#include "league/night.hpp"

namespace scorebook::league {

struct SideResult {
  struct Place {
    Person person = 0;
    std::string name;
    int rank = 0;  ///< 0 until it is decided.
    Amount prize = 0;
    /// What they counted in each round that they were in. Empty for a bye, or a game not bowled.
    std::vector<std::optional<int>> scores = {};
    std::size_t rounds_won = 0;
  };
  /// Those who meet in one round. A pot or an eliminator has one in each.
  struct Meeting {
    std::vector<Person> people;
    std::vector<Person> winners = {};  ///< Empty until it is decided.
    bool is_known = true;              ///< Everyone who will be in it has come through.
  };

  const SideGame* game = nullptr;
  std::vector<Place> places = {};   ///< Best first.
  std::vector<Amount> prizes = {};  ///< For each place, before any tie.
  std::vector<std::vector<Meeting>> rounds = {};
  std::set<std::string> awaited = {};  ///< Those whose scores it needs next.
};

std::vector<SideResult> decide_sides(const Averages& averages, NightRef night);

/// Each bowler's fees and winnings, an item of each for a night.
std::vector<Item> side_items(const Averages& averages);

}  // namespace scorebook::league
