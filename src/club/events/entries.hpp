// Who is in an event, in which squad and on which lane.
#pragma once

#include "club/events/change.hpp"
#include "club/leagues/leagues.hpp"

namespace scorebook::club {

/// An edit to one entry. A field that is not given stays as it is, and empty text clears one.
struct EntrantEdit {
  std::string name;
  /// With the name, it tells which entry is meant. A bowler with none in that squad is entered in
  /// it.
  std::optional<std::string> squad = std::nullopt;
  std::optional<std::string> new_squad = std::nullopt;
  std::optional<std::string> team = std::nullopt;
  std::optional<std::string> division = std::nullopt;
  std::optional<std::string> average = std::nullopt;
  std::optional<std::string> bonus = std::nullopt;
  std::optional<std::string> lane = std::nullopt;
  bool removes = false;
  /// Asks for a further entry. It is a `conflict` if the bowler is in that squad already.
  bool is_new = false;
};

EventChanged load_entries(Club& club, std::string_view name, const ListFile& file);
EventChanged set_entrant(Club& club, std::string_view name, const EntrantEdit& edit);
/// Enters a league's members with their present averages and bonuses, and `with_teams` their teams.
EventChanged enter_league(Club& club, std::string_view name, std::string_view league,
                          bool with_teams);

struct LanePlan {
  int per_lane = 4;  ///< Bowlers. A team is never parted.
  int first_lane = 1;
  /// If any are given, the entries are first shared evenly among these squads.
  std::vector<std::string> squads = {};
};

/// Each squad takes the lanes in the order of its entries.
EventChanged assign_lanes(Club& club, std::string_view name, const LanePlan& plan);

/// Withdraws each attempt that has not begun the stage of pins that is under way.
EventChanged withdraw_absent(Club& club, std::string_view name,
                             const std::optional<std::string>& division);

/// With `is_back`, it cancels the withdrawal.
EventChanged withdraw_entrant(Club& club, std::string_view name, std::string_view entrant,
                              bool is_back);

}  // namespace scorebook::club
