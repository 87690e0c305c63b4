// The book's format, which docs/book-format.md describes.
#pragma once

#include <span>
#include <string_view>

namespace SQLite {
class Database;
}

namespace scorebook::book {

/// "SCOR", which tells a book from any other SQLite file.
inline constexpr int application_id = 0x53434F52;

/// Step N takes a book from format N to N + 1. A released step never changes.
std::span<const std::string_view> migrations();

/// Runs the steps that the database has not had, inside the caller's transaction.
void migrate(SQLite::Database& database, std::span<const std::string_view> steps = migrations());

}  // namespace scorebook::book
