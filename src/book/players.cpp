#include "book/players.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "effects.hpp"
#include "play/names.hpp"

namespace scorebook::book {
namespace {

constexpr std::string_view is_seen = R"sql((
  handicap NOT NULL OR EXISTS (SELECT 1 FROM tallies WHERE player = players.serial AND seats > 0)
  OR EXISTS (SELECT 1 FROM terms WHERE player = players.serial)
  OR EXISTS (SELECT 1 FROM lineups WHERE player = players.serial)
  OR EXISTS (SELECT 1 FROM ledger WHERE player = players.serial)
  OR EXISTS (SELECT 1 FROM entries WHERE player = players.serial)
  OR EXISTS (SELECT 1 FROM side_entries WHERE player = players.serial)
  OR EXISTS (SELECT 1 FROM bakers WHERE player = players.serial)))sql";

std::vector<Player> players_where(Transaction& book, std::string_view condition,
                                  const auto&... values) {
  const std::string sql = fmt::format(
      "SELECT serial, id, name, handicap FROM players WHERE {} ORDER BY name COLLATE NOCASE",
      condition);
  return list_of(book.query(sql, values...), [](const Rows& row) {
    return Player{row.serial(0), row.text(1), row.text(2), row.maybe_number(3)};
  });
}

/// The player whom a name means, seen or not.
std::optional<Serial> player_spelt(Transaction& book, std::string_view name) {
  return book.find("SELECT player FROM spellings WHERE folded = ?", fold(name));
}

}  // namespace

std::optional<Player> find_player(Transaction& book, std::string_view name) {
  std::vector<Player> found = players_where(
      book, fmt::format("serial = (SELECT player FROM spellings WHERE folded = ?) AND {}", is_seen),
      fold(name));
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::set<std::string> all_spellings(Transaction& book) {
  const std::vector<std::string> spellings = book.texts(fmt::format(
      "SELECT folded FROM spellings WHERE player IN (SELECT serial FROM players WHERE {})",
      is_seen));
  return {spellings.begin(), spellings.end()};
}

NearNames::NearNames(Transaction& book)
    : names_(list_of(all_players(book), &Player::name)),
      words_(std::vector<std::string_view>(names_.begin(), names_.end())) {}

std::string NearNames::to(std::string_view name) {
  if (comparisons_left_ < 0) return {};
  comparisons_left_ -= std::ssize(names_);
  const auto full = std::ranges::find_if(
      names_, [&](std::string_view known) { return is_given_name_of(name, known); });
  if (full != names_.end()) return *full;
  if (const std::string_view near = words_.to(name); !near.empty()) return std::string(near);
  // A title or a remark may have been added to it.
  constexpr std::size_t shortest = 5;
  const auto stem = std::ranges::find_if(names_, [&](std::string_view known) {
    return known.size() >= shortest && name.starts_with(known);
  });
  return stem == names_.end() ? "" : *stem;
}

Player known_player(Transaction& book, std::string_view name) {
  if (auto player = find_player(book, name)) return *player;
  const std::string near = NearNames(book).to(name);
  fail(near.empty() ? "not_found.player" : "not_found.player_near", name, near);
}

Player player_numbered(Transaction& book, Serial serial) {
  return players_where(book, "serial = ?", serial).at(0);
}

Player find_or_add_player(Transaction& book, std::string_view name) {
  if (auto player = find_player(book, name)) return *player;
  const std::string checked = checked_name(name);
  auto serial = player_spelt(book, name);
  unrecorded(book, [&] {
    while (!serial) {
      serial = book.find("INSERT OR IGNORE INTO players (id, name) VALUES (?, ?) RETURNING serial",
                         random_id(), checked);
    }
    book.execute("INSERT OR IGNORE INTO spellings VALUES (?, ?)", fold(name), serial);
  });
  // One who is no longer seen comes back under the name as it is now spelt.
  book.execute("UPDATE players SET name = ?1 WHERE serial = ?2 AND name != ?1", checked, serial);
  return player_numbered(book, *serial);
}

std::vector<Player> all_players(Transaction& book, const std::vector<std::string_view>& rule_sets) {
  if (rule_sets.empty()) return players_where(book, is_seen);
  return players_where(
      book,
      "serial IN (SELECT player FROM tallies WHERE seats > 0 AND instr(?, ' ' || rules || ' '))",
      ' ' + join(rule_sets, " ") + ' ');
}

void rename_player(Transaction& book, const Player& player, std::string_view new_name) {
  const std::string checked = checked_name(new_name);
  const auto holder = find_player(book, checked);
  if (holder && holder->serial != player.serial) fail("conflict.name", checked, holder->name);
  book.execute("UPDATE players SET name = ? WHERE serial = ?", checked, player.serial);
  book.execute("INSERT INTO spellings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET player = ?2",
               fold(checked), player.serial);
}

void merge_player(Transaction& book, const Player& from, const Player& to) {
  if (book.find(
          "SELECT 1 FROM seats a JOIN seats b USING (match) WHERE a.player = ? AND b.player = ?",
          from.serial, to.serial)) {
    fail("conflict.opponents", from.name, to.name);
  }
  const auto execute = [&](std::string_view sql) { book.execute(sql, from.serial, to.serial); };
  // On a night when their game numbers clash, the merged player's games go after the other's.
  execute(R"sql(
      WITH games AS (SELECT serial, player, number,
                            printf('%s %s %s %s', rules, length, league, iif(week, ifnull(team, 0) * 1000 + week, date)) AS night
                     FROM seats WHERE player IN (?1, ?2)),
           nights AS (SELECT night, iif(count(DISTINCT number) < count(number),
                                        max(number) FILTER (WHERE player = ?2), 0) AS shift
                      FROM games GROUP BY night),
           moves AS MATERIALIZED (SELECT serial, shift FROM games JOIN nights USING (night) WHERE player = ?1)
      UPDATE seats SET player = ?2, number = number + shift FROM moves WHERE moves.serial = seats.serial)sql");
  execute(R"sql(
    DELETE FROM lineups AS own WHERE player = ?1 AND EXISTS (
      SELECT 1 FROM lineups WHERE player = ?2 AND league = own.league
      AND (date = own.date OR week = own.week AND team = own.team)))sql");
  execute(R"sql(
      DELETE FROM entries WHERE player = ?1
        AND (league, squad) IN (SELECT league, squad FROM entries WHERE player = ?2))sql");
  execute(R"sql(
      DELETE FROM side_entries WHERE player = ?1
        AND side IN (SELECT side FROM side_entries WHERE player = ?2))sql");
  for (const std::string_view table :
       {"terms", "lineups", "ledger", "entries", "side_entries", "bakers", "spellings"})
    execute(fmt::format("UPDATE {} SET player = ?2 WHERE player = ?1", table));
  fix_handicap(book, to, to.handicap ? to.handicap : from.handicap);
  fix_handicap(book, from, std::nullopt);
}

void rejoin_players(Transaction& book) {
  for (const Player& player : all_players(book)) {
    const auto meant = player_spelt(book, player.name);
    if (meant && meant != player.serial) merge_player(book, player, player_numbered(book, *meant));
  }
}

void fix_handicap(Transaction& book, const Player& player, std::optional<int> handicap) {
  book.execute("UPDATE players SET handicap = ? WHERE serial = ?", handicap, player.serial);
}

void check_players(Transaction& book) {
  for (const Player& player : all_players(book)) {
    if (checked_name(player.name) != player.name ||
        player_spelt(book, player.name) != player.serial)
      fail("bad_name.shared", player.name);
  }
}

std::optional<int> setting(Transaction& book, std::string_view name) {
  const auto value = book.find("SELECT value FROM settings WHERE name = ?", name);
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

void set_setting(Transaction& book, std::string_view name, int value) {
  book.execute("INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2", name,
               value);
}

std::string app_address(Transaction& book) {
  return book.find_text("SELECT address FROM addresses WHERE name = 'app'").value_or("");
}

void set_app_address(Transaction& book, std::string_view address) {
  book.execute("INSERT INTO addresses VALUES ('app', ?1) ON CONFLICT DO UPDATE SET address = ?1",
               address);
}

}  // namespace scorebook::book
