#include "book/teams.hpp"

#include "base/failure.hpp"
#include "effects.hpp"
#include "identities.hpp"

namespace scorebook::book {
namespace {

/// True for a team that is seen although another has its name. That is rare, and slow to find out.
constexpr std::string_view is_seen_namesake = R"sql(iif(
    (SELECT count(*) FROM teams same WHERE same.league = teams.league AND same.name = teams.name) > 1,
    EXISTS (SELECT 1 FROM terms WHERE team = teams.serial)
      OR EXISTS (SELECT 1 FROM fixtures WHERE teams.serial IN (home, away))
    OR EXISTS (SELECT 1 FROM lineups WHERE team = teams.serial)
      OR EXISTS (SELECT 1 FROM seats WHERE league = teams.league AND team = teams.serial), 0))sql";

}  // namespace

std::optional<Serial> team_row(Transaction& book, Serial league, std::string_view name) {
  if (name.empty()) return std::nullopt;
  static const std::string lookup =
      "SELECT serial FROM teams WHERE league = ? AND name = ? ORDER BY " +
      std::string(is_seen_namesake) + " DESC";
  if (const auto known = book.find(lookup, league, name)) return known;
  unrecorded(book, [&] { book.insert("teams", new_serial, league, name); });
  return identify_last(book, "teams");
}

void rename_team(Transaction& book, Serial league, std::string_view team, std::string_view name) {
  book.execute("UPDATE teams SET name = ? WHERE serial = ?", name, team_row(book, league, team));
}

void set_team_term(Transaction& book, Serial league, std::string_view team, std::string_view name,
                   std::string_view value) {
  const auto row = team_row(book, league, team);
  book.execute("DELETE FROM team_terms WHERE league = ? AND team = ? AND name = ?", league, row,
               name);
  if (!value.empty()) book.insert("team_terms", league, row, name, value);
}

void check_teams(Transaction& book) {
  if (const auto name =
          book.find_text("SELECT name FROM teams WHERE " + std::string(is_seen_namesake) +
                         " GROUP BY league, name HAVING count(*) > 1"))
    fail("conflict.team", *name);
}

}  // namespace scorebook::book
