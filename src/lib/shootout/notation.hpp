// Written kicks, before any rules apply.
#pragma once

#include <string_view>
#include <vector>

#include <scorebook/shootout.hpp>

#include "../core/error.hpp"

namespace scorebook::shootout {

struct WrittenKick {
  bool scored = false;
  Span span;
  bool begins_group = false;
};

Result<std::vector<WrittenKick>> scan(std::string_view text);

/// Takes the kicks in turn, stopping at the first that comes after the end.
Result<> take_kicks(Game& game, const std::vector<WrittenKick>& kicks);

}  // namespace scorebook::shootout
