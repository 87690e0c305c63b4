// Setting leagues up: their names, rules, rosters and schedules.
#pragma once

#include "club/intake.hpp"
#include "club/league_change.hpp"

namespace scorebook::club {

std::vector<League> leagues(Club& club);
std::vector<std::string> league_names(Club& club);
League league_named(Club& club, std::string_view name);

/// These two read any of `league::all_rules`, and the second `from` as well.
LeagueChanged create_league(Club& club, std::string_view name, const Parameters& given);
LeagueChanged set_rules(Club& club, std::string_view name, const Parameters& given);
bool names_a_rule(const Parameters& given);

/// With `team`, it is that team that gets the new name.
LeagueChanged rename_league(Club& club, std::string_view name, std::string_view new_name,
                            const Parameters& given);
/// Its games stay in the book, in no league.
LeagueChanged delete_league(Club& club, std::string_view name);
/// A new league with the rules and the roster, whose entering averages are those of the period
/// that `period_in` reads.
LeagueChanged next_season(Club& club, std::string_view name, std::string_view new_name,
                          const Parameters& given);

struct RosterChanged : LeagueChanged {
  int added = 0;
  int changed = 0;
  std::string member;           ///< The one who was edited, as the book spells them.
  std::vector<Newcomer> slips;  ///< New names that are close to others in the book.
};

/// Reads `from`, and those of `overrides_in`.
RosterChanged load_roster(Club& club, std::string_view name, ByteSource& file,
                          const Parameters& given, const files::Listener& listener);
/// Reads `from`, and any of `league::member_fields`, where `none` clears one. `new` adds the
/// bowler to the roster, and `remove` takes them off.
RosterChanged set_member(Club& club, std::string_view name, std::string_view bowler,
                         const Parameters& given);

/// Reads `date-order`, and those of `overrides_in`.
LeagueChanged load_schedule(Club& club, std::string_view name, ByteSource& file,
                            const Parameters& given, const files::Listener& listener);
/// For the roster's teams. Reads `start`, `weeks`, `skip`, `position-round` and `first-lane`.
LeagueChanged make_schedule(Club& club, std::string_view name, const Parameters& given);

}  // namespace scorebook::club
