// A book as facts: the groups of rows that a merge takes whole from one copy or the other.
#pragma once

#include <map>
#include <vector>

#include "../sql.hpp"
#include "book/merging/merge.hpp"

namespace scorebook::book::merging {

/// The tables whose serials other rows refer to. Two copies number these differently.
enum class Thing : std::uint8_t { none, players, leagues, teams, entries };
inline constexpr std::array<std::string_view, 5> thing_tables{"", "players", "leagues", "teams",
                                                              "entries"};

/// A number is kept as its digits, which a strict table takes back as a number.
using Cell = std::optional<std::string>;

struct Shape {
  std::string table;
  Subject subject = Subject::setting;
  std::string_view condition;  ///< Which of the table's rows are about this subject.
  std::vector<std::string> columns = {};
  std::vector<Thing> refers_to = {};  ///< For each column.
  std::vector<std::size_t> primary = {};
  std::vector<std::size_t> key = {};  ///< The columns that say which fact a row is part of.
  /// Its first column is a serial that only orders the rows, and means nothing to another copy.
  bool is_numbered = false;

  [[nodiscard]] std::size_t place_of(std::string_view column) const;
};

struct Key {
  Subject subject = Subject::setting;
  std::vector<std::string> parts = {};

  static Key read(std::string_view text);
  [[nodiscard]] std::string text() const;
  auto operator<=>(const Key&) const = default;
};

struct Row {
  const Shape* shape = nullptr;
  std::vector<Cell> cells = {};

  Cell& operator[](std::string_view column) { return cells.at(shape->place_of(column)); }
  /// Empty for a null, and for a column that the row does not have.
  [[nodiscard]] std::string text(std::string_view column) const;
  [[nodiscard]] Key key() const;
};

/// It has no rows in a copy that lacks it.
using Fact = std::vector<Row>;
using Facts = std::map<Key, Fact>;

/// Equal for two facts that say the same.
std::vector<std::vector<Cell>> meaning_of(const Fact& fact);

class Shapes {
 public:
  explicit Shapes(Transaction& book);

  /// That of the subject's first table.
  [[nodiscard]] const Shape& of(Subject subject) const;
  /// Nothing for a table that holds no facts.
  [[nodiscard]] std::optional<Row> row_of(std::string_view table, std::vector<Cell> cells) const;
  /// The row as it now is, from the cells of its primary key.
  [[nodiscard]] std::optional<Row> find(Transaction& book, const Row& row) const;
  /// All facts, but of the games that were typed in only these `matches`.
  [[nodiscard]] std::vector<Row> load(Transaction& book,
                                      std::span<const std::string> matches) const;

 private:
  std::vector<Shape> all_;
};

/// Two steps, so that every fact is out of the way before any takes its place.
void take_out(Transaction& book, const Fact& old, const Fact& next);
void put_in(Transaction& book, const Fact& old, const Fact& next);

}  // namespace scorebook::book::merging
