#include "rivals.hpp"

#include "book/scores.hpp"

namespace scorebook::book::merging {
namespace {

/// A row for each parked seat, with its rival if it has one.
constexpr std::string_view parked_seats = R"sql(
    SELECT serial, iif(week IS NULL,
      (SELECT serial FROM seats INDEXED BY seats_by_date
       WHERE (date, player, number, rules, length) = (own.date, own.player, -own.number, own.rules, own.length)
         AND league IS own.league AND week IS NULL),
      (SELECT serial FROM seats
       WHERE (league, week, number) = (own.league, own.week, -own.number)
         AND team IS own.team AND player IS own.player
         AND (player NOT NULL OR position IS own.position)))
    FROM seats own WHERE number < 0)sql";

Row seat_numbered(Transaction& book, const Shapes& shapes, Serial serial) {
  const Shape& shape = shapes.of(Subject::match);
  Row row{&shape, std::vector<Cell>(shape.columns.size())};
  row["serial"] = std::to_string(serial);
  row = *shapes.find(book, row);
  row["number"] = trim(row.text("number"), "-");
  return row;
}

/// One game that was entered on both needs no question. Every copy keeps the same one of the two.
std::optional<Keep> keeper_of_repeat(const Row& mine, const Row& theirs) {
  const auto is_same = [&](std::string_view column) {
    return mine.text(column) == theirs.text(column);
  };
  const bool lacks_balls = mine.text("balls").empty() || theirs.text("balls").empty();
  if (!is_same("total") || !is_same("attendance") || !(is_same("balls") || lacks_balls))
    return std::nullopt;
  const auto precedence = [](const Row& row) {
    return std::tuple(row.text("balls").empty(), row.key());
  };
  return precedence(mine) < precedence(theirs) ? Keep::mine : Keep::theirs;
}

void unpark(Transaction& book, Serial serial) {
  book.execute("UPDATE seats SET number = -number WHERE serial = ?", serial);
}

}  // namespace

Fact parked(Fact fact) {
  for (Row& row : fact) {
    if (row.shape->table == "seats" && row["number"]) row["number"] = '-' + row.text("number");
  }
  return fact;
}

void seat_the_parked(Transaction& book, const Shapes& shapes, Disputes& disputes) {
  std::map<Serial, Serial> rivals;
  for (const Rows& row : book.query(parked_seats)) rivals[row.serial(0)] = row.serial(1);
  for (const auto& [serial, rival] : rivals) {
    if (rival == 0) unpark(book, serial);
  }
  for (const auto& [serial, rival] : rivals) {
    if (rival == 0) continue;
    const Row mine = seat_numbered(book, shapes, rival);
    const Row theirs = seat_numbered(book, shapes, serial);
    const bool are_games = mine.shape->subject == Subject::match && theirs.shape == mine.shape;
    auto keep = keeper_of_repeat(mine, theirs);
    if (!keep) keep = disputes.ask({mine}, {theirs}, are_games && mine.text("week").empty());
    if (keep == Keep::both) {
      book.execute("UPDATE seats SET number = ? WHERE serial = ?",
                   next_number(book, seat_at(book, serial)), serial);
    } else if (keep) {
      // Theirs may now stand for mine too, so the other copy cannot take it away unasked.
      disputes.settled.insert(theirs.key());
      if (keep == Keep::theirs) disputes.settled.insert(mine.key());
      remove_seat(book, seat_at(book, keep == Keep::mine ? serial : rival));
      if (keep == Keep::theirs) unpark(book, serial);
    }
  }
}

}  // namespace scorebook::book::merging
