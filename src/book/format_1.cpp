// Format 1: matches and their seats.
#include "book/schema.hpp"
#include "sql.hpp"

namespace scorebook::book {

void to_format_1(Transaction& book) {
  book.run(R"sql(
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT;
CREATE TABLE secrets (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;
CREATE TABLE players (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  handicap INTEGER CHECK (handicap BETWEEN -450 AND 450)
) STRICT;
CREATE TABLE spellings (
  folded TEXT PRIMARY KEY,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE TABLE imports (
  serial INTEGER PRIMARY KEY,
  date TEXT NOT NULL,
  files TEXT NOT NULL
) STRICT;
CREATE TABLE matches (
  serial INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  date TEXT NOT NULL CHECK (date IS date(date)),
  kind TEXT NOT NULL CHECK (kind IN ('bowling', 'shootout')),
  rules TEXT NOT NULL,
  length INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  turns TEXT NOT NULL,
  called INTEGER,
  over INTEGER NOT NULL,
  follows TEXT,
  import INTEGER REFERENCES imports ON DELETE CASCADE
) STRICT;
CREATE TABLE seats (
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 11),
  player INTEGER REFERENCES players,
  handicap INTEGER NOT NULL CHECK (handicap BETWEEN -450 AND 450),
  balls TEXT NOT NULL,
  bare_total INTEGER CHECK (bare_total BETWEEN 0 AND 450),
  gone INTEGER NOT NULL,
  number INTEGER,
  PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE replaced (
  import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  balls TEXT NOT NULL,
  bare_total INTEGER,
  PRIMARY KEY (match, seat, import)
) STRICT;
CREATE INDEX matches_by_date ON matches (date);
CREATE INDEX unfinished_matches ON matches (date) WHERE NOT over;
CREATE INDEX matches_that_follow ON matches (follows) WHERE follows IS NOT NULL;
CREATE INDEX seats_by_player ON seats (player);
)sql");
}

}  // namespace scorebook::book
