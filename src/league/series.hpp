#pragma once

#include <array>
#include <optional>

#include "league/rules.hpp"

namespace scorebook::league {

/// One night's games in their order, from which each series is read.
class Series {
 public:
  /// `length` is the number of games that make one.
  explicit Series(int length) : length_(length) {}

  /// Gives the series that ends with this game, if there have been enough.
  std::optional<int> add(int pins) {
    int& oldest = last_.at(games_++ % length_);
    sum_ += pins - oldest;
    oldest = pins;
    return games_ >= length_ ? std::optional(sum_) : std::nullopt;
  }

 private:
  std::array<int, max_games> last_{};
  int length_;
  int games_ = 0;
  int sum_ = 0;
};

}  // namespace scorebook::league
