#include "translation.hpp"

#include <set>

#include "../effects.hpp"
#include "base/unicode.hpp"
#include "play/names.hpp"

namespace scorebook::book::merging {
namespace {

std::string_view table_of(Thing thing) { return thing_tables.at(static_cast<std::size_t>(thing)); }

Rows ids_of(Transaction& book, Thing thing) {
  return book.query(R"sql(
      SELECT id, serial FROM identities WHERE kind = ?1
      UNION SELECT id, serial FROM players WHERE ?1 = 'players' ORDER BY serial, id)sql",
                    table_of(thing));
}

}  // namespace

Translation::Translation(Transaction& mine, Transaction& theirs, const Shapes& shapes)
    : mine_(mine), theirs_(theirs), shapes_(shapes) {
  // Each gives a serial, and then the name, the league and the player that tell it from others.
  const std::map<Thing, std::vector<std::string_view>> names{
      {Thing::players,
       {"SELECT serial, lower(name), NULL, NULL FROM players",
        "SELECT player, folded, NULL, NULL FROM spellings"}},
      {Thing::leagues, {"SELECT serial, folded, NULL, NULL FROM leagues"}},
      {Thing::teams, {"SELECT serial, name, league, NULL FROM teams"}},
      {Thing::entries, {"SELECT serial, squad, league, player FROM entries"}}};
  for (const auto& [thing, ways] : names) {
    pair_by_id(thing);
    for (const std::string_view way : ways) pair_by_name(thing, way);
    unrecorded(mine, [&, own_thing = thing] { add_the_rest(own_thing); });
  }
}

void Translation::pair_by_id(Thing thing) {
  std::map<std::string, std::string> known;
  for (const Rows& row : ids_of(mine_, thing)) known.emplace(row.text(0), row.text(1));
  auto& serials = serials_[thing];
  for (const Rows& row : ids_of(theirs_, thing)) {
    if (known.contains(row.text(0))) serials.emplace(row.text(1), known[row.text(0)]);
  }
}

void Translation::pair_by_name(Thing thing, std::string_view names) {
  auto& serials = serials_[thing];
  std::set<std::string> taken;
  for (const auto& [theirs, mine] : serials) taken.insert(mine);
  using Name = std::array<std::string, 3>;
  std::map<Name, std::string> unpaired;
  for (const Rows& row : mine_.query(names)) {
    if (!taken.contains(row.text(0)))
      unpaired[{row.text(1), row.text(2), row.text(3)}] = row.text(0);
  }
  for (const Rows& row : theirs_.query(names)) {
    const auto found = unpaired.find(
        {row.text(1), own(Thing::leagues, row.text(2)), own(Thing::players, row.text(3))});
    if (!serials.contains(row.text(0)) && found != unpaired.end() &&
        taken.insert(found->second).second)
      serials[row.text(0)] = found->second;
  }
}

void Translation::add_the_rest(Thing thing) {
  const std::string_view table = table_of(thing);
  auto& serials = serials_[thing];
  for (Rows ids = ids_of(theirs_, thing); ids.next();) {
    std::string& serial = serials[ids.text(1)];
    if (serial.empty()) {
      serial = *mine_.find_text(fmt::format(R"sql(
          SELECT 1 + max(ifnull((SELECT max(serial) FROM {0}), 0),
                         ifnull((SELECT seq FROM sqlite_sequence WHERE name = '{0}'), 0)))sql",
                                            table));
      mine_.execute("DELETE FROM sqlite_sequence WHERE name = ?", table);
      mine_.execute("INSERT INTO sqlite_sequence VALUES (?, CAST(? AS INTEGER))", table, serial);
      // The rows of players and teams are never deleted, so adding one is no part of a change.
      Rows row =
          theirs_.query(fmt::format("SELECT * FROM {} WHERE serial = ?", table), ids.text(1));
      if (thing == Thing::players && row.next()) {
        mine_.execute("INSERT INTO players VALUES (?, ?, ?, NULL)", serial, row.text(1),
                      checked_name(row.view(2)));
        mine_.execute("INSERT OR IGNORE INTO spellings VALUES (?, ?)", fold(row.view(2)), serial);
      } else if (thing == Thing::teams && row.next()) {
        mine_.insert("teams", serial, unless_empty(own(Thing::leagues, row.text(1))), row.text(2));
      }
    }
    mine_.execute(R"sql(
        INSERT OR IGNORE INTO identities SELECT ?1, ?2, ?3
        WHERE ?1 != 'players' OR ?2 NOT IN (SELECT id FROM players))sql",
                  table, ids.text(0), serial);
  }
}

std::string Translation::own(Thing thing, const std::string& theirs) const {
  if (thing == Thing::none || theirs.empty()) return theirs;
  const auto found = serials_.at(thing).find(theirs);
  if (found == serials_.at(thing).end()) fail("bad_backup.damaged", table_of(thing));
  return found->second;
}

Key Translation::operator()(Key key) const {
  const Shape& shape = shapes_.of(key.subject);
  key.parts.resize(shape.key.size());
  for (std::size_t i = 0; i < key.parts.size(); ++i)
    key.parts[i] = own(shape.refers_to[shape.key[i]], key.parts[i]);
  return key;
}

Row Translation::operator()(Row row) const {
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i]) row.cells[i] = own(row.shape->refers_to[i], *row.cells[i]);
  }
  if (row.shape->subject == Subject::player)
    row["id"] = mine_.find_text("SELECT id FROM players WHERE serial = ?", row.text("serial"));
  return row;
}

}  // namespace scorebook::book::merging
