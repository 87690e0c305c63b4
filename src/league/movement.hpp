// What a correction did to results that were already out.
#pragma once

#include "league/season.hpp"

namespace scorebook::league {

struct Movement {
  enum class What : std::uint8_t { total, rank, team_total, points, fine, winnings };
  using Figure = std::variant<double, Money>;
  Date date;
  std::optional<int> week = std::nullopt;
  std::string name;
  What what = What::total;
  Figure before = 0.0;
  Figure after = 0.0;
};

/// The results that both have and that differ, on the nights with a game from `since` on.
std::vector<Movement> movements(const League& before, const League& after, Date since);

}  // namespace scorebook::league
