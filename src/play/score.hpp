// A finished game as a night's sheet has it, or what stands in its place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <scorebook/bowling.hpp>

namespace scorebook {

enum class Attendance : std::uint8_t { bowled, absent, vacant, injured };

inline bool has_played(Attendance how) {
  return how == Attendance::bowled || how == Attendance::injured;
}

/// A strike chance is each first ball at a rack, and a spare chance each second.
struct MarkCounts {
  std::uint8_t strikes = 0;
  std::uint8_t strike_chances = 0;
  std::uint8_t spares = 0;
  std::uint8_t spare_chances = 0;

  void count(const bowling::Roll& roll);
  bool operator==(const MarkCounts&) const = default;
};

struct Score {
  /// Notation that `bowling::read` takes; empty where the balls are unknown.
  std::string balls = {};
  /// Empty for a game in progress, and for an absence or a vacancy without a number.
  std::optional<int> total = std::nullopt;
  MarkCounts marks = {};
  Attendance attendance = Attendance::bowled;

  /// Whether the bowler was there and has a total.
  [[nodiscard]] bool was_played() const { return total && has_played(attendance); }
  bool operator==(const Score&) const = default;
};

/// It keeps the pins of a no-tap strike, which the canonical form loses.
std::string written(const bowling::Roll& roll, const bowling::Rules& rules);
Score score_of(const bowling::Game& game);

/// As a sheet would write it: `182`, `i173`, `a` or `v`.
std::string written(const Score& score);
/// The letter that goes before such a score, or nothing.
std::string_view letter_of(Attendance attendance);

/// Whether some game has this total.
bool can_score(const bowling::Rules& rules, int total);

}  // namespace scorebook
