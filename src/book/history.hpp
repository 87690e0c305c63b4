// Every change to the book, and taking one back. Balls and kicks are no changes.
#pragma once

#include <ctime>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "book/book.hpp"

namespace scorebook::book {

/// What was done, as the last part of a `change.` message key, and its arguments.
struct Summary {
  std::string kind;
  std::vector<std::string> arguments;

  Summary() = default;
  explicit Summary(std::string_view what, const auto&... details)
      : kind(what), arguments{as_argument(details)...} {}
};

struct Change {
  enum class Direction : std::uint8_t { done, undone, redone };
  std::string id;
  std::time_t at = 0;
  /// An undo, and the undo of that, repeat the summary of the change that began it.
  Summary summary;
  Direction direction = Direction::done;
  /// False once it has been taken back.
  bool stands = true;
};

/// Runs `work` as one change, and gives its ID; or nothing, if every row is as it was.
std::string record(Transaction& book, std::time_t at, const std::function<Summary()>& work);

/// Newest first.
std::vector<Change> history(Transaction& book, int limit);
/// Throws `not_found` if there is none.
Change known_change(Transaction& book, std::string_view id);
/// The ID of the latest change that stands, undos aside.
std::optional<std::string> latest_standing(Transaction& book);

/// Thrown by `undo` when a later change builds on the one that it was to take back.
struct Blocked : Failure {
  Blocked(const Error& error, Change later) : Failure(error), by(std::move(later)) {}
  Change by;
};

/// Gives the undo itself. `verify` throws if the book then breaks a rule that no key holds.
Change undo(Transaction& book, std::string_view id, std::time_t at,
            const std::function<void()>& verify);

}  // namespace scorebook::book
