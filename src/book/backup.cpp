// A backup is the book's tables as JSON. It is restored into its own format and then migrated, so
// an old backup needs no code of its own.
#include <algorithm>

#include "book/export.hpp"
#include "book/matches.hpp"
#include "book/pages.hpp"
#include "book/players.hpp"
#include "book/schema.hpp"
#include "core/strings.hpp"
#include "match/names.hpp"
#include "text/failure.hpp"
#include "text/json.hpp"

namespace scorebook::book {
namespace {

/// In the order of their creation, which puts each after those that it refers to.
std::vector<std::string> tables_of(Pages& pages) {
  std::vector<std::string> names;
  Rows rows = pages.query(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != "
      "'secrets' ORDER BY rowid");
  while (rows.next()) names.push_back(rows.text(0));
  return names;
}

std::vector<std::string> our_tables() {
  Pages blank("");
  migrate(blank.database);
  return tables_of(blank);
}

void for_each_row(Pages& pages, const std::string& table,
                  const std::function<void(const Json&)>& visit) {
  SQLite::Statement rows(pages.database, "SELECT * FROM " + table);
  while (rows.executeStep()) {
    Json row = Json::object();
    for (int i = 0; i < rows.getColumnCount(); ++i) {
      const SQLite::Column cell = rows.getColumn(i);
      Json& value = row[cell.getName()];
      if (!cell.isNull()) value = cell.isInteger() ? Json(cell.getInt64()) : Json(cell.getString());
    }
    visit(row);
  }
}

class RowWriter {
 public:
  RowWriter(Pages& pages, const std::string& table)
      : columns_(pages.database, "SELECT * FROM " + table),
        insert_(pages.database, "REPLACE INTO " + table + " VALUES (?" +
                                    repeat(", ?", columns_.getColumnCount() - 1) + ')') {}

  void operator()(const auto& row) {
    insert_.reset();
    for (int i = 0; i < columns_.getColumnCount(); ++i) {
      const auto& value = row.at(columns_.getColumnName(i));
      if (value.is_null()) {
        insert_.bind(i + 1);
      } else {
        value.is_number_integer() ? insert_.bind(i + 1, value.template get<std::int64_t>())
                                  : insert_.bind(i + 1, value.template get<std::string>());
      }
    }
    insert_.exec();
  }

 private:
  SQLite::Statement columns_;
  SQLite::Statement insert_;
};

/// Gives the number of matches, each of which has been replayed.
int load_backup(Pages& pages, std::string_view text) {
  // Unlike the ordered kind, this never copies a value, which deep nesting would make dangerous.
  const nlohmann::json document = nlohmann::json::parse(text);
  if (!document.contains("format") || document["format"] != "scorebook") fail("bad_backup.foreign");
  const auto& version = document.at("version");
  if (!version.is_number_unsigned() || version == 0) fail("bad_backup.foreign");
  if (version > migrations().size()) fail("bad_backup.newer", version.dump(), migrations().size());
  migrate(pages.database, migrations().first(version.get<std::size_t>()));
  for (const std::string& table : tables_of(pages)) {
    RowWriter write(pages, table);
    const auto& rows = document.at("tables").at(table);
    for (const auto& row : rows) write(row);
    if (pages.database.execAndGet("SELECT count(*) FROM " + table).getInt64() != std::ssize(rows))
      fail("bad_backup.damaged", table);
  }
  migrate(pages.database);
  for (const Player& player : all_players(pages)) {
    if (checked_name(player.name) != player.name ||
        known_player(pages, player.name).id != player.id)
      fail("bad_backup.damaged", player.name);
  }
  int matches = 0;
  for (Rows ids = pages.query("SELECT id FROM matches"); ids.next(); ++matches)
    load_match(pages, ids.text(0));
  return matches;
}

}  // namespace

std::string backup(Pages& pages) {
  std::string text = R"({"format":"scorebook","version":)" + std::to_string(migrations().size()) +
                     R"(,"tables":{)";
  for (const std::string& table : our_tables()) {
    text += (text.ends_with('{') ? "\n\"" : ",\n\"") + table + "\":[";
    for_each_row(pages, table, [&](const Json& row) {
      text += (text.ends_with('[') ? "\n" : ",\n") + dump(row);
    });
    text += ']';
  }
  return text + "}}\n";
}

int restore(Book& book, std::string_view backup) {
  Pages loaded("");
  int matches = 0;
  try {
    matches = load_backup(loaded, backup);
  } catch (const Json::parse_error& error) {
    fail("bad_backup.not_json", error.byte);
  } catch (const Failure& failure) {
    if (failure.error().code() == "bad_backup") throw;
    fail("bad_backup.damaged", Messages().describe(failure.error()));
  } catch (const std::exception& error) {
    fail("bad_backup.damaged", error.what());
  }
  book.write([&](Pages& pages) {
    if (pages.find("SELECT 1 FROM matches UNION ALL SELECT 1 FROM players"))
      fail("usage.not_empty", book.path());
    pages.execute("DELETE FROM imports");
    for (const std::string& table : our_tables()) {
      RowWriter write(pages, table);
      for_each_row(loaded, table, std::ref(write));
    }
  });
  return matches;
}

}  // namespace scorebook::book
