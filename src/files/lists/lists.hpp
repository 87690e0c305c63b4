// Rosters, lineups and schedules: short lists under a header, whose cells the league itself checks.
#pragma once

#include <map>

#include "files/report.hpp"

namespace scorebook::files {

struct ListRow {
  std::string sheet;
  std::int64_t line = 0;
  /// Each role that the header has, even where its cell is blank. A schedule's teams are `left`
  /// and `right`, and a roster's `role` is one of the four in English if it was recognised.
  std::map<Role, std::string> cells;
  /// A roster's entering averages, by year and quarter. The year is 0 where its header has none.
  std::map<std::pair<int, int>, std::string> quarters = {};

  [[nodiscard]] std::string text(Role role) const {
    return cells.contains(role) ? cells.at(role) : "";
  }
  /// Does `work`, and gives any failure in it this row's place.
  void blame(const std::string& file, const auto& work) const {
    in_file(place_of(file, sheet), line, work);
  }
};

/// The one year that a text such as a file's name has, if it has just one.
std::optional<int> year_in(std::string_view text);

/// A sheet of scores serves as the roster only where the file has no plainer one.
std::vector<ListRow> read_roster(ByteSource& file, const Overrides& overrides,
                                 const Listener& listener);
/// Each bowler has a team, which may be written only once above them, and perhaps a position and
/// lanes.
std::vector<ListRow> read_lineup(ByteSource& file, const Overrides& overrides,
                                 const Listener& listener);
/// An event's, with any squads, divisions and lanes.
std::vector<ListRow> read_entries(ByteSource& file, const Overrides& overrides,
                                  const Listener& listener);
/// A round robin's. Each has its round as `week`, and its names as `left` and `right`.
std::vector<ListRow> read_pairs(ByteSource& file, const Overrides& overrides,
                                const Listener& listener);
std::vector<ListRow> read_schedule(ByteSource& file, const Overrides& overrides,
                                   const Listener& listener);

}  // namespace scorebook::files
