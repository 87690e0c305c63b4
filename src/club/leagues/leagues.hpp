// Setting leagues up: their names, rules, rosters and schedules.
#pragma once

#include "club/importing/new_games.hpp"
#include "club/leagues/results.hpp"
#include "league/round_robin.hpp"

namespace scorebook::club {

std::vector<League> leagues(Club& club);

LeagueChanged create_league(Club& club, std::string_view name,
                            std::span<const league::Setting> rules);
LeagueChanged set_rules(Club& club, std::string_view name, std::span<const league::Setting> rules,
                        std::optional<Date> from);
/// With a `team`, it is that team that gets the new name.
LeagueChanged rename_league(Club& club, std::string_view name, std::string_view new_name,
                            const std::optional<std::string>& team);

struct RosterChanged : LeagueChanged {
  int added = 0;
  int changed = 0;
  std::string member;           ///< The one who was edited, as the book spells them.
  std::vector<Newcomer> slips;  ///< New names that are close to others in the book.
};

/// A roster or a schedule, and how to read it.
struct ListFile {
  ByteSource& bytes;
  files::Overrides overrides = {};
  files::Listener listener = {};

  /// Its rows, as one of the readers in `files/lists` finds them.
  [[nodiscard]] auto rows(const auto& read) const {
    return in_file(bytes.name(), 0, [&] { return read(bytes, overrides, listener); });
  }
};

/// `year` is that of any columns for quarters, where their headers have none.
RosterChanged load_roster(Club& club, std::string_view name, const ListFile& file,
                          std::optional<Date> from, std::optional<int> year = std::nullopt);

struct MemberEdit {
  std::string name;
  std::vector<league::Setting> fields = {};  ///< An empty value clears one.
  std::optional<Date> from = std::nullopt;
  std::optional<Date> until = std::nullopt;  ///< The change's last day.
  /// It is a `conflict` if the roster has the name, and something would change.
  bool is_new = false;
  bool removes = false;
};

RosterChanged set_member(Club& club, std::string_view name, const MemberEdit& member);
/// One who brings an average need not be in the league.
struct NamedBowler {
  std::string name;
  std::optional<int> average = std::nullopt;
  /// For one who is new to the roster.
  std::optional<league::Membership> role = std::nullopt;
};

LeagueChanged load_schedule(Club& club, std::string_view name, const ListFile& list,
                            std::optional<DateOrder> order);
/// For the roster's teams.
LeagueChanged make_schedule(Club& club, std::string_view name, const league::Calendar& calendar);

struct WeekEdit {
  int week = 0;
  std::optional<Date> date = std::nullopt;
  bool shifts_later_weeks = false;
  std::vector<league::Pairing> pairings = {};  ///< With none, it keeps its own.
};

LeagueChanged set_week(Club& club, std::string_view name, const WeekEdit& edit);

/// Gives the team's match a date of its own. A match that has all its scores takes them with it.
LeagueChanged postpone_match(Club& club, std::string_view name, std::string_view team, int week,
                             Date to);

}  // namespace scorebook::club
