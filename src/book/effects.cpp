#include "effects.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "book/matches.hpp"

namespace scorebook::book {
namespace {

/// The rest are keys, the history itself, revisions, which only ever rise, and a cache.
constexpr std::array<std::string_view, 10> recorded_tables{
    "incidents", "settings", "players", "spellings", "leagues",
    "terms",     "fixtures", "rulings", "seats",     "matches"};

/// An effect is stored in parts, so that a large one is never held whole.
constexpr std::size_t part_size = std::size_t{64} * 1024;

/// Runs a callback's work, since an exception must not pass through SQLite.
int guarded(const std::function<void()>& work) noexcept {
  try {
    work();
    return SQLITE_OK;
  } catch (const SqlError& error) {
    return error.code;
  } catch (const std::exception&) {
    return SQLITE_NOMEM;
  }
}

struct EffectReader {
  Transaction& book;
  Serial change;
  Serial last_part = 0;
  std::string part = {};
  std::size_t used = 0;

  static int read(void* self, void* into, int* size) {
    return guarded([&] { *size = static_cast<EffectReader*>(self)->copy(into, *size); });
  }

  int copy(void* into, int most) {
    if (used == part.size()) {
      Rows next = book.query("SELECT serial, bytes FROM effects WHERE change = ? AND serial > ?",
                             change, last_part);
      if (!next.next()) return 0;
      last_part = next.serial(0);
      part = next.text(1);
      used = 0;
    }
    const std::size_t count = part.copy(static_cast<char*>(into), most, used);
    used += count;
    return static_cast<int>(count);
  }
};

struct RowChange {
  std::string_view table;
  int operation = 0;

  explicit RowChange(sqlite3_changeset_iter* at) {
    const char* name = "";
    int columns = 0;
    sqlite3changeset_op(at, &name, &columns, &operation, nullptr);
    table = name;
  }
};

/// The ID of the match that an updated or deleted row belongs to, or nothing.
std::string match_of(Transaction& book, sqlite3_changeset_iter* at) {
  sqlite3_value* key = nullptr;
  if (sqlite3changeset_old(at, 0, &key) != SQLITE_OK || key == nullptr) return {};
  const std::string_view table = RowChange(at).table;
  if ((table == "matches" || table == "incidents") && sqlite3_value_type(key) == SQLITE_TEXT)
    return reinterpret_cast<const char*>(sqlite3_value_text(key));
  if (table != "seats") return {};
  return book.find_text("SELECT match FROM seats WHERE serial = ?", sqlite3_value_int64(key))
      .value_or("");
}

/// Counts the seats, and raises the revision of each match that now stands otherwise.
void take_stock(Transaction& book, Serial change, Applied& applied) {
  EffectReader reader{book, change};
  sqlite3_changeset_iter* at = nullptr;
  book.check(sqlite3changeset_start_strm(&at, EffectReader::read, &reader));
  const std::unique_ptr<sqlite3_changeset_iter, int (*)(sqlite3_changeset_iter*)> owner(
      at, sqlite3changeset_finalize);
  std::set<std::string> matches;
  while (sqlite3changeset_next(at) == SQLITE_ROW) {
    const RowChange row(at);
    if (row.operation == SQLITE_UPDATE) matches.insert(match_of(book, at));
    if (row.table == "seats" && row.operation == SQLITE_INSERT) ++applied.seats_removed;
    if (row.table == "seats" && row.operation == SQLITE_UPDATE) ++applied.seats_changed;
  }
  matches.erase("");
  for (const std::string& id : matches) raise_revision(book, id);
}

}  // namespace

Recording::Recording(Transaction& book) : book_(book) {
  book.check(sqlite3session_create(book.handle(), "main", &book.session));
  for (const std::string_view table : recorded_tables)
    book.check(sqlite3session_attach(book.session, std::string(table).c_str()));
}

Recording::~Recording() { sqlite3session_delete(std::exchange(book_.session, nullptr)); }

bool Recording::store(Serial change) {
  std::string part;
  bool any = false;
  std::function<void(std::string_view)> add = [&](std::string_view bytes) {
    any = true;
    if (part.size() + bytes.size() > part_size)
      store_effect(book_, change, std::exchange(part, {}));
    part += bytes;
  };
  book_.check(sqlite3session_changeset_strm(
      book_.session,
      [](void* sink, const void* bytes, int size) {
        const std::string_view text(static_cast<const char*>(bytes), size);
        return guarded([&] { (*static_cast<decltype(add)*>(sink))(text); });
      },
      &add));
  store_effect(book_, change, part);
  return any;
}

std::string Recording::inverse() {
  using Owner = std::unique_ptr<void, void (*)(void*)>;
  int size = 0;
  void* bytes = nullptr;
  book_.check(sqlite3session_changeset(book_.session, &size, &bytes));
  const Owner effect(bytes, sqlite3_free);
  book_.check(sqlite3changeset_invert(size, effect.get(), &size, &bytes));
  const Owner opposite(bytes, sqlite3_free);
  return std::string(std::string_view(static_cast<const char*>(bytes), size));
}

void unrecorded(Transaction& book, const std::function<void()>& work) {
  // If `work` throws, the recording is given up with its transaction.
  if (book.session != nullptr) sqlite3session_enable(book.session, 0);
  work();
  if (book.session != nullptr) sqlite3session_enable(book.session, 1);
}

void store_effect(Transaction& book, Serial change, std::string_view effect) {
  for (std::size_t at = 0; at < effect.size(); at += part_size) {
    book.execute("INSERT INTO effects (change, bytes) VALUES (?, CAST(? AS BLOB))", change,
                 effect.substr(at, part_size));
  }
}

Applied apply_effect(Transaction& book, Serial change, bool backwards, bool forced) {
  struct Work {
    Transaction& book;
    bool forced;
    Applied applied = {};
  } work{book, forced};
  const auto is_recorded = [](void*, const char* table) {
    return static_cast<int>(std::ranges::count(recorded_tables, table));
  };
  const auto on_conflict = [](void* context, int kind, sqlite3_changeset_iter* at) {
    Work& doing = *static_cast<Work*>(context);
    const bool row_differs = kind == SQLITE_CHANGESET_DATA || kind == SQLITE_CHANGESET_CONFLICT;
    if (doing.forced) return row_differs ? SQLITE_CHANGESET_REPLACE : SQLITE_CHANGESET_OMIT;
    doing.applied.fitted = false;
    if (row_differs) guarded([&] { doing.applied.blocked_match = match_of(doing.book, at); });
    return SQLITE_CHANGESET_ABORT;
  };
  EffectReader reader{book, change};
  const int result = sqlite3changeset_apply_v2_strm(
      book.handle(), EffectReader::read, &reader, is_recorded, on_conflict, &work, nullptr, nullptr,
      backwards ? SQLITE_CHANGESETAPPLY_INVERT : 0);
  if (!work.applied.fitted) return work.applied;
  book.check(result);
  if (!forced) take_stock(book, change, work.applied);
  return work.applied;
}

}  // namespace scorebook::book
