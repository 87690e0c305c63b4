// Format 2: a row for each of a night's scores, leagues, and a history of changes.
#include <array>

#include "base/failure.hpp"
#include "book/schema.hpp"
#include "book/scores.hpp"
#include "effects.hpp"

namespace scorebook::book {
namespace {

// No key cascades: a row is only ever deleted by name, so that an undo cannot take others with it.
constexpr const char* tables = R"sql(
ALTER TABLE seats RENAME TO old_seats;
ALTER TABLE matches RENAME TO old_matches;
DROP INDEX unfinished_matches;
DROP INDEX matches_that_follow;

CREATE TABLE leagues (
  serial INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  folded TEXT NOT NULL UNIQUE
) STRICT;
CREATE TABLE terms (
  serial INTEGER PRIMARY KEY AUTOINCREMENT,
  league INTEGER NOT NULL REFERENCES leagues,
  player INTEGER REFERENCES players,
  since TEXT CHECK (since IS date(since)),
  name TEXT NOT NULL,
  value TEXT NOT NULL
) STRICT;
CREATE TABLE fixtures (
  league INTEGER NOT NULL REFERENCES leagues,
  week INTEGER NOT NULL CHECK (week > 0),
  place INTEGER NOT NULL,
  date TEXT NOT NULL CHECK (date IS date(date)),
  home TEXT,
  away TEXT,
  lane INTEGER,
  by_position INTEGER NOT NULL,
  PRIMARY KEY (league, week, place)
) STRICT, WITHOUT ROWID;
CREATE TABLE rulings (
  league INTEGER NOT NULL REFERENCES leagues,
  week INTEGER NOT NULL,
  team TEXT NOT NULL,
  half_points INTEGER NOT NULL CHECK (half_points >= 0),
  reason TEXT NOT NULL,
  PRIMARY KEY (league, week, team)
) STRICT, WITHOUT ROWID;
CREATE TABLE seats (
  serial INTEGER PRIMARY KEY AUTOINCREMENT,
  player INTEGER REFERENCES players DEFERRABLE INITIALLY DEFERRED,
  date TEXT NOT NULL,
  rules TEXT NOT NULL,
  length INTEGER NOT NULL,
  attendance INTEGER NOT NULL CHECK (attendance BETWEEN 0 AND 3),
  total INTEGER CHECK (total BETWEEN 0 AND 450),
  number INTEGER,
  marks INTEGER NOT NULL,
  league INTEGER REFERENCES leagues DEFERRABLE INITIALLY DEFERRED,
  week INTEGER,
  team TEXT,
  position INTEGER,
  handicap INTEGER CHECK (handicap BETWEEN -450 AND 450),
  balls TEXT NOT NULL,
  match TEXT,
  seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 11),
  gone INTEGER NOT NULL,
  lane_handicap INTEGER NOT NULL
) STRICT;
CREATE TABLE matches (
  id TEXT PRIMARY KEY,
  turns TEXT NOT NULL,
  called INTEGER,
  over INTEGER NOT NULL,
  follows TEXT
) STRICT, WITHOUT ROWID;
CREATE TABLE revisions (
  match TEXT PRIMARY KEY,
  revision INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE changes (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  at INTEGER NOT NULL,
  original INTEGER NOT NULL REFERENCES changes,
  takes_back INTEGER NOT NULL,
  kind TEXT NOT NULL,
  arguments TEXT NOT NULL
) STRICT;
CREATE TABLE effects (
  serial INTEGER PRIMARY KEY,
  change INTEGER NOT NULL REFERENCES changes,
  bytes BLOB NOT NULL
) STRICT;
CREATE TABLE tallies (
  player INTEGER NOT NULL,
  rules TEXT NOT NULL,
  seats INTEGER NOT NULL,
  games INTEGER NOT NULL,
  pins INTEGER NOT NULL,
  PRIMARY KEY (player, rules)
) STRICT, WITHOUT ROWID;

CREATE TABLE incidents (
  match TEXT NOT NULL,
  place INTEGER NOT NULL,
  kind TEXT NOT NULL,
  side INTEGER NOT NULL CHECK (side IN (0, 1)),
  player TEXT NOT NULL,
  PRIMARY KEY (match, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE scorers (
  match TEXT PRIMARY KEY,
  device TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE amendments (
  serial INTEGER PRIMARY KEY,
  match TEXT NOT NULL,
  kind INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  frame INTEGER NOT NULL,
  was TEXT NOT NULL,
  called INTEGER,
  became TEXT NOT NULL
) STRICT;

CREATE TABLE receipts (
  serial INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  answer TEXT NOT NULL
) STRICT;

CREATE INDEX amendments_by_match ON amendments (match);
CREATE UNIQUE INDEX seats_by_match ON seats (match, seat);
CREATE UNIQUE INDEX seats_by_date ON seats (
  date, player, number, rules, length, ifnull(league, 0), iif(week, team || week, ''));
CREATE UNIQUE INDEX seats_by_week ON seats (league, week, team, player, number) WHERE week NOT NULL;
CREATE INDEX seats_by_league ON seats (
  league, date, player, number, attendance, total, week, position, team, handicap)
  WHERE league NOT NULL;
CREATE INDEX unfinished_matches ON matches (id) WHERE NOT over;
CREATE INDEX matches_that_follow ON matches (follows) WHERE follows NOT NULL;
CREATE INDEX changes_by_original ON changes (original);
CREATE INDEX effects_by_change ON effects (change);
)sql";

/// Adds the seat `{0}` to its player's tally with the sign `{1}`.
constexpr std::string_view tally = R"sql(
  INSERT INTO tallies
  SELECT {0}.player, {0}.rules, {1}1,
         {1}({0}.attendance = 0 AND {0}.length = 10 AND {0}.total NOT NULL),
         {1}iif({0}.attendance = 0 AND {0}.length = 10, ifnull({0}.total, 0), 0)
  WHERE {0}.player NOT NULL
  ON CONFLICT DO UPDATE SET seats = seats + excluded.seats, games = games + excluded.games,
                            pins = pins + excluded.pins;
)sql";

// Format 1 wrote 0 for no handicap, so a match, or an import's night, of zeros has none. It also
// let two games take one number: the later ones now follow the night's last.
constexpr const char* moving_rows = R"sql(
CREATE TEMP TABLE handicapped AS
  SELECT DISTINCT iif(import, import || date, id) AS played_together
  FROM old_seats JOIN old_matches ON serial = match WHERE handicap != 0;
INSERT INTO seats (player, date, rules, length, attendance, total, number, marks, handicap, balls,
                   match, seat, gone, lane_handicap)
  SELECT player, date, rules, length, 0, ifnull(bare_total, replay(rules, length, balls, 'total')),
         iif(repeats, last + sum(repeats) OVER (night ORDER BY serial, seat), number),
         replay(rules, length, balls, 'marks'),
         iif(iif(import, import || date, id) IN handicapped, handicap, NULL), balls, id, seat, gone, 0
  FROM (SELECT *, max(number) OVER (PARTITION BY player, date, rules, length) AS last,
               number NOT NULL AND 1 < row_number() OVER (
                 PARTITION BY player, date, rules, length, number ORDER BY serial, seat) AS repeats
        FROM old_seats JOIN old_matches ON serial = match)
  WINDOW night AS (PARTITION BY player, date, rules, length)
  ORDER BY serial, seat;
DROP TABLE handicapped;
INSERT INTO matches
  SELECT id, turns, called, over, follows FROM old_matches
  WHERE NOT over OR follows NOT NULL OR (import IS NULL AND revision > 1)
     OR EXISTS (SELECT 1 FROM old_seats WHERE match = serial AND (seat > 0 OR gone));
INSERT INTO revisions SELECT id, revision FROM old_matches WHERE revision != 1;
)sql";

constexpr const char* all_came_over = R"sql(
SELECT (SELECT count(*) FROM seats) = (SELECT count(*) FROM old_seats)
   AND (SELECT count(*) FROM seats WHERE seat = 0) = (SELECT count(*) FROM old_matches))sql";

/// What format 1's `unimport` did, in the new tables.
constexpr std::array taking_back{R"sql(
UPDATE seats SET balls = replaced.balls, marks = replay(seats.rules, seats.length, replaced.balls, 'marks'),
                 total = ifnull(bare_total, replay(seats.rules, seats.length, replaced.balls, 'total'))
FROM replaced JOIN old_matches old ON old.serial = replaced.match
WHERE replaced.import = ?1 AND seats.match = old.id AND seats.seat = replaced.seat)sql",
                                 R"sql(
UPDATE matches SET turns = (
  SELECT group_concat(replace(hex(zeroblob(replay(rules, length, balls, 'rolls'))), '00', printf('%x', seat)), '')
  FROM seats WHERE match = matches.id)
WHERE id IN (SELECT id FROM replaced JOIN old_matches ON serial = match WHERE replaced.import = ?1))sql",
                                 R"sql(
DELETE FROM seats WHERE match IN (SELECT id FROM old_matches WHERE import = ?1))sql",
                                 R"sql(
DELETE FROM matches WHERE id IN (SELECT id FROM old_matches WHERE import = ?1))sql"};

/// `replay(rules, length, balls, what)`. A game that cannot be read has no total, and stays.
void replay(sqlite3_context* call, int /*count*/, sqlite3_value** values) noexcept {
  const auto text = [&](int i) {
    return std::string_view(reinterpret_cast<const char*>(sqlite3_value_text(values[i])));
  };
  const auto rules = bowling::Rules::named(text(0), sqlite3_value_int(values[1]));
  const auto read = rules ? bowling::read(text(2), *rules) : bowling::Game();
  const bowling::Game game = read ? *read : bowling::Game();
  if (text(3) == "marks") sqlite3_result_int64(call, packed(score_of(game).marks));
  if (text(3) == "rolls") sqlite3_result_int64(call, std::ssize(game.rolls()));
  if (text(3) == "total" && game.complete()) sqlite3_result_int(call, game.total());
}

/// Each import's effect is found by taking it back, newest first, in a trial that is not kept.
void put_imports_in_history(Transaction& book) {
  std::map<Serial, std::string> effects;
  book.attempt([&] {
    for (Rows imports = book.query("SELECT serial FROM imports ORDER BY serial DESC");
         imports.next();) {
      Recording recording(book);
      for (const char* statement : taking_back) book.execute(statement, imports.serial(0));
      effects[imports.serial(0)] = inverted(recording.effect());
    }
    return false;
  });
  for (const auto& [import, effect] : effects) {
    book.execute(R"sql(
        INSERT INTO changes
        SELECT ?1, ?2, ifnull(unixepoch(date, '+12 hours', 'utc'), 0), ?1, 0, 'import',
               printf('%s' || char(10) || '%d' || char(10) || '%d', files, (SELECT count(*) FROM old_matches WHERE import = ?1),
                      (SELECT count(*) FROM replaced WHERE import = ?1))
        FROM imports WHERE serial = ?1)sql",
                 import, random_id());
    store_effect(book, import, effect);
  }
}

}  // namespace

void to_format_2(Transaction& book) {
  book.check(sqlite3_create_function(book.handle(), "replay", 4, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                     nullptr, replay, nullptr, nullptr));
  book.run(tables);
  book.run(
      fmt::format("CREATE TRIGGER tally_insert AFTER INSERT ON seats BEGIN {0} END;"
                  "CREATE TRIGGER tally_delete AFTER DELETE ON seats BEGIN {1} END;"
                  "CREATE TRIGGER tally_update AFTER UPDATE ON seats BEGIN {1} {0} END;",
                  fmt::format(tally, "new", '+'), fmt::format(tally, "old", '-')));
  book.run(moving_rows);
  if (book.find(all_came_over) != 1) throw SqlError(SQLITE_CORRUPT, "seats");
  put_imports_in_history(book);
  book.run("DROP TABLE replaced; DROP TABLE old_seats; DROP TABLE old_matches; DROP TABLE imports");
}

}  // namespace scorebook::book
