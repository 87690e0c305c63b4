// A league's lines. A long league's time would go on stepping through its seats, so each date's
// are also kept packed in one row of `night_lines`. Triggers empty a row whose seats change.
#pragma once

#include "book/book.hpp"
#include "league/league.hpp"

namespace scorebook::book {

void load_lines(Transaction& book, league::League& league);
/// For seats that are written with the triggers off.
void forget_lines(Transaction& book, Serial league, Date date);
/// Fills the rows that are empty. Until then, their seats are read.
void pack_lines(Transaction& book);

}  // namespace scorebook::book
