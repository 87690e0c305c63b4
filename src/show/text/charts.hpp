// Numbers drawn as text: counts, a histogram and a table of odds.
#pragma once

#include <string>

#include "show/text/style.hpp"
#include "show/words/outlook.hpp"

namespace scorebook {

/// Digits in groups of three.
std::string grouped(std::string digits);
std::string one_decimal(double number);
/// Rising numbers with their runs shortened: `1, 290-299`.
std::string ranges_of(const std::vector<int>& numbers);

Lines draw_distribution(const bowling::Distribution& distribution, const Style& style);
Lines draw_odds(const ShootoutMatch& duel, const Rates& rates, const Style& style);

}  // namespace scorebook
