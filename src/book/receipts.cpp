#include "book/receipts.hpp"

#include "base/failure.hpp"
#include "sql.hpp"

namespace scorebook::book {

std::optional<std::string> receipt(Transaction& book, std::string_view key,
                                   std::string_view request) {
  Rows row = book.query("SELECT answer, request != ? FROM receipts WHERE key = ?", request, key);
  if (!row.next()) return std::nullopt;
  if (row.number(1) != 0) fail("reused_key.request");
  return row.text(0);
}

void keep_receipt(Transaction& book, std::string_view key, std::string_view request,
                  std::string_view answer) {
  constexpr int most_kept = 20'000;
  book.insert("receipts", new_serial, key, answer, request);
  book.execute("DELETE FROM receipts WHERE serial <= ?", book.last_serial() - most_kept);
}

}  // namespace scorebook::book
