// What a league, a team or an entry is known by, here and in other copies. For this folder alone.
#pragma once

#include "book/leagues.hpp"
#include "sql.hpp"

namespace scorebook::book {

/// From a row that begins with a league's or an event's serial and name.
inline LeagueName league_name_in(const Rows& row) { return {row.serial(0), row.text(1)}; }

/// Gives an ID to the row that has just been added to `table`, and gives its serial.
inline Serial identify_last(Transaction& book, std::string_view table) {
  const Serial serial = book.last_serial();
  book.insert("identities", table, shared_id(), serial);
  return serial;
}

}  // namespace scorebook::book
