// What each kind of file supplies: layouts to try, and a reader for any of them.
#pragma once

#include <memory>

#include "files/ledger.hpp"

namespace scorebook::files {

class RowReader {
 public:
  virtual ~RowReader() = default;
  /// False if the row holds nothing to check.
  virtual bool read(const Row& row, Findings& findings) = 0;
  virtual void finish(Findings& /*findings*/) {}
  /// The texts that date the block's columns.
  [[nodiscard]] virtual std::vector<std::string> column_dates() const { return {}; }
};

struct Subject {
  /// Those that a user may choose, beside `ignore`.
  std::vector<Role> roles;
  /// Completes a layout that holds just the user's choices, in each way worth trying.
  std::function<std::vector<Layout>(const Block&, const Layout&)> propose;
  /// The block outlives its reader.
  std::function<std::unique_ptr<RowReader>(const Block&, const Layout&)> reader;
  /// No number above it could be a game. With 0, none could.
  int highest_game = 0;
};

/// Splits each sheet into blocks, settles each one's layout, and reads its rows.
Counts read_file(ByteSource& file, const Subject& subject, const Overrides& overrides,
                 const Listener& listener);

}  // namespace scorebook::files
