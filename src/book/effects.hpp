// What a change did to the rows, as a changeset of SQLite's session extension. For this folder.
#pragma once

#include <string>
#include <string_view>

#include "sql.hpp"

namespace scorebook::book {

/// Notes every row that changes while it lives.
class Recording {
 public:
  explicit Recording(Transaction& book);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  /// Stores the effect so far as that of `change`. False if every row is as it was.
  bool store(Serial change);
  /// The effect that would take it all back.
  std::string inverse();

 private:
  Transaction& book_;
};

/// What `work` does stays when the change that is being recorded is taken back.
void unrecorded(Transaction& book, const std::function<void()>& work);

void store_effect(Transaction& book, Serial change, std::string_view effect);

struct Applied {
  /// Every row was as the effect expected. If not, the caller takes back what was done.
  bool fitted = true;
  std::string blocked_match;  ///< The match of the row that was not, if it has one.
  int seats_removed = 0;
  int seats_changed = 0;
};

/// Does a stored effect again, or the opposite of it. With `forced`, it does all that it can.
Applied apply_effect(Transaction& book, Serial change, bool backwards, bool forced);

}  // namespace scorebook::book
