// A backup is the book's tables as JSON, with their format's number.
#pragma once

#include <ctime>
#include <functional>
#include <string_view>
#include <vector>

#include "book/book.hpp"

namespace scorebook::book {

/// Throws for a book that is damaged anywhere. Gives the number of matches.
int check_book(Transaction& book);

/// Everything but the keys of `serve`.
void write_backup(Transaction& book, const std::function<void(std::string_view)>& write);

/// Gives `use` the book that a backup holds. Throws if its content was edited after it was made.
void with_backup(const std::function<std::string_view()>& read,
                 const std::function<void(Transaction&)>& use);

/// Fills the book from a backup of this or any earlier format, and gives the number of matches.
/// `read` gives the next of the text, and nothing at its end. `verify` may refuse the backup's
/// content, by throwing. The book must be empty, unless it is `replaced_at` a time: then it is
/// kept as a former book.
int restore(Book& book, const std::function<std::string_view()>& read,
            const std::function<void(Transaction&)>& verify,
            std::optional<std::time_t> replaced_at);

/// A book that a restore replaced. The last five are kept, and are in no backup.
struct FormerBook {
  Serial serial = 0;
  std::time_t at = 0;
  int games = 0;
};

/// Newest first.
std::vector<FormerBook> former_books(Transaction& book);

/// Gives its backup, and keeps it no longer.
std::string take_former_book(Transaction& book, Serial serial);

/// Whether a file that begins so is a backup.
bool is_backup(std::string_view start);

}  // namespace scorebook::book
