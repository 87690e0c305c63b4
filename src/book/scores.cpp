#include "book/scores.hpp"

#include "book/matches.hpp"
#include "sql.hpp"

namespace scorebook::book {
namespace {

constexpr std::string_view seat_columns =
    "player, date, rules, length, number, balls, total, marks, attendance, handicap, league, week, "
    "team, position, serial, match, seat";

MarkCounts unpacked(std::int64_t marks) {
  const auto part = [&](unsigned i) { return static_cast<std::uint8_t>(marks >> (5 * i) & 31); };
  return {part(0), part(1), part(2), part(3)};
}

Seat seat_in(const Rows& row) {
  return {row.serial(0),
          row.date(1),
          intact(bowling::Rules::named(row.view(2), row.number(3))),
          row.number(4),
          {row.text(5), row.maybe_number(6), unpacked(row.serial(7)), Attendance(row.number(8))},
          row.maybe_number(9),
          {row.serial(10), row.number(11), row.text(12), row.number(13)},
          row.serial(14),
          row.text(15),
          row.number(16)};
}

std::vector<Seat> seats_where(Transaction& book, std::string_view condition,
                              const auto&... values) {
  std::vector<Seat> seats;
  Rows rows =
      book.query(fmt::format("SELECT {} FROM seats WHERE {} AND number NOT NULL ORDER BY +serial",
                             seat_columns, condition),
                 values...);
  while (rows.next()) seats.push_back(seat_in(rows));
  return seats;
}

/// Only the conditions that apply are written, so that the right index serves.
Rows games_where(Transaction& book, std::string_view columns, const GameFilter& filter,
                 std::string_view rest) {
  std::string conditions;
  if (!filter.rules.empty()) conditions += " AND rules = ?1";
  if (filter.dates != DateRange()) conditions += " AND date BETWEEN ?2 AND ?3";
  if (filter.player != 0) conditions += " AND player = ?4";
  if (filter.league != 0) conditions += " AND league = ?5";
  return book.query(
      fmt::format("SELECT {} FROM seats WHERE length = 10 {} AND {}", columns, conditions, rest),
      filter.rules, filter.dates.from, filter.dates.to, filter.player, filter.league);
}

constexpr std::string_view counts = "attendance = 0 AND total NOT NULL AND player NOT NULL";

std::optional<Date> nearest_night(Transaction& book, Serial league, Date date, bool is_before) {
  Rows rows =
      book.query(fmt::format("SELECT date FROM seats WHERE {} AND date {} ?2 ORDER BY date {}",
                             league == 0 ? "?1 = 0" : "league = ?1", is_before ? '<' : '>',
                             is_before ? "DESC" : ""),
                 league, date);
  return rows.next() ? std::optional(rows.date(0)) : std::nullopt;
}

bool is_played_live(Transaction& book, const Seat& seat) {
  return book.find("SELECT 1 FROM matches WHERE id = ?", seat.match).has_value();
}

void change_lane(Transaction& book, const Seat& seat,
                 const std::function<void(BowlingMatch&)>& change) {
  const Saved saved = load_match(book, seat.match);
  BowlingMatch lane = std::get<BowlingMatch>(saved.match);
  change(lane);
  update_match(book, saved, lane);
}

}  // namespace

std::int64_t packed(MarkCounts marks) {
  return marks.strikes | marks.strike_chances << 5 | marks.spares << 10 | marks.spare_chances << 15;
}

std::vector<Seat> seats_on(Transaction& book, Date date) {
  return seats_where(book, "date = ?", date);
}

std::vector<Seat> seats_of_week(Transaction& book, Serial league, int week) {
  return seats_where(book, "league = ? AND week = ?", league, week);
}

std::vector<Seat> seats_in(Transaction& book, Serial league, DateRange dates) {
  std::vector<Seat> seats;
  Rows rows = book.query(fmt::format("SELECT {} FROM seats WHERE date BETWEEN ? AND ? AND league "
                                     "IS ? ORDER BY date, number, serial",
                                     seat_columns),
                         dates.from, dates.to, unless_empty(league));
  while (rows.next()) {
    if (bowling::Rules::named(rows.view(2))) seats.push_back(seat_in(rows));
  }
  return seats;
}

void move_seat(Transaction& book, const Seat& stored, const Placement& place, int number) {
  book.execute(
      "UPDATE seats SET (league, week, team, position, number) = (?, ?, ?, ?, ?) WHERE serial = ?",
      unless_empty(place.league), unless_empty(place.week), unless_empty(place.team),
      unless_empty(place.position), unless_empty(number), stored.serial);
  if (!stored.match.empty()) raise_revision(book, stored.match);
}

void add_seat(Transaction& book, const Seat& seat) {
  const auto& [league, week, team, position] = seat.place;
  const Score& score = seat.score;
  // OR FAIL, with the deferred keys, spares SQLite a journal for each statement.
  while (book.execute(R"sql(
      INSERT OR FAIL INTO seats VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)
      ON CONFLICT (match, seat) DO NOTHING)sql",
                      unless_empty(seat.player), seat.date, seat.rules.name(), seat.rules.frames(),
                      static_cast<int>(score.attendance), score.total, seat.number,
                      packed(score.marks), unless_empty(league), unless_empty(week),
                      unless_empty(team), unless_empty(position), seat.handicap, score.balls,
                      score.was_played() ? std::optional(random_id()) : std::nullopt) == 0) {
  }
}

void replace_seat(Transaction& book, const Seat& stored, const Seat& now) {
  const Score& score = now.score;
  if (stored.match.empty() == score.was_played()) {
    remove_seat(book, stored);
    add_seat(book, now);
    return;
  }
  if (score != stored.score && is_played_live(book, stored)) {
    change_lane(book, stored, [&](BowlingMatch& lane) {
      lane.replace(stored.seat, intact(read(score.balls, now.rules)),
                   score.balls.empty() ? score.total : std::nullopt);
    });
  } else if (!stored.match.empty()) {
    raise_revision(book, stored.match);
  }
  book.execute(R"sql(
      UPDATE seats SET (date, attendance, total, marks, balls, handicap, team, position) = (?, ?, ?, ?, ?, ?, ?, ?)
      WHERE serial = ?)sql",
               now.date, static_cast<int>(score.attendance), score.total, packed(score.marks),
               score.balls, now.handicap, unless_empty(now.place.team),
               unless_empty(now.place.position), stored.serial);
}

void remove_seat(Transaction& book, const Seat& stored) {
  if (book.find("SELECT 1 FROM seats WHERE match = ? AND seat > 0", stored.match)) {
    change_lane(book, stored, [&](BowlingMatch& lane) {
      lane.replace(stored.seat, bowling::Game(stored.rules), std::nullopt);
      lane.leave(stored.seat);
    });
    return;
  }
  book.execute("DELETE FROM seats WHERE serial = ?", stored.serial);
  book.execute("DELETE FROM matches WHERE id = ?", stored.match);
}

void for_each_game(Transaction& book, const GameFilter& filter,
                   const std::function<void(const Seat&)>& visit, bool with_marks) {
  Rows rows = games_where(
      book, seat_columns, filter,
      fmt::format("({} OR {} AND attendance > 0) ORDER BY +date, serial", counts, with_marks));
  while (rows.next()) visit(seat_in(rows));
}

std::vector<Seat> latest_games(Transaction& book, Serial player, std::string_view rules, int most) {
  // Knowing how many there are ends the walk back through the dates at the last of them.
  const auto all =
      book.find("SELECT games FROM tallies WHERE player = ? AND rules = ?", player, rules);
  std::vector<Seat> seats;
  Rows rows = games_where(book, seat_columns, {.rules = std::string(rules), .player = player},
                          fmt::format("{} ORDER BY date DESC", counts));
  while (std::ssize(seats) < std::min<Serial>(most, all.value_or(0)) && rows.next())
    seats.push_back(seat_in(rows));
  return seats;
}

void for_each_total(Transaction& book, const GameFilter& filter,
                    const std::function<void(const GameTotal&)>& visit) {
  Rows rows = games_where(
      book, "player, date, ifnull(league << 16 | ifnull(week, 0), 0), number, total, marks", filter,
      counts);
  while (rows.next()) {
    visit({rows.serial(0), rows.date(1), rows.serial(2), rows.number(3), rows.number(4),
           unpacked(rows.serial(5))});
  }
}

std::map<Serial, Tally> tallies_before(Transaction& book, std::string_view rules, Date date) {
  std::map<Serial, Tally> tallies;
  for (Rows all = book.query("SELECT player, games, pins FROM tallies WHERE rules = ?", rules);
       all.next();)
    tallies[all.serial(0)] = {all.serial(1), all.serial(2)};
  for_each_total(book, {std::string(rules), {.from = date}}, [&](const GameTotal& game) {
    --tallies[game.player].games;
    tallies[game.player].pins -= game.total;
  });
  return tallies;
}

std::optional<Date> night_before(Transaction& book, Serial league, Date date) {
  return nearest_night(book, league, date, true);
}

std::optional<Date> night_after(Transaction& book, Serial league, Date date) {
  return nearest_night(book, league, date, false);
}

std::optional<Date> latest_night(Transaction& book, std::string_view rules) {
  Rows rows = games_where(book, "date", {std::string(rules)},
                          fmt::format("{} AND league IS NULL ORDER BY date DESC", counts));
  return rows.next() ? std::optional(rows.date(0)) : std::nullopt;
}

}  // namespace scorebook::book
