// The changesets of SQLite's session extension, row by row. For this folder alone.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "sql.hpp"

namespace scorebook::book {

/// A row that was inserted, updated or deleted. Its texts last only while it is visited.
struct RowChange {
  struct Untouched {};
  using Cell = std::variant<Untouched, std::nullptr_t, std::int64_t, std::string_view>;

  std::string_view table;
  /// A byte for each column, which is not 0 for those of the primary key.
  std::string keys;
  /// Empty for an insertion. An update has the key, and the columns that changed.
  std::vector<Cell> before = {};
  /// Empty for a deletion. An update has the columns that changed.
  std::vector<Cell> after = {};

  [[nodiscard]] bool is_update() const { return !before.empty() && !after.empty(); }
  /// A column of the primary key.
  [[nodiscard]] const Cell& key(std::size_t column) const {
    return (before.empty() ? after : before).at(column);
  }
};

/// Seven bits to a byte, the highest first. Every byte but the last has its eighth bit set.
void add_varint(std::string& bytes, std::uint64_t number, unsigned more = 0);
RowChange::Cell cell_of(sqlite3_value* value);
void for_each_row(std::string_view changeset, const std::function<void(RowChange&)>& visit);

/// SQLite can only record a changeset. This writes one, in the format that `sqlite3session.c`
/// describes.
class ChangesetWriter {
 public:
  void add(const RowChange& row);

  std::string bytes;

 private:
  std::string table_;
};

std::string recorded_by(sqlite3_session* session);
std::string inverted(std::string_view changeset);
/// One changeset that does what these do in turn.
std::string combined(std::span<const std::string> changesets);

}  // namespace scorebook::book
