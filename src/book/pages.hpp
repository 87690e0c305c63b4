// SQL on an open book, for this folder alone.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <SQLiteCpp/SQLiteCpp.h>

#include "book/book.hpp"

namespace scorebook::book {

using Serial = std::int64_t;

/// A statement's rows. It lets go of the statement when it goes.
class Rows {
 public:
  explicit Rows(SQLite::Statement& statement) : statement_(statement) {}
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { statement_.tryReset(); }

  bool next() { return statement_.executeStep(); }
  [[nodiscard]] std::string text(int column) const {
    return statement_.getColumn(column).getString();
  }
  [[nodiscard]] Serial serial(int column) const { return statement_.getColumn(column).getInt64(); }
  [[nodiscard]] int number(int column) const { return statement_.getColumn(column).getInt(); }
  [[nodiscard]] std::optional<int> maybe_number(int column) const {
    return statement_.isColumnNull(column) ? std::nullopt : std::optional(number(column));
  }

 private:
  SQLite::Statement& statement_;
};

class Pages {
 public:
  /// An empty `path` gives a database in memory.
  explicit Pages(const std::string& path);

  /// `sql` is a literal. Its statement is prepared once and kept, so it cannot be nested in itself.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(sql, database, sql).first->second;
    int index = 0;
    (bind(statement, ++index, values), ...);
    return Rows(statement);
  }

  /// Gives the number of rows changed.
  template <class... Values>
  int execute(const char* sql, const Values&... values) {
    query(sql, values...).next();
    return database.getChanges();
  }

  /// The first column of the first row.
  template <class... Values>
  std::optional<Serial> find(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() && rows.maybe_number(0) ? std::optional(rows.serial(0)) : std::nullopt;
  }

  SQLite::Database database;

 private:
  static void bind(SQLite::Statement& to, int index, std::int64_t value) { to.bind(index, value); }
  static void bind(SQLite::Statement& to, int index, std::string_view value) {
    to.bind(index, std::string(value));
  }
  static void bind(SQLite::Statement& to, int index, const std::string& value) {
    to.bind(index, value);
  }
  static void bind(SQLite::Statement& to, int index, const char* value) { to.bind(index, value); }
  template <class T>
  static void bind(SQLite::Statement& to, int index, const std::optional<T>& value) {
    value ? bind(to, index, *value) : to.bind(index);
  }

  std::map<const char*, SQLite::Statement> statements_;
};

/// Unpredictable letters and digits that begin with a letter and are hard to confuse.
std::string random_id(std::size_t length = 8);

}  // namespace scorebook::book
