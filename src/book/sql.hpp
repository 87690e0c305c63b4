// SQL on an open book. Only this folder can include it.
#pragma once

#include <sqlite3.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/dates.hpp"
#include "base/lists.hpp"
#include "book/book.hpp"

namespace scorebook::book {

struct SqlError : std::runtime_error {
  SqlError(int result, const char* message) : std::runtime_error(message), code(result & 0xFF) {}
  int code;
};

/// A statement's rows. Texts that were bound to it are copies, and those read last until `next`.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

  /// For a range `for`, which gives this object as it stands at each row.
  struct Cursor {
    Rows* rows = nullptr;
    const Rows& operator*() const { return *rows; }
    void operator++() { *this = rows->begin(); }
    bool operator==(const Cursor&) const = default;
  };
  Cursor begin() { return {next() ? this : nullptr}; }
  static Cursor end() { return {}; }

  bool next();
  [[nodiscard]] std::string_view view(int column) const;
  [[nodiscard]] std::string text(int column) const { return std::string(view(column)); }
  /// A NULL reads as a blank date, as it does as 0 or as empty text.
  [[nodiscard]] Date date(int column) const { return iso_date(view(column)); }
  [[nodiscard]] Serial serial(int column) const { return sqlite3_column_int64(handle(), column); }
  [[nodiscard]] int number(int column) const { return sqlite3_column_int(handle(), column); }
  [[nodiscard]] bool is_null(int column) const {
    return sqlite3_column_type(handle(), column) == SQLITE_NULL;
  }
  [[nodiscard]] std::optional<int> maybe_number(int column) const {
    return is_null(column) ? std::nullopt : std::optional(number(column));
  }
  [[nodiscard]] sqlite3_stmt* handle() const { return statement_.get(); }

  void bind(std::int64_t value) { sqlite3_bind_int64(handle(), ++bound_, value); }
  void bind(std::same_as<bool> auto flag) { bind(flag ? 1 : 0); }
  void bind(std::string_view value);
  /// Binds a text that outlasts the statement's run, without a copy.
  void lend(std::string_view value) {
    sqlite3_bind_text64(handle(), ++bound_, value.empty() ? "" : value.data(), value.size(),
                        SQLITE_STATIC, SQLITE_UTF8);
  }
  void bind(Date value) { bind(to_text(value)); }
  void bind(std::nullopt_t /*null*/) { sqlite3_bind_null(handle(), ++bound_); }
  void bind(const std::string& value) { bind(std::string_view(value)); }
  void bind(const char* value) { bind(std::string_view(value)); }
  template <class T>
  void bind(const std::optional<T>& value) {
    value ? bind(*value) : bind(std::nullopt);
  }

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  int bound_ = 0;
};

/// Zero and empty text are stored as NULL.
template <class T>
std::optional<T> unless_empty(const T& value) {
  return value == T{} ? std::nullopt : std::optional(value);
}

/// In place of a row's serial, it has SQLite choose one.
inline constexpr std::nullopt_t new_serial = std::nullopt;

/// The statement that adds a row of so many columns.
std::string insertion(std::string_view table, std::size_t columns);

/// A connection. Other layers meet it only between a BEGIN and its end, hence the name.
class Transaction {
 public:
  /// An empty `path` gives a temporary database. One that begins `file:` is SQLite's kind of URI.
  explicit Transaction(const std::string& path);

  /// The statement is prepared once and kept, so it cannot be nested in itself.
  Rows query(std::string_view sql, const auto&... values) {
    Rows rows(prepared(sql));
    (rows.bind(values), ...);
    return rows;
  }

  /// Gives the number of rows changed.
  int execute(std::string_view sql, const auto&... values) {
    query(sql, values...).next();
    return sqlite3_changes(handle());
  }

  /// Adds a row, with a value for each of the table's columns.
  void insert(std::string_view table, const auto&... values) {
    execute(insertion(table, sizeof...(values)), values...);
  }

  /// The first column of every row.
  std::vector<std::string> texts(std::string_view sql, const auto&... values) {
    return list_of(query(sql, values...), [](const Rows& row) { return row.text(0); });
  }

  /// The first column of the first row.
  std::optional<Serial> find(std::string_view sql, const auto&... values) {
    Rows rows = query(sql, values...);
    return rows.next() && !rows.is_null(0) ? std::optional(rows.serial(0)) : std::nullopt;
  }
  std::optional<std::string> find_text(std::string_view sql, const auto&... values) {
    Rows rows = query(sql, values...);
    return rows.next() && !rows.is_null(0) ? std::optional(rows.text(0)) : std::nullopt;
  }

  /// Any number of statements.
  void run(const std::string& sql) const;
  /// Runs `work`, and takes back all that it did if it throws or gives false.
  bool attempt(const std::function<bool()>& work) const;
  /// Makes `to` a copy of this database.
  void copy_to(Transaction& to) const;
  /// Throws unless `result` is SQLITE_OK.
  void check(int result) const;

  [[nodiscard]] Serial last_serial() const { return sqlite3_last_insert_rowid(handle()); }
  [[nodiscard]] sqlite3* handle() const { return database_.get(); }

  /// Set while a change is being recorded.
  class Recording* recording = nullptr;

 private:
  sqlite3_stmt* prepared(std::string_view sql);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
  std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>>
      statements_;
};

inline constexpr int patience_ms = 30'000;

/// Unpredictable letters and digits that begin with a letter and are hard to confuse.
std::string random_id(std::size_t length = 8);
/// A longer one, which must differ from those of every other copy of the book too.
inline std::string shared_id() { return random_id(12); }

}  // namespace scorebook::book
