#include "book/leagues.hpp"

#include <algorithm>

#include <unordered_set>
#include <utility>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "book/ledger.hpp"
#include "book/lines.hpp"
#include "book/lineups.hpp"
#include "book/seasons.hpp"
#include "book/sides.hpp"
#include "book/teams.hpp"
#include "identities.hpp"
#include "play/names.hpp"

namespace scorebook::book {
namespace {

using league::League;

void load_schedule(Transaction& book, League& league) {
  Rows rows = book.query(R"sql(
      SELECT week, date, by_position, first.name, second.name, lane
      FROM fixtures LEFT JOIN teams first ON first.serial = home
        LEFT JOIN teams second ON second.serial = away
      WHERE fixtures.league = ? ORDER BY week, place)sql",
                         league.serial);
  while (rows.next()) {
    if (league.schedule.empty() || league.schedule.back().number != rows.number(0))
      league.schedule.push_back({rows.number(0), rows.date(1), rows.number(2) != 0});
    if (!rows.is_null(3))
      league.schedule.back().pairings.push_back({rows.text(3), rows.text(4), rows.number(5)});
  }
}

std::string free_name(Transaction& book, std::string_view name, Serial own) {
  std::string checked = checked_name(name);
  const auto holder = find_league(book, checked);
  if (holder && holder->serial != own) fail("conflict.league", holder->name);
  return checked;
}

}  // namespace

std::vector<LeagueName> all_leagues(Transaction& book) {
  return list_of(book.query("SELECT serial, name FROM leagues WHERE serial NOT IN (SELECT league "
                            "FROM events) ORDER BY name"),
                 league_name_in);
}

std::optional<LeagueName> find_league(Transaction& book, std::string_view name) {
  Rows rows = book.query("SELECT serial, name FROM leagues WHERE folded = ?", fold(name));
  return rows.next() ? std::optional(league_name_in(rows)) : std::nullopt;
}

LeagueName known_league(Transaction& book, std::string_view name) {
  if (auto found = find_league(book, name)) return *found;
  const std::vector<LeagueName> leagues = all_leagues(book);
  const auto names =
      list_of(leagues, [](const LeagueName& each) { return std::string_view(each.name); });
  const std::string_view near = nearest(name, names);
  fail(near.empty() ? "not_found.league" : "not_found.league_near", name, near);
}

std::vector<LeagueName> leagues_of(Transaction& book, Serial player) {
  std::vector<LeagueName> leagues = all_leagues(book);
  std::erase_if(leagues, [&](const LeagueName& league) {
    return !book.find(
        "SELECT 1 FROM terms WHERE league = ?1 AND player = ?2 UNION ALL SELECT 1 FROM seats WHERE "
        "league = ?1 AND player = ?2",
        league.serial, player);
  });
  return leagues;
}

std::vector<std::string> leagues_bowled(Transaction& book, DateRange dates) {
  return book.texts(R"sql(
      SELECT name FROM leagues WHERE serial NOT IN (SELECT league FROM events) AND EXISTS (SELECT 1 FROM seats WHERE league = leagues.serial AND date BETWEEN ? AND ? AND total NOT NULL)
      ORDER BY name)sql",
                    dates.from, dates.to);
}

League load_outline(Transaction& book, const LeagueName& which) {
  League league{which.serial, which.name};
  Rows terms = book.query(R"sql(
      SELECT player, since, terms.name, ifnull(teams.name, value)
      FROM terms LEFT JOIN teams ON teams.serial = team
      WHERE terms.league = ? ORDER BY terms.serial)sql",
                          which.serial);
  for (const Rows& row : terms) {
    if (row.view(2) == "champion") {
      league.champion = row.text(3);
    } else {
      league.terms.add(
          {row.serial(0), row.is_null(1) ? league::always : row.date(1), row.text(2), row.text(3)});
    }
  }
  Rows rulings = book.query(R"sql(
      SELECT week, name, half_points, reason FROM rulings JOIN teams ON serial = team
      WHERE rulings.league = ? ORDER BY week, name)sql",
                            which.serial);
  for (const Rows& row : rulings)
    league.rulings.push_back({row.number(0), row.text(1), row.number(2) / 2.0, row.text(3)});
  for (const Rows& row :
       book.query("SELECT teams.name, own.name, value FROM team_terms own JOIN teams "
                  "ON serial = team WHERE own.league = ?",
                  which.serial)) {
    if (row.view(1) == "division") league.divisions[row.text(0)] = row.text(2);
    if (row.view(1) == "withdrawn") league.withdrawals[row.text(0)] = row.number(2);
  }
  load_schedule(book, league);
  return league;
}

League load_league(Transaction& book, const LeagueName& which) {
  League league = load_outline(book, which);
  load_lines(book, league);
  load_nights(book, league);
  load_links(book, league);
  load_sides(book, league);
  league.items = load_items(book, league.serial);
  std::unordered_set<Serial> people(league.terms.listed().begin(), league.terms.listed().end());
  // A bowler's games of one night stand together.
  for (Serial last = 0; const league::Line& line : league.lines) {
    if (std::exchange(last, line.person) != line.person) people.insert(line.person);
  }
  for (const league::Item& entry : league.items) people.insert(entry.person);
  for (const auto& [night, lineup] : league.lineups) {
    for (const league::TeamLineup& team : lineup) {
      for (const league::Place& place : team.places) people.insert(place.person);
    }
  }
  for (const auto& [night, sides] : league.sides) {
    for (const league::SideGame& side : sides)
      people.insert(side.entrants.begin(), side.entrants.end());
  }
  for (const Serial person : people) {
    Rows row = book.query("SELECT name, id FROM players WHERE serial = ?", person);
    if (row.next()) league.people[person] = {row.text(0), row.text(1)};
  }
  return league;
}

LeagueName add_league(Transaction& book, std::string_view name) {
  const std::string checked = free_name(book, name, 0);
  book.insert("leagues", new_serial, checked, fold(checked));
  return {identify_last(book, "leagues"), checked};
}

void rename_league(Transaction& book, Serial league, std::string_view name) {
  const std::string checked = free_name(book, name, league);
  book.execute("UPDATE leagues SET name = ?, folded = ? WHERE serial = ?", checked, fold(checked),
               league);
}

void delete_league(Transaction& book, Serial league) {
  for (const std::string_view table :
       {"terms", "fixtures", "rulings", "lineups", "postponements", "ledger", "events", "stages",
        "entries", "pairs", "roll_offs", "prizes", "seasons", "team_terms", "sides",
        "side_entries"})
    book.execute(fmt::format("DELETE FROM {} WHERE league = ?", table), league);
  book.execute("DELETE FROM leagues WHERE serial = ?", league);
}

void add_term(Transaction& book, Serial league, const league::Term& term) {
  const auto team =
      team_row(book, league, term.name == "team" || term.name == "champion" ? term.value : "");
  book.insert("terms", new_serial, league, unless_empty(term.person),
              term.since == league::always ? std::nullopt : std::optional(term.since), term.name,
              team ? "" : term.value, team);
}

void drop_terms(Transaction& book, Serial league, Serial player) {
  book.execute("DELETE FROM terms WHERE league = ? AND player = ?", league, player);
  book.execute("DELETE FROM lineups WHERE league = ? AND player = ?", league, player);
}

void drop_field(Transaction& book, Serial league, Serial player, std::string_view field) {
  book.execute("DELETE FROM terms WHERE league = ? AND player = ? AND name = ?", league, player,
               field);
}

void store_weeks(Transaction& book, Serial league, std::span<const league::Week> weeks, bool only) {
  if (only) book.execute("DELETE FROM fixtures WHERE league = ?", league);
  for (const league::Week& week : weeks) {
    book.execute("DELETE FROM fixtures WHERE league = ? AND week = ?", league, week.number);
    for (int place = 0; const auto& [home, away, lane] :
                        week.pairings.empty() ? std::vector<league::Pairing>(1) : week.pairings) {
      book.insert("fixtures", league, week.number, place++, week.date, team_row(book, league, home),
                  team_row(book, league, away), unless_empty(lane), week.by_position);
    }
  }
}

void store_ruling(Transaction& book, Serial league, const league::Ruling& ruling) {
  const auto team = team_row(book, league, ruling.team);
  book.execute("DELETE FROM rulings WHERE league = ? AND week = ? AND team = ?", league,
               ruling.week, team);
  if (ruling.reason.empty()) return;
  book.insert("rulings", league, ruling.week, team, static_cast<int>(2 * ruling.points),
              ruling.reason);
}

}  // namespace scorebook::book
