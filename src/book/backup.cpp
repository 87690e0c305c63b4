// A backup is restored into its own format and then migrated, so an old one needs no code of its
// own.
#include "book/backup.hpp"

#include "backup_reader.hpp"
#include "book/matches.hpp"
#include "book/players.hpp"
#include "book/schema.hpp"

namespace scorebook::book {
namespace {

/// Two caches follow from the seats, and three tables serve only scoring that is under way.
/// `sqlite_sequence` keeps serials from being used again.
std::vector<std::string> tables_of(Transaction& book) {
  return book.texts(R"sql(
      SELECT name FROM sqlite_schema
      WHERE type = 'table' AND name NOT IN ('secrets', 'tallies', 'night_lines', 'scorers', 'amendments', 'receipts', 'former_books')
        AND (name NOT LIKE 'sqlite%' OR name = 'sqlite_sequence' AND ? > 1)
      ORDER BY name = 'sqlite_sequence', rowid)sql",
                    book.find("PRAGMA user_version"));
}

std::vector<std::string> our_tables() {
  Transaction blank("");
  blank.run("PRAGMA foreign_keys = OFF");
  migrate(blank);
  return tables_of(blank);
}

std::vector<std::string> columns_of(Transaction& book, const std::string& table) {
  return book.texts("SELECT name FROM pragma_table_info(?, 'main')", table);
}

/// FNV-1a over the values, so that it outlasts any change to how the JSON is spaced or encoded.
std::string seal_of(Transaction& book, const std::vector<std::string>& tables) {
  std::uint64_t seal = 0;
  for (const std::string& table : tables) {
    for (const Rows& row : book.query("SELECT * FROM " + table)) {
      std::uint64_t hash = 0xCBF29CE484222325;
      const auto add = [&](std::uint64_t part) { hash = (hash ^ part) * 0x100000001B3; };
      for (int i = 0; i < sqlite3_column_count(row.handle()); ++i) {
        const bool is_number = sqlite3_column_type(row.handle(), i) == SQLITE_INTEGER;
        for (const char byte : is_number ? "" : row.view(i)) add(static_cast<unsigned char>(byte));
        add(is_number ? row.serial(i) : -1);
      }
      seal += hash;
    }
  }
  return fmt::format("{:016x}", seal);
}

/// Says whether the content is as it was made, as far as that can be told.
bool load_backup(Transaction& loaded, const std::function<std::string_view()>& read) {
  loaded.run("PRAGMA foreign_keys = OFF; PRAGMA journal_mode = MEMORY; BEGIN");
  const auto [format, seal] = stage_backup(loaded, read);
  if (format > current_format) fail("bad_backup.newer", format, current_format);
  migrate(loaded, static_cast<int>(format));
  for (const std::string& table : tables_of(loaded)) {
    loaded.run("DELETE FROM main." + table);
    if (loaded.find("SELECT count(*) FROM " + staged(table)) == 0) continue;
    loaded.run(
        fmt::format("INSERT INTO main.{0} ({1}) SELECT {1} FROM {2} ORDER BY rowid; DROP TABLE {2}",
                    table, join(columns_of(loaded, table), ", "), staged(table)));
  }
  const bool is_whole = format < 4 || seal == seal_of(loaded, tables_of(loaded));
  migrate(loaded);
  return is_whole;
}

/// Whatever goes wrong in `work` is the backup's fault.
void blaming_backup(const std::function<void()>& work) {
  try {
    work();
  } catch (const Failure& failure) {
    if (failure.error().code() == "bad_backup" || failure.error().code() == "cannot_read") throw;
    fail("bad_backup.damaged", join(failure.error().arguments, ", "));
  } catch (const SqlError& error) {
    fail(error.code == SQLITE_FULL || error.code == SQLITE_IOERR ? "cannot_write.output"
                                                                 : "bad_backup.damaged",
         error.what());
  }
}

void copy_table(Transaction& from, Transaction& to, const std::string& table) {
  const int columns = static_cast<int>(columns_of(from, table).size());
  const std::string insert = insertion(table, columns);
  to.run("DELETE FROM " + table);
  for (const Rows& row : from.query("SELECT * FROM " + table)) {
    Rows copy = to.query(insert);
    for (int i = 0; i < columns; ++i)
      sqlite3_bind_value(copy.handle(), i + 1, sqlite3_column_value(row.handle(), i));
    copy.next();
  }
}

bool is_empty(Transaction& book) {
  return !book.find("SELECT 1 FROM seats UNION ALL SELECT 1 FROM leagues") &&
         all_players(book).empty();
}

void keep_as_former(Transaction& book, std::time_t at) {
  std::string backup;
  write_backup(book, [&](std::string_view text) { backup += text; });
  // A random serial is never one that a stale request could still name.
  book.execute(
      "INSERT INTO former_books SELECT 1 + (random() & 0x3FFFFFFF), ?, count(*), ? "
      "FROM seats WHERE total NOT NULL OR balls != ''",
      at, backup);
  book.run(
      "DELETE FROM former_books WHERE serial NOT IN (SELECT serial FROM former_books ORDER BY at "
      "DESC LIMIT 5)");
}

}  // namespace

int check_book(Transaction& book) {
  check_structure(book);
  check_players(book);
  return check_matches(book);
}

bool is_backup(std::string_view start) {
  return contains(start, R"("format")") && contains(start, R"("scorebook")");
}

void write_backup(Transaction& book, const std::function<void(std::string_view)>& write) {
  write(fmt::format(R"({{"format":"scorebook","version":{},"seal":"{}","tables":{{)",
                    current_format, seal_of(book, our_tables())));
  for (std::string_view before = "\n"; const std::string& table : our_tables()) {
    write(fmt::format("{}\"{}\":[", std::exchange(before, ",\n"), table));
    std::vector<std::string> fields = columns_of(book, table);
    for (std::string& name : fields)
      name = name == binary_column ? fmt::format("'{0}', hex({0})", name)
                                   : fmt::format("'{0}', {0}", name);
    Rows rows = book.query(
        fmt::format("SELECT json_object({}) FROM {} NOT INDEXED", join(fields, ", "), table));
    for (std::string_view between = "\n"; rows.next(); between = ",\n") {
      write(between);
      write(rows.view(0));
    }
    write("]");
  }
  write("}}\n");
}

void with_backup(const std::function<std::string_view()>& read,
                 const std::function<void(Transaction&)>& use) {
  Transaction loaded("");
  blaming_backup([&] {
    if (!load_backup(loaded, read)) fail("bad_backup.edited");
  });
  use(loaded);
}

int restore(Book& book, const std::function<std::string_view()>& read,
            const std::function<void(Transaction&)>& verify,
            std::optional<std::time_t> replaced_at) {
  const auto insist_on_room = [&](Transaction& into) {
    if (!replaced_at && !is_empty(into))
      at_field("replace", [&] { fail("usage.not_empty", book.path()); });
  };
  // Loading may take seconds, and the book may fill meanwhile.
  book.read(insist_on_room);
  Transaction loaded("");
  int matches = 0;
  blaming_backup([&] {
    // An edit may be a repair, and all of the book is checked.
    load_backup(loaded, read);
    matches = check_book(loaded);
    verify(loaded);
  });
  book.write([&](Transaction& into) {
    insist_on_room(into);
    // A book that was emptied can still be filled again from its own history.
    if (!is_empty(into) || into.find("SELECT 1 FROM changes WHERE kind != 'settings'"))
      replaced_at ? keep_as_former(into, *replaced_at) : book.keep_copy("before-restore");
    into.run(
        "PRAGMA defer_foreign_keys = ON; DELETE FROM seats; DELETE FROM tallies; DELETE FROM "
        "scorers;"
        "DELETE FROM amendments");
    for (const std::string& table : tables_of(loaded)) copy_table(loaded, into, table);
  });
  return matches;
}

std::vector<FormerBook> former_books(Transaction& book) {
  return list_of(
      book.query("SELECT serial, at, games FROM former_books ORDER BY at DESC"),
      [](const Rows& row) { return FormerBook{row.serial(0), row.serial(1), row.number(2)}; });
}

std::string take_former_book(Transaction& book, Serial serial) {
  auto backup =
      book.find_text("DELETE FROM former_books WHERE serial = ? RETURNING backup", serial);
  if (!backup) fail("not_found.former_book");
  return *std::move(backup);
}

}  // namespace scorebook::book
