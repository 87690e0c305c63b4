// A league's payments, and the amounts entered by hand.
#pragma once

#include "book/book.hpp"
#include "league/league.hpp"

namespace scorebook::book {

std::vector<league::Item> load_entries(Transaction& book, Serial league);
/// One with a number takes the place of that entry. Gives its number.
Serial store_entry(Transaction& book, Serial league, const Currency& currency,
                   const league::Item& entry);
void remove_entry(Transaction& book, Serial number);

}  // namespace scorebook::book
