// A sheet on which some boxes cannot be read.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "bowling/graph.hpp"
#include "bowling/tokens.hpp"

namespace scorebook::bowling {

class SmudgedSheet {
 public:
  /// An error for what is no sheet at all. Boxes that cannot go together are a `misfit`.
  static Result<SmudgedSheet> read(std::string_view text, const Rules& rules);

  /// Whether the edge's ball can be what its box shows.
  [[nodiscard]] bool allows(const Position& from, const Edge& edge) const;
  /// The ball of an allowed edge, with the foul, split or leave that its box shows.
  [[nodiscard]] Ball ball(const Position& from, const Edge& edge) const;
  /// Why nothing fits the boxes of this frame, counted from 0.
  [[nodiscard]] Error misfit(std::size_t frame) const;
  [[nodiscard]] int foul_penalty() const;

 private:
  SmudgedSheet(std::string_view text, const Rules& rules) : text_(text), rules_(rules) {}
  [[nodiscard]] std::optional<Error> check_readable_start(std::size_t frame) const;

  std::string_view text_;
  Rules rules_;
  std::vector<std::vector<Token>> frames_;
  std::vector<bool> illegal_;
};

}  // namespace scorebook::bowling
