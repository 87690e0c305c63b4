// Sharing prizes among places.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/money.hpp"
#include "league/season.hpp"

namespace scorebook::league {

/// Each one's equal share of the places that their rank covers, with any fraction dropped. The
/// ranks are in order.
std::vector<Amount> pooled_shares(std::span<const int> ranks, std::span<const Amount> by_place);

struct Prize {
  int rank = 0;
  std::string name;
  Person person = 0;  ///< 0 for a team.
  double points = 0;
  Amount amount = 0;
};

struct PrizeList {
  Amount fund = 0;
  std::vector<Prize> prizes = {};
  Amount left_over = 0;
  Currency currency = {};
};

struct PrizePlan {
  Amount fund = 0;
  std::vector<int> places = {};  ///< Each one's share, in hundredths of a percent.
  Amount per_point = 0;
  Amount round = 1;
};

/// What a paid prize keeps as its note: the first and last of the period's nights with scores.
std::string nights_note(const League& league, const Period& period);
/// Whether two such notes cover the same nights.
bool are_same_nights(const League& league, std::string_view note, std::string_view other);

/// Percentages with commas between. Throws unless they make 100.
std::vector<int> places_in(std::string_view text, std::string_view what);

/// Gives each of those ranked their amount. Throws if the fund cannot cover the points.
PrizeList share_fund(std::vector<Prize> ranked, const PrizePlan& plan, const Currency& currency);

}  // namespace scorebook::league
