// Judging layouts by what the arithmetic makes of a block's rows.
#pragma once

#include <set>

#include "files/reader.hpp"

namespace scorebook::files {

/// What came of reading some rows under a layout.
struct Trial {
  Counts counts;
  std::int64_t confirmed = 0;
  std::int64_t faulty_games = 0;
  /// A hash of each game's bowler and total.
  std::multiset<std::size_t> games;
  std::set<std::string> dates;
  std::set<std::string> names;
  std::vector<const Row*> rows_read;

  /// A row of several games counts once.
  [[nodiscard]] std::int64_t tested() const {
    return std::min<std::int64_t>(counts.checked, std::ssize(rows_read));
  }
  [[nodiscard]] bool mostly_fails() const { return 2 * counts.findings > tested(); }
};

Trial try_layout(const Subject& subject, const Block& block, const Layout& layout,
                 std::span<const Row> rows, const Findings& so_far);

/// The columns that a choice means: by header or, failing that, by number from 1. `#2` is always
/// the second column, and `#3-#40` is a range. A chat has none.
Columns columns_named(const Block& block, std::string_view name);
/// The layout with just these choices, of those whose columns the block has.
Layout chosen_layout(std::span<const Role> roles, const Block& block, const ColumnChoices& choices);
/// Throws unless each choice is of one of these roles.
void check_roles(std::span<const Role> roles, const ColumnChoices& choices);

struct Reading {
  Layout layout;
  Grade grade = Grade::guess;
};

/// The best reading of the block, if any finds scores. Throws a `Question` where several are
/// equally good, and the headers speak for them.
std::optional<Reading> decide(const Subject& subject, const Block& block, const Findings& so_far);
/// Has the book remember the layout for blocks with the same headers.
void remember(const Subject& subject, const Block& block, const Layout& layout,
              const Listener& listener);
/// How the block is read, less its dates.
Recognition recognition_of(const Block& block, const Layout& layout, const std::string& file,
                           const Sheet& sheet);

}  // namespace scorebook::files
