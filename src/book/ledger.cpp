#include "book/ledger.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "book/teams.hpp"
#include "sql.hpp"

namespace scorebook::book {

std::vector<league::Item> load_items(Transaction& book, Serial league) {
  using league::Item;
  std::vector<Item> items;
  Rows rows = book.query(R"sql(
    SELECT date, kind, amount, player, serial, note, iif(team, (SELECT name FROM teams WHERE serial = team), ''), decimals
    FROM ledger WHERE league = ? ORDER BY serial)sql",
                         league);
  while (rows.next()) {
    const auto kind = std::ranges::find(Item::kind_names, rows.view(1));
    if (kind == Item::kind_names.end()) fail("bad_book.row", rows.view(1));
    items.push_back({rows.date(0), Item::Kind(kind - Item::kind_names.begin()), rows.serial(2),
                     rows.serial(3), rows.serial(4), rows.text(5), rows.text(6), rows.number(7)});
  }
  sort_by(items, &Item::date);
  return items;
}

Serial store_item(Transaction& book, Serial league, const Currency& currency,
                  const league::Item& item) {
  return *book.find(R"sql(
      INSERT INTO ledger VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
      ON CONFLICT (serial) DO UPDATE SET (date, amount, player, note, decimals) = (?3, ?5, ?6, ?8, ?9)
      RETURNING serial)sql",
                    unless_empty(item.number), league, item.date, item.kind_name(), item.amount,
                    unless_empty(item.person), team_row(book, league, item.team), item.note,
                    currency.decimals(), shared_id());
}

void remove_item(Transaction& book, Serial number) {
  book.execute("DELETE FROM ledger WHERE serial = ?", number);
}

}  // namespace scorebook::book
