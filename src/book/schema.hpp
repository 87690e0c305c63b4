// The book's formats, which docs/book-format.md describes.
#pragma once

#include "book/book.hpp"

namespace scorebook::book {

/// "SCOR", which tells a book from any other SQLite file.
inline constexpr int application_id = 0x53434F52;
inline constexpr int current_format = 4;

/// Takes the database to `format`, inside the caller's transaction. Foreign keys must be off.
void migrate(Transaction& book, int format = current_format);

/// Throws unless the file's pages are sound and its keys hold.
void check_structure(Transaction& book);

/// The steps, each from the format before it. A released step never changes.
void to_format_1(Transaction& book);
void to_format_2(Transaction& book);
void to_format_3(Transaction& book);
void to_format_4(Transaction& book);

}  // namespace scorebook::book
