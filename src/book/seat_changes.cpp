// Adding, moving, replacing and removing seats.
#include <algorithm>
#include <set>

#include "book/lines.hpp"
#include "book/matches.hpp"
#include "book/scores.hpp"
#include "book/teams.hpp"
#include "effects.hpp"

namespace scorebook::book {
namespace {

/// `id` is for its match, unless that is taken. `inserted` is given the row.
void insert_seat(Transaction& book, const Seat& seat, std::string id, const auto& inserted) {
  using Cell = RowChange::Cell;
  const auto or_null = [](const auto& number) {
    return number ? Cell(std::int64_t{*number}) : nullptr;
  };
  const Placement& place = seat.place;
  const Score& score = seat.score;
  const std::string date = to_text(seat.date);
  constexpr std::size_t match = 15;
  std::array<Cell, 19> cells{nullptr,
                             or_null(unless_empty(seat.player)),
                             date,
                             seat.rules.name(),
                             seat.rules.frames(),
                             static_cast<int>(score.attendance),
                             or_null(score.total),
                             seat.number,
                             packed(score.marks),
                             or_null(unless_empty(place.competition())),
                             or_null(place.round()),
                             or_null(team_row(book, place.competition(), seat.group())),
                             or_null(unless_empty(place.in_league().position)),
                             or_null(seat.handicap),
                             score.balls,
                             nullptr,
                             0,
                             0,
                             0};
  for (;; id = random_id()) {
    if (score.was_played()) cells[match] = id;
    // OR FAIL, with the deferred keys, spares SQLite a journal for each statement.
    Rows insert = book.query(R"sql(
        INSERT OR FAIL INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (match, seat) DO NOTHING)sql");
    for (const Cell& cell : cells)
      std::visit(Overloaded{[&](std::int64_t number) { insert.bind(number); },
                            [&](std::string_view text) { insert.lend(text); },
                            [&](auto) { insert.bind(std::nullopt); }},
                 cell);
    insert.next();
    if (sqlite3_changes(book.handle()) > 0) break;
  }
  cells[0] = book.last_serial();
  inserted(cells);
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

void move_seat(Transaction& book, const Seat& stored, const Placement& place, int number) {
  book.execute(
      "UPDATE seats SET (league, week, team, position, number) = (?, ?, ?, ?, ?) WHERE serial = ?",
      unless_empty(place.competition()), place.round(),
      team_row(book, place.competition(),
               stored.baker_team.empty() ? place.group() : stored.baker_team),
      unless_empty(place.in_league().position), unless_empty(number), stored.serial);
  raise_revision(book, stored.match);
}

void add_seats(Transaction& book, std::size_t count, const std::function<Seat(std::size_t)>& nth) {
  // In order, the IDs go into their index a page at a time.
  std::vector<std::string> ids(count);
  std::ranges::generate(ids, [] { return random_id(); });
  std::ranges::sort(ids);
  RowChange row{"seats", std::string(19, '\0')};
  row.keys[0] = 1;
  // Keeping the caches for all of them together is far quicker than the triggers are.
  const auto use_triggers = [](sqlite3* database, int is_on = 1) {
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, is_on, nullptr);
  };
  const std::unique_ptr<sqlite3, decltype(use_triggers)> restorer(book.handle(), use_triggers);
  use_triggers(book.handle(), 0);
  std::map<std::pair<Serial, std::string_view>, std::pair<int, Tally>> tallies;
  std::set<std::pair<Serial, Date>> nights;
  unrecorded(book, [&] {
    for (std::size_t i = 0; i < count; ++i) {
      const Seat seat = nth(i);
      insert_seat(book, seat, std::move(ids[i]), [&](std::span<const RowChange::Cell> cells) {
        row.after.assign(cells.begin(), cells.end());
        if (book.recording != nullptr) book.recording->inserted.add(row);
      });
      if (seat.place.competition() != 0) nights.emplace(seat.place.competition(), seat.date);
      if (seat.player == 0) continue;
      auto& [taken, sum] = tallies[{seat.player, seat.rules.name()}];
      ++taken;
      if (seat.score.attendance == Attendance::bowled && seat.rules.frames() == 10 &&
          seat.score.total)
        sum = {sum.games + 1, sum.pins + *seat.score.total};
    }
  });
  for (const auto& [league, date] : nights) forget_lines(book, league, date);
  for (const auto& [whose, added] : tallies) {
    book.execute(R"sql(
        INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET seats = seats + ?3, games = games + ?4, pins = pins + ?5)sql",
                 whose.first, whose.second, added.first, added.second.games, added.second.pins);
  }
}

void replace_seat(Transaction& book, const Seat& stored, const Seat& now) {
  const Score& score = now.score;
  if (stored.match.empty() == score.was_played()) {
    remove_seat(book, stored);
    insert_seat(book, now, random_id(), [](const auto&) {});
    return;
  }
  if (score != stored.score && is_played_live(book, stored)) {
    change_lane(book, stored, [&](BowlingMatch& lane) {
      lane.replace(stored.seat, intact(read(score.balls, now.rules)),
                   score.balls.empty() ? score.total : std::nullopt);
    });
  } else {
    raise_revision(book, stored.match);
  }
  book.execute(R"sql(
      UPDATE seats SET (date, attendance, total, marks, balls, handicap, team, position) = (?, ?, ?, ?, ?, ?, ?, ?)
      WHERE serial = ?)sql",
               now.date, static_cast<int>(score.attendance), score.total, packed(score.marks),
               score.balls, now.handicap, team_row(book, now.place.competition(), now.group()),
               unless_empty(now.place.in_league().position), stored.serial);
}

void redate_seat(Transaction& book, const Seat& stored, Date date) {
  book.execute("UPDATE seats SET date = ? WHERE serial = ? OR match = ?", date, stored.serial,
               stored.match);
  raise_revision(book, stored.match);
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
  book.execute("DELETE FROM bakers WHERE match = ?", stored.match);
}

}  // namespace scorebook::book
