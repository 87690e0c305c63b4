// A league's payments, and the amounts entered by hand.
#pragma once

#include "book/book.hpp"
#include "league/league.hpp"

namespace scorebook::book {

std::vector<league::Item> load_items(Transaction& book, Serial league);
/// One with a number takes the place of that item. Gives its number.
Serial store_item(Transaction& book, Serial league, const Currency& currency,
                  const league::Item& item);
void remove_item(Transaction& book, Serial number);

}  // namespace scorebook::book
