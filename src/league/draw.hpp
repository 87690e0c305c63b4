// Drawing teams of even strength.
#pragma once

#include <span>
#include <vector>

namespace scorebook::league {

inline constexpr std::size_t max_drawn = 500;

/// Teams of `size`, or of one fewer where the numbers do not divide, whose mean averages are as
/// close as a search can make them. Each holds places in `averages`. A seed always gives one draw.
std::vector<std::vector<std::size_t>> draw_teams(std::span<const int> averages, int size,
                                                 unsigned seed);

}  // namespace scorebook::league
