#include "book/receipts.hpp"

#include "sql.hpp"

namespace scorebook::book {

std::optional<std::string> receipt(Transaction& book, std::string_view key) {
  return book.find_text("SELECT answer FROM receipts WHERE key = ?", key);
}

void keep_receipt(Transaction& book, std::string_view key, std::string_view answer) {
  constexpr int most_kept = 20'000;
  book.execute("INSERT INTO receipts (key, answer) VALUES (?, ?)", key, answer);
  book.execute("DELETE FROM receipts WHERE serial <= ?", book.last_serial() - most_kept);
}

}  // namespace scorebook::book
