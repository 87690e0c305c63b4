#include "book/players.hpp"

#include <algorithm>

#include "book/pages.hpp"
#include "match/bowling_match.hpp"
#include "match/names.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace scorebook::book {
namespace {

Player player_in(const Rows& rows) {
  return {rows.serial(0), rows.text(1), rows.text(2), rows.maybe_number(3)};
}

}  // namespace

std::optional<Player> find_player(Pages& pages, std::string_view name) {
  Rows rows = pages.query(
      "SELECT serial, id, name, handicap FROM spellings JOIN players ON serial = player WHERE "
      "folded = ?",
      fold(name));
  return rows.next() ? std::optional(player_in(rows)) : std::nullopt;
}

Player known_player(Pages& pages, std::string_view name) {
  if (auto player = find_player(pages, name)) return *player;
  const std::vector<Player> players = all_players(pages);
  std::vector<std::string_view> names(players.size());
  std::ranges::transform(players, names.begin(),
                         [](const Player& player) { return std::string_view(player.name); });
  const std::string_view near = nearest(name, names);
  fail(near.empty() ? "not_found.player" : "not_found.player_near", name, near);
}

Player find_or_add_player(Pages& pages, std::string_view name) {
  if (auto player = find_player(pages, name)) return *player;
  Player player{.name = checked_name(name)};
  do {
    player.id = random_id();
  } while (pages.execute("INSERT INTO players (id, name) VALUES (?, ?) ON CONFLICT (id) DO NOTHING",
                         player.id, player.name) == 0);
  player.serial = pages.database.getLastInsertRowid();
  pages.execute("INSERT INTO spellings VALUES (?, ?)", fold(name), player.serial);
  return player;
}

std::vector<Player> all_players(Pages& pages, std::string_view kind) {
  std::vector<Player> players;
  Rows rows = pages.query(R"sql(
      SELECT serial, id, name, handicap FROM players
      WHERE ?1 = '' OR EXISTS (SELECT 1 FROM seats JOIN matches ON matches.serial = match
                               WHERE player = players.serial AND kind = ?1)
      ORDER BY name COLLATE NOCASE)sql",
                          kind);
  while (rows.next()) players.push_back(player_in(rows));
  return players;
}

void rename_player(Pages& pages, std::string_view name, std::string_view new_name) {
  const Player player = known_player(pages, name);
  const std::string checked = checked_name(new_name);
  const auto holder = find_player(pages, checked);
  if (holder && holder->serial != player.serial) fail("conflict.name", checked, holder->name);
  pages.execute("UPDATE players SET name = ? WHERE serial = ?", checked, player.serial);
  pages.execute("INSERT OR IGNORE INTO spellings VALUES (?, ?)", fold(checked), player.serial);
}

void merge_player(Pages& pages, std::string_view name, std::string_view into) {
  const Player from = known_player(pages, name);
  const Player to = known_player(pages, into);
  if (from.serial == to.serial) fail("usage.same_player", to.name);
  if (pages.find(
          "SELECT 1 FROM seats a JOIN seats b USING (match) WHERE a.player = ? AND b.player = ?",
          from.serial, to.serial)) {
    fail("conflict.opponents", from.name, to.name);
  }
  // On a night when their game numbers clash, the merged player's games go after the other's.
  pages.execute(R"sql(
      WITH games AS (SELECT match, seat, player, number, date, rules, length
                     FROM seats JOIN matches ON serial = match WHERE player IN (?1, ?2)),
           nights AS MATERIALIZED (
               SELECT date, rules, length, max(number) FILTER (WHERE player = ?2) AS last FROM games
               GROUP BY date, rules, length HAVING count(DISTINCT number) < count(number))
      UPDATE seats SET number = seats.number + coalesce(last, 0)
      FROM games JOIN nights USING (date, rules, length)
      WHERE games.match = seats.match AND games.seat = seats.seat AND seats.player = ?1)sql",
                from.serial, to.serial);
  pages.execute("UPDATE seats SET player = ? WHERE player = ?", to.serial, from.serial);
  pages.execute("UPDATE spellings SET player = ? WHERE player = ?", to.serial, from.serial);
  pages.execute("UPDATE players SET handicap = coalesce(handicap, ?) WHERE serial = ?",
                from.handicap, to.serial);
  pages.execute("DELETE FROM players WHERE serial = ?", from.serial);
}

void fix_handicap(Pages& pages, std::string_view name, std::optional<int> handicap) {
  const Player player = handicap ? find_or_add_player(pages, name) : known_player(pages, name);
  pages.execute("UPDATE players SET handicap = ? WHERE serial = ?", handicap, player.serial);
}

void forget_idle_players(Pages& pages) {
  pages.execute(
      "DELETE FROM players WHERE handicap IS NULL AND NOT EXISTS (SELECT 1 FROM seats WHERE player "
      "= serial)");
}

HandicapRule handicap_rule(Pages& pages) {
  const auto setting = [&](std::string_view name, int usual, int most) {
    const auto value =
        pages.find("SELECT value FROM settings WHERE name = ?", name).value_or(usual);
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, most));
  };
  const HandicapRule usual;
  return {setting("handicap_base", usual.base, max_handicap),
          setting("handicap_percent", usual.percent, 100)};
}

void set_handicap_rule(Pages& pages, HandicapRule rule) {
  pages.execute("REPLACE INTO settings VALUES ('handicap_base', ?), ('handicap_percent', ?)",
                rule.base, rule.percent);
}

std::string secret(Pages& pages, std::string_view name, bool renew) {
  constexpr std::size_t length = 27;  // Over 128 bits.
  if (renew) pages.execute("DELETE FROM secrets WHERE name = ?", name);
  pages.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, random_id(length));
  Rows rows = pages.query("SELECT value FROM secrets WHERE name = ?", name);
  rows.next();
  return rows.text(0);
}

}  // namespace scorebook::book
