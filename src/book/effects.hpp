// What a change did to the rows, as a changeset. For this folder alone.
#pragma once

#include "changeset.hpp"

namespace scorebook::book {

/// Notes every row that changes while it lives.
class Recording {
 public:
  explicit Recording(Transaction& book);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  /// Empty if every row is as it was. This ends the recording's use.
  std::string effect();

  sqlite3_session* session = nullptr;
  /// Rows that were inserted `unrecorded`, and that the change does not touch again. Noting them
  /// here costs a fraction of what the session does.
  ChangesetWriter inserted;

 private:
  Transaction& book_;
  Recording* outer_;
};

/// What `work` does stays when the change that is being recorded is taken back.
void unrecorded(Transaction& book, const std::function<void()>& work);

void store_effect(Transaction& book, Serial change, std::string_view effect);
std::string load_effect(Transaction& book, Serial change);

/// For a migration that alters a table. Goes back through the history, and gives `rewrite` each
/// row of each change and of each undo, which `takes_back` the row's change. The effects are then
/// stored as it left them.
void rewrite_effects(Transaction& book,
                     const std::function<void(RowChange&, bool takes_back)>& rewrite);

struct Applied {
  /// Every row was as the changeset expected. If not, the caller takes back what was done.
  bool fitted = true;
  std::string blocked_match;  ///< The match of the row that was not, if it has one.
};

/// With `forced`, it does all that it can.
Applied apply_changeset(Transaction& book, std::string_view changeset, bool forced);

}  // namespace scorebook::book
