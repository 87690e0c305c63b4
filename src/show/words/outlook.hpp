// What the analysis says of a match, in a player's words.
#pragma once

#include <array>
#include <optional>
#include <string>

#include <scorebook/analysis.hpp>

#include "play/match.hpp"
#include "show/words/messages.hpp"

namespace scorebook {

/// The finish that takes `game` to `need.example`, as in "a double and 4".
std::string finish_in_words(const bowling::Game& game, const bowling::Need& need, int target,
                            const Messages& say);

/// In the last two frames, what the bowler who is up needs against the others; else empty.
std::string bowling_outlook(const BowlingMatch& lane, const Messages& say);

using Rates = std::array<shootout::Rate, 2>;

/// Reads one rate for both sides, or two with a comma between.
Rates read_rates(std::string_view text);

/// The chances that the first side wins, that the second does, and of a tie.
using Chances = std::array<double, 3>;

struct ShootoutOutlook {
  Chances now{};
  double expected_kicks = 0;
  /// After the next kick. Empty when there is none, or when the rates rule that result out.
  std::optional<Chances> if_scored;
  std::optional<Chances> if_missed;
};

ShootoutOutlook shootout_outlook(const shootout::Game& game, const Rates& rates);

/// To one decimal, but `0%` and `100%` only for what is certain.
std::string percent(double chance);

}  // namespace scorebook
