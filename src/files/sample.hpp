// The top of a sheet, held in memory so that its header and columns can be recognised.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "files/audit.hpp"
#include "files/header.hpp"
#include "files/rows.hpp"

namespace scorebook::files {

using Column = std::size_t;
using Columns = std::vector<Column>;

/// The share of a column's cells that decides what it holds. The rest may be slips.
inline constexpr double most = 0.5;

/// The sampled rows, on the supposition that one of them is the header.
class Table {
 public:
  /// With no `header_at`, every row is data.
  Table(std::span<const Row> rows, std::optional<std::size_t> header_at,
        const Overrides& overrides);

  /// The share of the column's filled cells that pass; `if_empty` when it has none.
  [[nodiscard]] double share(Column column, const std::function<bool(std::string_view)>& passes,
                             double if_empty = 0) const;
  /// The columns that the user gave this role.
  [[nodiscard]] std::vector<Column> chosen(std::string_view role) const;
  [[nodiscard]] Columns free_columns(
      const std::function<bool(const Header&, Column)>& passes) const;
  /// The user's choice for the role, or else the free columns that pass. Either way they are taken.
  std::vector<Column> take_all(std::string_view role,
                               const std::function<bool(const Header&, Column)>& passes);
  Columns take_among(std::string_view role, const Columns& candidates);
  std::optional<Column> take(std::string_view role,
                             const std::function<bool(const Header&, Column)>& passes);
  [[nodiscard]] bool is_free(Column column) const { return !taken_[column]; }
  /// Whether every column that the user named is here.
  [[nodiscard]] bool has_chosen_columns() const { return has_chosen_columns_; }
  /// Headers for a report: `a, b`, or `a ... z` when there are many.
  [[nodiscard]] std::string names_of(std::span<const Column> columns) const;

  std::vector<Header> headers;
  /// The row above the header, with each merged cell carried on to the right.
  std::vector<std::string> above;
  std::span<const Row> titles;
  const Row* header_row = nullptr;
  /// The rows below the header, less summaries and repeats of the header.
  std::vector<const Row*> body;

 private:
  std::vector<std::pair<std::string_view, Column>> chosen_;
  std::vector<bool> taken_;
  bool has_chosen_columns_ = true;
};

/// Each filled cell of `row` carried on through the blanks to its right, up to `width`.
std::vector<std::string> carried_right(const Row& row, std::size_t width);

/// A table's header, kept for checking the rows beyond the sample.
class Heading {
 public:
  explicit Heading(const Table& table);

  [[nodiscard]] bool exists() const { return row_.has_value(); }
  [[nodiscard]] bool is_repeated_by(const Row& row) const;
  /// The fault of a row that runs past the header's last column, if it does.
  [[nodiscard]] std::optional<Error> overflow(const Row& row) const;

  std::vector<Header> headers;

 private:
  std::optional<Row> row_;
};

/// Checks the rows of one sheet.
class SheetChecker {
 public:
  virtual ~SheetChecker() = default;
  virtual void check(const Row& row) = 0;
  virtual void finish() {}
};

/// Where a checker sends what it finds.
struct Report {
  const Listener& listener;
  const std::string& file;
  const Sheet& sheet;
  Counts& counts;

  void add(std::int64_t line, Finding finding) const;
};

/// A way to read a table. The one that explains the most columns is taken.
struct Reading {
  int strength = 0;
  std::vector<std::pair<std::string, std::string>> columns;
  std::function<std::unique_ptr<SheetChecker>(const Report&)> start;
};

/// Recognises and checks each sheet. `roles` lists those that `--column` may name.
Counts check_file(ByteSource& file, const Overrides& overrides, std::string_view roles,
                  const Listener& listener,
                  const std::function<std::optional<Reading>(Table&, const Sheet&)>& recognise);

}  // namespace scorebook::files
