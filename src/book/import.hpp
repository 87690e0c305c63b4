// Reading files' games for the book: who bowled each, and when.
#pragma once

#include <optional>
#include <string>

#include "book/intake.hpp"
#include "table/dates.hpp"

namespace scorebook::book {

struct ImportOptions {
  bowling::Rules rules;
  audit::Overrides overrides = {};
  /// For games to which the file gives none.
  std::string name = {};
  std::optional<Date> date = std::nullopt;
  std::optional<DateOrder> date_order = std::nullopt;
};

/// Adds the file's games to `intake`, and gives the number of findings, which go to `listener`.
/// Throws if the file lacks names or dates, or leaves the order of day and month open.
std::int64_t read_games(ByteSource& file, const ImportOptions& options, audit::Listener listener,
                        Intake& intake);

/// A date that a person gives. Throws unless it has one reading, with a year.
Date given_date(std::string_view text, std::optional<DateOrder> order = std::nullopt);
/// From `ymd`, `mdy` or `dmy`; empty for anything else.
std::optional<DateOrder> date_order_named(std::string_view name);

}  // namespace scorebook::book
