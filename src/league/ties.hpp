// Breaking a tie between level totals, in a night or in a stage of an event.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scorebook::league {

enum class TieBreak : std::uint8_t { scratch, last_game, high_game, gap };
inline constexpr std::array<std::string_view, 4> tie_break_names{"scratch", "last-game",
                                                                 "high-game", "gap"};

/// Names with commas between, or `none`. Throws for any other, calling it `what`.
std::vector<TieBreak> tie_breaks_in(std::string_view text, std::string_view what);
std::string written(const std::vector<TieBreak>& ties);

struct Pins {
  int scratch = 0;
  std::optional<int> total = std::nullopt;  ///< Empty for a game not bowled.
};

/// A key for each tie-break, of which the greater is the better. A block has `block_size` games.
std::vector<std::vector<int>> tie_keys(std::span<const TieBreak> ties, std::span<const Pins> games,
                                       std::size_t block_size);

}  // namespace scorebook::league
