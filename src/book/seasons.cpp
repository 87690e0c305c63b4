#include "book/seasons.hpp"

#include "identities.hpp"

namespace scorebook::book {

void load_links(Transaction& book, league::League& league) {
  Rows link = book.query(R"sql(
      WITH RECURSIVE givers(league) AS (
        SELECT follows FROM seasons WHERE league = ?1 AND takes_money
        UNION SELECT follows FROM seasons JOIN givers USING (league) WHERE takes_money)
      SELECT follows, takes_money,
             EXISTS (SELECT 1 FROM ledger WHERE league IN givers)
             OR EXISTS (SELECT 1 FROM sides WHERE league IN givers AND (fee != '0' OR prizes != ''))
             OR EXISTS (SELECT 1 FROM terms WHERE player IS NULL AND league IN givers AND value NOT IN ('0', 'none')
                        AND (name GLOB '*-fee' OR name GLOB '*-dues' OR name GLOB '*fine-under*' OR name GLOB 'kind/*-fee/*'))
      FROM seasons WHERE league = ?1)sql",
                         league.serial);
  if (link.next()) league.link = {link.serial(0), link.number(1) != 0, link.number(2) != 0};
  Rows heir = book.query(
      "SELECT serial, name FROM seasons JOIN leagues ON serial = league WHERE follows = ? AND "
      "takes_money",
      league.serial);
  if (heir.next()) league.heir = league_name_in(heir);
}

void store_link(Transaction& book, Serial league, const league::SeasonLink& link) {
  book.execute("DELETE FROM seasons WHERE league = ?", league);
  if (link.follows != 0) book.insert("seasons", league, link.follows, link.takes_money);
}

std::vector<LeagueName> linked_seasons(Transaction& book, Serial league) {
  Rows rows = book.query(R"sql(
      WITH RECURSIVE linked(serial) AS (
        SELECT ? UNION SELECT iif(serial = league, follows, league)
        FROM linked JOIN seasons ON serial IN (league, follows))
      SELECT serial, name FROM linked JOIN leagues USING (serial) ORDER BY serial)sql",
                         league);
  return list_of(rows, league_name_in);
}

std::vector<Serial> seasons_sharing_money(Transaction& book, Serial league) {
  Rows rows = book.query(R"sql(
      WITH RECURSIVE linked(serial) AS (
        SELECT ? UNION SELECT iif(serial = league, follows, league)
        FROM linked JOIN seasons ON takes_money AND serial IN (league, follows))
      SELECT serial FROM linked)sql",
                         league);
  return list_of(rows, [](const Rows& row) { return row.serial(0); });
}

}  // namespace scorebook::book
