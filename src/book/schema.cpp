#include "book/schema.hpp"

#include <array>

#include "sql.hpp"

namespace scorebook::book {

void migrate(Transaction& book, int format) {
  constexpr std::array<void (*)(Transaction&), current_format> steps{to_format_1, to_format_2,
                                                                     to_format_3, to_format_4};
  const auto from = book.find("PRAGMA user_version").value_or(0);
  if (from >= format) return;
  check_structure(book);
  for (auto step = from; step < format; ++step) steps.at(step)(book);
  check_structure(book);
  book.run(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format));
}

void check_structure(Transaction& book) {
  const std::string verdict = book.find_text("PRAGMA integrity_check(1)").value_or("");
  if (verdict != "ok") throw SqlError(SQLITE_CORRUPT, verdict.c_str());
  if (const auto table = book.find_text("PRAGMA foreign_key_check"))
    throw SqlError(SQLITE_CORRUPT, table->c_str());
}

}  // namespace scorebook::book
