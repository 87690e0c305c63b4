// The book as files: spreadsheets of its games, and a backup of everything.
#pragma once

#include <string>
#include <string_view>

#include "book/book.hpp"
#include "text/messages.hpp"

namespace scorebook::book {

/// The file's content. `csv` and `xlsx` hold the games that count, and `json` all but the keys.
std::string export_as(Pages& pages, std::string_view format, const Messages& say);

/// A name from a spreadsheet, less the apostrophe that `export_as` puts before a would-be formula.
std::string unguarded(std::string_view cell);

std::string backup(Pages& pages);
/// Fills an empty book from a backup of this or any earlier format. Gives the number of matches.
int restore(Book& book, std::string_view backup);

}  // namespace scorebook::book
