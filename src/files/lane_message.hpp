// The games that a helper scored, as a message that people can read and Scorebook reads exactly.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/dates.hpp"

namespace scorebook::files {

struct LaneMessage {
  struct Game {
    std::string name;
    std::string team;
    int number = 0;
    int total = 0;
    std::string balls;
    std::int64_t line = 0;
  };

  std::string league;
  Date date;
  std::optional<int> week = std::nullopt;
  std::vector<Game> games = {};
};

std::string written(const LaneMessage& message);

struct LaneMessages {
  std::vector<LaneMessage> messages;
  /// The lines around them that have a number which could be a score.
  std::vector<std::int64_t> other_lines;
};

bool has_lane_message(std::string_view text);
/// The chat's own stamps may stand between them. Throws if one is cut or edited.
LaneMessages read_lane_messages(std::string_view text);

}  // namespace scorebook::files
