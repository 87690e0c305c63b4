#include "book/lines.hpp"

#include <algorithm>
#include <unordered_map>

#include "changeset.hpp"

namespace scorebook::book {
namespace {

/// NULL is packed as 0, so a handicap is raised above that.
constexpr int handicap_lift = 1000;

/// Each line is the query's columns as varints. `Unpacker` reads them in the same order.
std::string packed_lines(Transaction& book, Serial league, std::string_view date) {
  std::string bytes;
  Rows rows = book.query(R"sql(
      SELECT player, number, total, attendance, week, position, team, handicap + ?
      FROM seats INDEXED BY seats_by_league
      WHERE league = ? AND date = ? AND number > 0 AND (total NOT NULL OR attendance))sql",
                         handicap_lift, league, date);
  for (const int columns = sqlite3_column_count(rows.handle()); rows.next();) {
    for (int column = 0; column < columns; ++column) add_varint(bytes, rows.serial(column));
  }
  return bytes;
}

class Unpacker {
 public:
  Unpacker(Transaction& book, league::League& league) : book_(book), league_(league) {}

  void add(Date date, std::string_view bytes) {
    for (at_ = bytes.begin(), end_ = bytes.end(); at_ != end_;) {
      league::Line& line = league_.lines.emplace_back(league::Line{next(), date});
      line.number = static_cast<int>(next());
      line.total = small();
      line.attendance = Attendance(next());
      if (const std::int16_t week = small()) line.week = week;
      line.position = small();
      if (const Serial team = next()) line.team = place_of(team);
      if (const std::int16_t raised = small()) line.handicap = raised - handicap_lift;
      if (line.number < 1) throw SqlError(SQLITE_CORRUPT, "night_lines");
    }
  }

 private:
  Serial next() {
    for (std::uint64_t number = 0; at_ != end_;) {
      const auto byte = static_cast<unsigned char>(*at_++);
      number = number << 7U | (byte & 0x7FU);
      if (byte <= 0x7F) return static_cast<Serial>(number);
    }
    throw SqlError(SQLITE_CORRUPT, "night_lines");
  }
  std::int16_t small() { return static_cast<std::int16_t>(next()); }

  std::uint16_t place_of(Serial team) {
    const auto [place, is_new] = teams_.try_emplace(team, league_.line_teams.size());
    if (is_new)
      league_.line_teams.push_back(
          book_.find_text("SELECT name FROM teams WHERE serial = ?", team).value_or(""));
    return place->second;
  }

  Transaction& book_;
  league::League& league_;
  std::unordered_map<Serial, std::uint16_t> teams_;
  std::string_view::iterator at_{};
  std::string_view::iterator end_{};
};

}  // namespace

void load_lines(Transaction& book, league::League& league) {
  // Room that is never used costs nothing, and growing would touch each page twice.
  constexpr Serial most_reserved = 4'000'000;
  league.lines.reserve(
      std::clamp<Serial>(book.find("SELECT max(serial) FROM seats").value_or(0), 0, most_reserved));
  Unpacker unpacker(book, league);
  for (const Rows& night : book.query(
           "SELECT date, lines FROM night_lines WHERE league = ? ORDER BY date", league.serial)) {
    night.is_null(1) ? unpacker.add(night.date(0), packed_lines(book, league.serial, night.view(0)))
                     : unpacker.add(night.date(0), night.view(1));
  }
  sort_by(league.lines, &league::Line::week);
}

void forget_lines(Transaction& book, Serial league, Date date) {
  book.execute("REPLACE INTO night_lines VALUES (?, ?, NULL)", league, date);
}

void pack_lines(Transaction& book) {
  while (const auto row = book.find("SELECT rowid FROM night_lines WHERE lines IS NULL")) {
    const std::string lines =
        packed_lines(book, *book.find("SELECT league FROM night_lines WHERE rowid = ?", row),
                     *book.find_text("SELECT date FROM night_lines WHERE rowid = ?", row));
    lines.empty() ? book.execute("DELETE FROM night_lines WHERE rowid = ?", row)
                  : book.execute("UPDATE night_lines SET lines = CAST(? AS BLOB) WHERE rowid = ?",
                                 lines, row);
  }
}

}  // namespace scorebook::book
