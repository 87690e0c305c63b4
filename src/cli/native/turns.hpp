// Taking turns at a book with the npm package, which cannot see SQLite's locks.
#pragma once

#include "book/book.hpp"

namespace scorebook::cli {

/// Waits until no program without locks is using the book, and keeps them out meanwhile. Native
/// programs share their turns. `app/npm/turns.js` is the other side.
book::Turn share_turn(const std::string& path, bool writes);

}  // namespace scorebook::cli
