// A backup is the book's tables as JSON, with their format's number.
#pragma once

#include <functional>
#include <string_view>

#include "book/book.hpp"

namespace scorebook::book {

/// Throws for a book that is damaged anywhere. Gives the number of matches.
int check_book(Transaction& book);

/// Everything but the keys of `serve`.
void write_backup(Transaction& book, const std::function<void(std::string_view)>& write);

/// Fills an empty book from a backup of this or any earlier format, and gives the number of
/// matches. `read` gives the next of the text, and nothing at its end. `verify` may refuse the
/// backup's content, by throwing.
int restore(Book& book, const std::function<std::string_view()>& read,
            const std::function<void(Transaction&)>& verify);

}  // namespace scorebook::book
