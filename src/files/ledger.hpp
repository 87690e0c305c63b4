// Accounting for every number that could be a game. It ends as a game, a figure that arithmetic or
// a known word explains, or something that the user left out. Whatever remains is a doubt.
#pragma once

#include <map>
#include <set>

#include "files/block.hpp"
#include "files/bowling/game_dates.hpp"

namespace scorebook::files {

/// Where a reader sends what it finds in one sheet.
struct Findings {
  const Overrides& overrides;
  const Listener& listener;
  const std::string& file;
  const Sheet& sheet;
  std::set<std::string>& asked;  ///< The file's questions so far. Each is asked once.
  int highest_game = 0;
  TitleDate title = {};
  /// The rows are read only to judge a layout, so no fixes or doubts are looked for.
  bool is_trial = false;
  Counts counts = {};
  /// How many things the arithmetic bore out: a legal game, a total, a sum.
  std::int64_t confirmed = 0;
  std::map<std::string, LeftOut> left_out = {};
  std::int64_t last_left_out = 0;  ///< Its line.
  std::int64_t last_doubted = 0;   ///< The same for a row of a table that is in doubt.

  void add(std::int64_t line, Finding finding);
  /// Unless the reason explains the row, any game in it is a doubt. One answer covers all the rows
  /// under a `block`'s header.
  void leave_out(const Row& row, const std::string& reason, const Block* block = nullptr);
  /// Whether the question has yet to be asked, in this file or in an earlier one.
  bool is_new(const Row& row, const Error& question);
  /// Has the person asked about the row, unless they have been before.
  void doubt(const Row& row, const Error& question, std::string_view column = {});
  [[nodiscard]] bool may_hold_a_game(std::string_view text) const;
  [[nodiscard]] bool may_hold_a_game(const Row& row) const;
};

/// The row's cells as one text.
std::string text_of(const Row& row, char separator = ' ');

/// Watches the columns that a reading does not use, through all the rows of its block.
class ColumnLedger {
 public:
  ColumnLedger(const Block& block, const Layout& layout, Grade grade, Findings& findings);

  void see(const Row& row);
  /// Raises the block's doubts, and gives whether there were any.
  bool close();

 private:
  struct Unused {
    Column column = 0;
    bool is_known = false;
    std::int64_t line_of_a_game = 0;
    std::string game = {};
    std::vector<std::int64_t> absences = {};  ///< The lines in which it says "absent", or the like.
    /// The first lines with each value, while there are few enough values for a flag.
    std::map<std::string, std::vector<std::int64_t>> lines_by_value = {};
  };

  void ask(std::int64_t line, std::optional<Column> column, Error question,
           std::vector<std::int64_t> lines = {});
  void account_for(const Unused& unused);

  const Block& block_;
  const Layout& layout_;
  Grade grade_;
  Findings& findings_;
  std::vector<Unused> unused_;
  bool has_doubts_ = false;
};

}  // namespace scorebook::files
