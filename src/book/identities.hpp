// The IDs by which two copies of a book know the same league, team or entry. For this folder alone.
#pragma once

#include "sql.hpp"

namespace scorebook::book {

/// Gives an ID to the row that has just been added to `table`, and gives its serial.
inline Serial identify_last(Transaction& book, std::string_view table) {
  constexpr std::size_t id_length = 12;
  const Serial serial = book.last_serial();
  book.execute("INSERT INTO identities VALUES (?, ?, ?)", table, random_id(id_length), serial);
  return serial;
}

}  // namespace scorebook::book
