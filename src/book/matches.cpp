// A match is the seats that share its ID. One that was scored live also has a row in `matches`.
#include "book/matches.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "book/scores.hpp"
#include "book/teams.hpp"
#include "sql.hpp"

namespace scorebook::book {
namespace {

constexpr std::string_view seat_letters = "0123456789ab";

/// Whose seats they are and what they hold. A shoot-out's sides are bowlers with no balls.
std::vector<Bowler> seated_in(const Match& match) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match))
    return {{duel->names[0]}, {duel->names[1]}};
  return std::get<BowlingMatch>(match).bowlers();
}

Score score_in(const Bowler& bowler) {
  return bowler.bare_total ? Score{.total = bowler.bare_total} : score_of(bowler.game);
}

std::optional<Serial> player_for_seat(Transaction& book, const Saved& saved, int seat,
                                      const Bowler& bowler) {
  if (bowler.name.empty() || bowler.crew) return std::nullopt;
  const Player known = find_or_add_player(book, bowler.name);
  if (book.find("SELECT 1 FROM seats WHERE match = ? AND player = ? AND seat != ?", saved.id,
                known.serial, seat))
    fail("bad_name.shared", known.name);
  return known.serial;
}

/// The game loses its number if it becomes another person's. If it stays theirs, the name was
/// typed in another case or spacing, and that is how it is now spelt.
void rename_seat(Transaction& book, const Saved& saved, int seat, const Bowler& bowler,
                 std::string_view old_name) {
  if (fold(old_name) == fold(bowler.name))
    rename_player(book, known_player(book, old_name), bowler.name);
  book.execute(R"sql(
      UPDATE seats SET number = iif(player IS ?1, number, NULL), player = ?1, lane_handicap = ?2, team = ?5
      WHERE match = ?3 AND seat = ?4)sql",
               player_for_seat(book, saved, seat, bowler), bowler.league_handicap, saved.id, seat,
               team_row(book, saved.occasion.place.competition(), bowler.team));
}

void add_live_seat(Transaction& book, const Saved& saved, int seat, const Bowler& bowler) {
  const std::optional<Serial> player = player_for_seat(book, saved, seat, bowler);
  const auto* duel = std::get_if<ShootoutMatch>(&saved.match);
  const int length = duel != nullptr ? duel->game.rules().rounds() : bowler.game.rules().frames();
  book.execute(
      "INSERT INTO seats VALUES (NULL, ?, ?, ?, ?, 0, NULL, NULL, 0, ?, ?, ?, ?, NULL, '', ?, ?, "
      "0, ?)",
      player, saved.date, rules_name(saved.match), length,
      unless_empty(saved.occasion.place.competition()), saved.occasion.place.round(),
      team_row(book, saved.occasion.place.competition(), bowler.team),
      unless_empty(bowler.position), saved.id, seat, bowler.league_handicap);
  for (int place = 0; const std::string& name : bowler.crew.value_or(std::vector<std::string>()))
    book.insert("bakers", saved.id, seat, place++, find_or_add_player(book, name).serial);
}

/// The number after the bowler's last that night. With a schedule, all on a lane bowl the same
/// game. It takes the place of the bowler's own absence, or of an absence or a vacancy in their
/// position.
void number_seat(Transaction& book, const Saved& saved, std::span<const Bowler> bowlers, int seat) {
  const std::string& id = saved.id;
  const auto next_for = [&](const Bowler& bowler) {
    return next_number(
        book, seat_for(saved, bowler, bowler.crew ? 0 : known_player(book, bowler.name).serial));
  };
  Serial number = next_for(bowlers[seat]);
  if (saved.occasion.place.in_league().week) {
    const auto begun = book.find("SELECT max(number) FROM seats WHERE match = ?", id);
    for (const Bowler& other : bowlers) number = std::max(number, begun ? *begun : next_for(other));
  }
  book.execute(R"sql(
      DELETE FROM seats WHERE serial IN (
        SELECT other.serial FROM seats this CROSS JOIN seats other USING (league)
      WHERE this.match = ?1 AND this.seat = ?2 AND other.number = ?3 AND other.week = this.week
        AND other.team = this.team AND other.attendance IN (1, 2)
        AND (other.player = this.player OR other.position = this.position)
      UNION SELECT other.serial FROM seats this CROSS JOIN seats other USING (league, player, date)
      WHERE this.match = ?1 AND this.seat = ?2 AND other.number = ?3 AND this.week IS NULL
        AND other.attendance = 1))sql",
               id, seat, number);
  book.execute("UPDATE seats SET number = ? WHERE match = ? AND seat = ?", number, id, seat);
}

/// A record that tells no more than the kicks do needs no rows.
void store_record(Transaction& book, const std::string& id, const ShootoutMatch& duel) {
  book.execute("DELETE FROM incidents WHERE match = ?", id);
  if (duel.record == ShootoutMatch(duel.game, {}).record) return;
  for (int place = 0; const auto& [kind, side, player] : duel.record)
    book.insert("incidents", id, place++, name_of(kind), side, player);
}

ShootoutMatch with_record(Transaction& book, const std::string& id, const ShootoutMatch& plain) {
  std::vector<Incident> record;
  for (const Rows& row :
       book.query("SELECT kind, side, player FROM incidents WHERE match = ? ORDER BY place", id)) {
    const std::size_t kind =
        std::ranges::find(incident_names, row.view(0)) - incident_names.begin();
    if (kind == incident_names.size()) fail("bad_book.turns");
    record.push_back({Incident::Kind(kind), row.number(1), row.text(2)});
  }
  if (record.empty()) return plain;
  ShootoutMatch duel = ShootoutMatch::from_record(plain.game.rules(), plain.names, record);
  if (duel.game.kicks() != plain.game.kicks()) fail("bad_book.turns");
  return duel;
}

/// Adds, drops and renames seats, until the `stored` names are those of the `bowlers`.
void reseat(Transaction& book, const Saved& saved, std::span<const Bowler> bowlers,
            std::span<const std::string> stored) {
  if (stored.size() > bowlers.size())
    book.execute("DELETE FROM seats WHERE match = ? AND seat >= ?", saved.id, std::ssize(bowlers));
  for (int seat = 0; seat < std::ssize(bowlers); ++seat) {
    if (seat >= std::ssize(stored)) {
      add_live_seat(book, saved, seat, bowlers[seat]);
    } else if (bowlers[seat].name != stored[seat]) {
      rename_seat(book, saved, seat, bowlers[seat], stored[seat]);
    }
  }
}

/// `stored` has the names in the seats that the book has.
void store(Transaction& book, const Saved& saved, std::span<const std::string> stored) {
  const std::vector<Bowler> bowlers = seated_in(saved.match);
  reseat(book, saved, bowlers, stored);
  // Outside a league, handicaps that are all 0 are none.
  const bool has_handicaps =
      saved.occasion.place.competition() != 0 || std::ranges::any_of(bowlers, &Bowler::handicap);
  for (int seat = 0; seat < std::ssize(bowlers); ++seat) {
    const Bowler& bowler = bowlers[seat];
    const Score score = score_in(bowler);
    // A game holds its number from its first ball, and gives it up if its bowler leaves.
    const bool numbered = !bowler.name.empty() &&
                          (!bowler.crew || saved.occasion.place.event() != nullptr) &&
                          (score.total || (!score.balls.empty() && !bowler.left));
    // Setting an indexed column rewrites its indexes, and most balls change none.
    book.execute(R"sql(
        UPDATE seats SET (balls, marks, gone) = (?1, ?2, ?3)
        WHERE match = ?4 AND seat = ?5 AND (balls, marks, gone) != (?1, ?2, ?3))sql",
                 score.balls, packed(score.marks), bowler.left, saved.id, seat);
    book.execute(R"sql(
        UPDATE seats SET (total, handicap) = (?1, ?2), number = iif(?3, number, NULL),
                         attendance = iif(?1 NOT NULL, attendance, 0)
        WHERE match = ?4 AND seat = ?5 AND ((total, handicap) IS NOT (?1, ?2)
          OR number NOT NULL AND NOT ?3 OR attendance AND ?1 IS NULL))sql",
                 score.total, has_handicaps ? bowler.recorded_handicap : std::nullopt, numbered,
                 saved.id, seat);
    if (numbered &&
        !book.find("SELECT number FROM seats WHERE match = ? AND seat = ?", saved.id, seat))
      number_seat(book, saved, bowlers, seat);
  }
  const auto* lane = std::get_if<BowlingMatch>(&saved.match);
  if (lane == nullptr) store_record(book, saved.id, std::get<ShootoutMatch>(saved.match));
  std::string turns = lane == nullptr ? write(std::get<ShootoutMatch>(saved.match).game) : "";
  for (const int seat : lane == nullptr ? std::vector<int>() : lane->turns())
    turns += seat_letters[seat];
  book.execute(R"sql(
      INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5)
      ON CONFLICT DO UPDATE SET turns = ?2, called = ?3, over = ?4)sql",
               saved.id, turns, lane == nullptr ? std::nullopt : lane->called(),
               is_over(saved.match), unless_empty(saved.follows));
}

/// Makes the match the sequel of the day's last one that the same named players finished.
void follow_same_players(Transaction& book, const Saved& saved) {
  book.execute(R"sql(
      UPDATE matches SET follows = (
        SELECT id FROM seats first CROSS JOIN matches old ON id = match
        WHERE date = ?2 AND seat = 0 AND id != ?1 AND rules = ?3 AND over AND turns != ''
          AND NOT EXISTS (SELECT 1 FROM matches later WHERE later.follows = old.id)
          AND NOT EXISTS (SELECT 1 FROM seats WHERE match IN (old.id, ?1)
                          GROUP BY player HAVING player IS NULL OR count(*) != 2)
        ORDER BY first.serial DESC)
      WHERE id = ?1)sql",
               saved.id, saved.date, rules_name(saved.match));
}

}  // namespace

std::optional<int> game_cap(Transaction& book, Serial league, Date date) {
  if (league == 0) {
    const auto own = setting(book, "game_cap");
    return own == 0 ? std::nullopt : own;
  }
  const auto term = book.find_text(R"sql(
      SELECT value FROM terms WHERE player IS NULL AND name = 'game-cap' AND league = ? AND ifnull(since, '') <= ?
      ORDER BY serial DESC)sql",
                                   league, date);
  return to_integer(term.value_or(""));
}

bool has_match(Transaction& book, std::string_view id) {
  return book.find("SELECT 1 FROM seats WHERE match = ?", id).has_value();
}

Saved load_match(Transaction& book, std::string_view id) {
  Saved saved{.match = ShootoutMatch{}, .id = fold(id)};
  Rows head = book.query(R"sql(
      SELECT date, rules, length, league, leagues.name, week, ifnull(revision, 1), turns, called, follows,
             (SELECT id FROM matches later CROSS JOIN seats its ON its.match = later.id
              WHERE later.follows = ?1 AND its.serial > seats.serial ORDER BY its.serial DESC),
      league IN (SELECT events.league FROM events)
      FROM seats LEFT JOIN matches ON id = match LEFT JOIN revisions USING (match)
                 LEFT JOIN leagues ON leagues.serial = league
      WHERE match = ?1 AND seat = 0)sql",
                         saved.id);
  if (!head.next()) fail("not_found.match", id);
  saved.date = head.date(0);
  saved.occasion = {stored_place({head.serial(3), head.maybe_number(5)}, head.number(11) != 0),
                    head.text(4)};
  saved.revision = head.number(6);
  saved.follows = head.text(9);
  saved.sequel = unless_empty(head.text(10));
  const auto duel_rules = shootout::Rules::named(head.view(1), head.number(2));
  const bowling::Rules rules =
      duel_rules ? bowling::Rules() : intact(bowling::Rules::named(head.view(1), head.number(2)));

  const auto cap = game_cap(book, head.serial(3), saved.date);
  std::vector<Bowler> bowlers;
  Rows seats = book.query(R"sql(
      SELECT seat, id, players.name, seats.handicap, lane_handicap, teams.name, balls, gone, total,
        marks
      FROM seats LEFT JOIN players ON players.serial = player LEFT JOIN teams ON teams.serial = team
      WHERE match = ? ORDER BY seat)sql",
                          saved.id);
  while (seats.next()) {
    if (seats.number(0) != std::ssize(bowlers)) fail("bad_book.turns");
    saved.player_ids.push_back(seats.text(1));
    bowlers.push_back({seats.text(2), seats.maybe_number(3), seats.number(4), seats.text(5),
                       intact(read(seats.view(6), rules)), seats.number(7) != 0,
                       seats.view(6).empty() ? seats.maybe_number(8) : std::nullopt});
    bowlers.back().cap = cap;
    // A team's game that is no player's is a Baker game.
    if (seats.is_null(1) && !seats.is_null(5)) {
      bowlers.back().name = seats.text(5);
      bowlers.back().crew = crew_of(book, saved.id, seats.number(0));
    }
    const Score replayed = score_in(bowlers.back());
    if (replayed.total != seats.maybe_number(8) || packed(replayed.marks) != seats.serial(9))
      fail("bad_book.total", saved.id);
  }
  if (duel_rules) {
    if (bowlers.size() != 2) fail("bad_book.turns");
    saved.match =
        with_record(book, saved.id,
                    {intact(read(head.view(7), *duel_rules)), {bowlers[0].name, bowlers[1].name}});
    return saved;
  }
  std::vector<int> turns(head.is_null(7) ? bowlers[0].game.rolls().size() : 0);
  for (const char letter : head.view(7))
    turns.push_back(static_cast<int>(seat_letters.find(letter)));
  saved.match = BowlingMatch(rules, std::move(bowlers), std::move(turns), head.maybe_number(8));
  return saved;
}

Saved add_match(Transaction& book, const Saved& unsaved) {
  Saved saved = unsaved;
  do {
    saved.id = random_id();
  } while (has_match(book, saved.id));
  store(book, saved, {});
  if (saved.follows.empty()) follow_same_players(book, saved);
  return load_match(book, saved.id);
}

Saved update_match(Transaction& book, const Saved& before, const Match& match) {
  Saved after = before;
  after.match = match;
  store(book, after, names_in(before.match));
  raise_revision(book, before.id);
  if (book.recording == nullptr)
    book.execute("UPDATE revisions SET trail = trail || ? WHERE match = ?", random_id(trail_step),
                 before.id);
  return load_match(book, before.id);
}

void delete_match(Transaction& book, const Saved& saved) {
  book.execute("DELETE FROM seats WHERE match = ?", saved.id);
  book.execute("DELETE FROM matches WHERE id = ?", saved.id);
  book.execute("DELETE FROM incidents WHERE match = ?", saved.id);
  book.execute("DELETE FROM bakers WHERE match = ?", saved.id);
}

void raise_revision(Transaction& book, std::string_view id) {
  if (id.empty()) return;
  book.execute(
      "INSERT INTO revisions VALUES (?, 2, '') ON CONFLICT DO UPDATE SET revision = revision + 1",
      id);
}

int check_matches(Transaction& book) {
  int matches = 0;
  for (Rows ids = book.query("SELECT DISTINCT match FROM seats WHERE match NOT NULL"); ids.next();
       ++matches)
    load_match(book, ids.view(0));
  return matches;
}

std::vector<Saved> played_on(Transaction& book, Date date) {
  Rows rows = book.query(R"sql(
      SELECT id FROM seats CROSS JOIN matches ON id = match
      WHERE date = ? AND seat = 0 AND (NOT over OR turns != '')
        AND NOT (over AND EXISTS (
          SELECT 1 FROM matches later CROSS JOIN seats its ON its.match = later.id
          WHERE later.follows = matches.id AND its.date = seats.date))
        AND NOT (turns = '' AND EXISTS (
          SELECT 1 FROM matches earlier WHERE earlier.id = matches.follows AND NOT earlier.over))
      ORDER BY +serial)sql",
                         date);
  return list_of(rows, [&](const Rows& row) { return load_match(book, row.view(0)); });
}

std::vector<Saved> unfinished_in(Transaction& book, const Placement& place) {
  Rows rows = book.query(R"sql(
      SELECT id FROM matches CROSS JOIN seats ON id = match AND NOT over
      WHERE seat = 0 AND +league = ? AND week IS ? ORDER BY +serial)sql",
                         place.competition(), place.round());
  return list_of(rows, [&](const Rows& row) { return load_match(book, row.view(0)); });
}

MatchList list_matches(Transaction& book, const MatchFilter& filter) {
  // A cursor is the last match's date and serial.
  const std::size_t dot = filter.after.find('.');
  const auto serial =
      dot == std::string::npos ? std::nullopt : to_integer<Serial>(filter.after.substr(dot + 1));
  if (!filter.after.empty() && !serial) fail("usage.cursor", filter.after);
  const auto player = filter.player.empty() ? std::nullopt : find_player(book, filter.player);
  MatchList list;
  if (!filter.player.empty() && !player) return list;
  std::string_view source = "seats first INDEXED BY seats_by_date LEFT JOIN matches ON id = match";
  if (filter.is_live) source = "matches CROSS JOIN seats first ON id = match";
  if (filter.over == false) source = "matches CROSS JOIN seats first ON id = match AND NOT over";
  Rows rows = book.query(fmt::format(R"sql(
      SELECT match, serial FROM {}
      WHERE date BETWEEN ?1 AND min(?2, ?3) AND (date, serial) < (?3, ?4) AND seat = 0 AND match NOT NULL
        AND ?5 IN ('', rules) AND ifnull(over, 1) >= ?7
        AND (?6 IN (0, player) OR id NOT NULL AND ?6 IN (SELECT player FROM seats WHERE match = id))
      ORDER BY date DESC, serial DESC)sql",
                                     source),
                         filter.dates.from, filter.dates.to,
                         serial ? filter.after.substr(0, dot) : "9999-99", serial.value_or(0),
                         filter.rules, player ? player->serial : 0, filter.over == true);
  for (Serial last = 0; !list.cursor && rows.next(); last = rows.serial(1)) {
    if (std::ssize(list.matches) == filter.limit) {
      list.cursor = fmt::format("{}.{}", to_text(list.matches.back().date), last);
    } else {
      list.matches.push_back(load_match(book, rows.view(0)));
    }
  }
  return list;
}

}  // namespace scorebook::book
