// A season's end: its prizes and its champion.
#pragma once

#include "club/leagues/money.hpp"
#include "league/prizes.hpp"

namespace scorebook::club {

struct PrizeQuery {
  PeriodQuery period;
  std::vector<int> places;  ///< In hundredths of a percent.
  std::optional<Price> fund = std::nullopt;
  std::optional<Price> per_point = std::nullopt;
  std::optional<Price> round = std::nullopt;

  [[nodiscard]] std::vector<Price> prices() const {
    return {fund.value_or(Price()), per_point.value_or(Price()), round.value_or(Price())};
  }
};

/// For the teams or, with no schedule, the bowlers who qualify for awards.
league::PrizeList prizes_of(const Accounts& accounts, const PrizeQuery& query);

/// Records them as spent. It is a `conflict` if that has been done.
LeagueChanged pay_prizes(Club& club, std::string_view name, const PrizeQuery& query,
                         std::optional<Date> date);

/// With no team, the standings decide again.
LeagueChanged set_champion(Club& club, std::string_view name,
                           const std::optional<std::string>& team);

}  // namespace scorebook::club
