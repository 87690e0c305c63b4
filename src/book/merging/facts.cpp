#include "facts.hpp"

#include <algorithm>
#include <ranges>

#include "base/words.hpp"

namespace scorebook::book::merging {
namespace {

struct Grouping {
  std::string_view table;
  Subject subject;
  std::string_view key;
  std::string_view condition = "?1 NOT NULL";
};

constexpr auto groupings = std::to_array<Grouping>({
    {"settings", Subject::setting, "name"},
    {"addresses", Subject::address, "name"},
    {"answers", Subject::answer, "question"},
    {"players", Subject::player, "serial"},
    {"spellings", Subject::spelling, "folded"},
    {"leagues", Subject::league, "serial"},
    {"teams", Subject::team, "serial"},
    {"seasons", Subject::season, "league"},
    {"terms", Subject::term, "league player name"},
    {"fixtures", Subject::week, "league week"},
    {"rulings", Subject::ruling, "league week team"},
    {"postponements", Subject::postponement, "league week team"},
    {"lineups", Subject::lineup, "league date week"},
    {"team_terms", Subject::team_term, "league team name"},
    {"sides", Subject::side, "id"},
    {"side_entries", Subject::side, "side"},
    {"events", Subject::ties, "league"},
    {"stages", Subject::stage, "league number"},
    {"entries", Subject::entry, "serial"},
    {"pairs", Subject::pairs, "league stage"},
    {"roll_offs", Subject::roll_off, "league stage round"},
    {"prizes", Subject::prizes, "league division"},
    {"seats", Subject::match, "match",
     "match IN (SELECT id FROM matches UNION SELECT value FROM json_each(?1))"},
    {"matches", Subject::match, "id"},
    {"incidents", Subject::match, "match"},
    {"bakers", Subject::match, "match"},
    {"seats", Subject::absence, "league date week team player", "match IS NULL AND ?1 NOT NULL"},
    {"ledger", Subject::amount, "id"},
});

Thing thing_in(std::string_view table, std::string_view column, std::string_view type) {
  const auto own = std::ranges::find(thing_tables, table);
  if (type != "INTEGER") return Thing::none;
  if (column == "serial" && own != thing_tables.end()) return Thing(own - thing_tables.begin());
  if (column == "player") return Thing::players;
  if (is_among(column, "league follows")) return Thing::leagues;
  if (is_among(column, "team home away")) return Thing::teams;
  return is_among(column, "one other winner loser") ? Thing::entries : Thing::none;
}

Row row_in(const Rows& rows, const Shape& shape) {
  Row row{&shape};
  for (int i = 0; i < std::ssize(shape.columns); ++i)
    row.cells.push_back(rows.is_null(i) ? Cell() : rows.text(i));
  return row;
}

Rows with_primary_key(Transaction& book, std::string_view statement, const Row& row) {
  std::string sql = fmt::format("{} FROM {} WHERE true", statement, row.shape->table);
  for (const std::size_t i : row.shape->primary) sql += " AND " + row.shape->columns[i] + " = ?";
  Rows rows = book.query(sql);
  for (const std::size_t i : row.shape->primary) rows.bind(row.cells[i]);
  return rows;
}

/// Other rows refer to it, so it is changed where it stands.
bool is_thing(const Row& row) {
  return row.shape->columns[0] == "serial" && !row.shape->is_numbered;
}

/// The value from each date on which it changes. A later row covers all dates from its own.
std::vector<std::vector<Cell>> timeline_of(const Fact& terms) {
  std::map<std::string, std::vector<Cell>> from;
  for (const Row& term : terms) {
    // Each of these rows adds a month.
    const bool adds = term.text("name") == "dues_elsewhere";
    const std::string since = term.text(adds ? "value" : "since");
    if (!adds) from.erase(from.lower_bound(since), from.end());
    const std::vector<Cell> value{term.text("value"), term.text("team")};
    if (adds || from.empty() || from.rbegin()->second != value) from[since] = value;
  }
  std::vector<std::vector<Cell>> timeline;
  for (const auto& [since, value] : from) timeline.emplace_back(value).emplace_back(since);
  return timeline;
}

}  // namespace

std::size_t Shape::place_of(std::string_view column) const {
  return std::ranges::find(columns, column) - columns.begin();
}

Key Key::read(std::string_view text) {
  Key key;
  for (const auto part : std::views::split(text, '\n'))
    key.parts.emplace_back(part.begin(), part.end());
  const auto name = std::ranges::find(subject_names, key.parts.empty() ? "" : key.parts[0]);
  if (name == subject_names.end()) fail("bad_backup.damaged", text);
  key.subject = Subject(name - subject_names.begin());
  key.parts.erase(key.parts.begin());
  return key;
}

std::string Key::text() const { return fmt::format("{}\n{}", name_of(subject), join(parts, "\n")); }

std::string Row::text(std::string_view column) const {
  const std::size_t place = shape->place_of(column);
  return place < cells.size() ? cells[place].value_or("") : "";
}

Key Row::key() const {
  Key key{shape->subject};
  for (const std::size_t i : shape->key) key.parts.push_back(cells[i].value_or(""));
  return key;
}

std::vector<std::vector<Cell>> meaning_of(const Fact& fact) {
  if (!fact.empty() && fact[0].shape->subject == Subject::term) return timeline_of(fact);
  std::vector<std::vector<Cell>> meaning;
  for (const Row& row : fact)
    meaning.emplace_back(row.cells.begin() + (row.shape->is_numbered ? 1 : 0), row.cells.end());
  // A lineup's rows have its teams in order. Any other row says where it stands.
  if (!fact.empty() && fact[0].shape->subject != Subject::lineup) std::ranges::sort(meaning);
  return meaning;
}

Shapes::Shapes(Transaction& book) {
  for (const auto& [table, subject, key, condition] : groupings) {
    Shape& shape = all_.emplace_back(Shape{std::string(table), subject, condition});
    for (const Rows& row :
         book.query("SELECT name, type, pk FROM pragma_table_info(?, 'main')", table)) {
      if (row.number(2) != 0) shape.primary.push_back(shape.columns.size());
      shape.columns.push_back(row.text(0));
      shape.refers_to.push_back(thing_in(table, row.view(0), row.view(1)));
    }
    for (const std::string_view column : split(key, " "))
      shape.key.push_back(shape.place_of(column));
    shape.is_numbered = shape.columns[0] == "serial" && shape.refers_to[0] == Thing::none;
  }
}

const Shape& Shapes::of(Subject subject) const {
  return *std::ranges::find(all_, subject, &Shape::subject);
}

std::optional<Row> Shapes::row_of(std::string_view table, std::vector<Cell> cells) const {
  const auto shape = std::ranges::find(all_, table, &Shape::table);
  if (shape == all_.end()) return std::nullopt;
  if (cells.size() != shape->columns.size()) fail("bad_backup.damaged", table);
  Row row{&*shape, std::move(cells)};
  if (table == "seats" && !row["match"]) row.shape = &of(Subject::absence);
  return row;
}

std::optional<Row> Shapes::find(Transaction& book, const Row& row) const {
  Rows rows = with_primary_key(book, "SELECT *", row);
  return rows.next() ? row_of(row.shape->table, row_in(rows, *row.shape).cells) : std::nullopt;
}

std::vector<Row> Shapes::load(Transaction& book, std::span<const std::string> matches) const {
  std::string list = "[0";
  for (const std::string& id : matches) list += ',' + *book.find_text("SELECT json_quote(?)", id);
  list += ']';
  std::vector<Row> found;
  for (const Shape& shape : all_) {
    for (const Rows& row : book.query(
             fmt::format("SELECT * FROM {} NOT INDEXED WHERE {}", shape.table, shape.condition),
             list))
      found.push_back(row_in(row, shape));
  }
  return found;
}

void take_out(Transaction& book, const Fact& old, const Fact& next) {
  for (const Row& row : old) {
    if (!is_thing(row) || next.empty()) with_primary_key(book, "DELETE", row).next();
  }
}

void put_in(Transaction& book, const Fact& old, const Fact& next) {
  for (std::size_t place = 0; const Row& row : next) {
    const Shape& shape = *row.shape;
    std::vector<Cell> cells = row.cells;
    // A row keeps the serial of the one that it replaces, and so its place and its number. A
    // lineup's rows must stay together instead.
    const bool replaces =
        place < old.size() && old[place].shape == &shape && shape.subject != Subject::lineup;
    if (shape.is_numbered) cells[0] = replaces ? old[place].cells[0] : Cell();
    ++place;
    std::string sql = insertion(shape.table, cells.size());
    if (is_thing(row))
      sql += fmt::format(" ON CONFLICT (serial) DO UPDATE SET ({}) = (excluded.{})",
                         join(shape.columns, ", "), join(shape.columns, ", excluded."));
    Rows insert = book.query(sql);
    for (const Cell& cell : cells) insert.bind(cell);
    insert.next();
  }
}

}  // namespace scorebook::book::merging
