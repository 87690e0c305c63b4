#include "effects.hpp"

#include <array>
#include <set>
#include <utility>

#include "book/matches.hpp"

namespace scorebook::book {
namespace {

/// The rest are keys, the history itself, revisions and identities, which only ever grow, and
/// caches.
constexpr auto recorded_tables = std::to_array<std::string_view>(
    {"incidents",     "settings",   "players", "spellings",   "leagues", "teams",
     "terms",         "fixtures",   "rulings", "seats",       "matches", "lineups",
     "postponements", "ledger",     "events",  "stages",      "entries", "pairs",
     "roll_offs",     "prizes",     "bakers",  "seasons",     "answers", "addresses",
     "lineages",      "team_terms", "sides",   "side_entries"});

/// The ID of the match that the row with this key belongs to, or nothing.
std::string match_of(Transaction& book, std::string_view table, const RowChange::Cell& key) {
  if (const auto* id = std::get_if<std::string_view>(&key))
    return table == "matches" || table == "incidents" ? std::string(*id) : "";
  const auto* serial = std::get_if<Serial>(&key);
  if (table != "seats" || serial == nullptr) return {};
  return book.find_text("SELECT match FROM seats WHERE serial = ?", *serial).value_or("");
}

/// Raises the revision of each match that now stands otherwise.
void raise_revisions(Transaction& book, std::string_view changeset) {
  std::set<std::string> matches;
  for_each_row(changeset, [&](const RowChange& row) {
    if (row.is_update()) matches.insert(match_of(book, row.table, row.key(0)));
  });
  for (const std::string& id : matches) raise_revision(book, id);
}

}  // namespace

Recording::Recording(Transaction& book) : book_(book), outer_(book.recording) {
  book.check(sqlite3session_create(book.handle(), "main", &session));
  book.recording = this;
  for (const std::string_view table : recorded_tables)
    book.check(sqlite3session_attach(session, std::string(table).c_str()));
}

Recording::~Recording() {
  book_.recording = outer_;
  sqlite3session_delete(session);
}

std::string Recording::effect() { return std::move(inserted.bytes) + recorded_by(session); }

void unrecorded(Transaction& book, const std::function<void()>& work) {
  if (book.recording == nullptr) {
    work();
    return;
  }
  const int was_on = sqlite3session_enable(book.recording->session, -1);
  // If `work` throws, the recording is given up with its transaction.
  sqlite3session_enable(book.recording->session, 0);
  work();
  sqlite3session_enable(book.recording->session, was_on);
}

void store_effect(Transaction& book, Serial change, std::string_view effect) {
  // A backup's rows are read whole, so none may be long.
  constexpr std::size_t part_size = std::size_t{64} * 1024;
  for (std::size_t at = 0; at < effect.size(); at += part_size)
    book.execute("INSERT INTO effects (change, bytes) VALUES (?, CAST(? AS BLOB))", change,
                 effect.substr(at, part_size));
}

std::string load_effect(Transaction& book, Serial change) {
  std::string effect;
  for (const Rows& part :
       book.query("SELECT bytes FROM effects WHERE change = ? ORDER BY serial", change))
    effect += part.view(0);
  return effect;
}

void rewrite_effects(Transaction& book,
                     const std::function<void(RowChange&, bool takes_back)>& rewrite) {
  for (Rows links =
           book.query("SELECT serial, original, takes_back FROM changes ORDER BY serial DESC");
       links.next();) {
    const Serial original = links.serial(1);
    ChangesetWriter rewritten;
    for_each_row(load_effect(book, original), [&](RowChange& row) {
      rewrite(row, links.number(2) != 0);
      rewritten.add(row);
    });
    if (links.serial(0) != original) continue;
    book.execute("DELETE FROM effects WHERE change = ?", original);
    store_effect(book, original, rewritten.bytes);
  }
}

Applied apply_changeset(Transaction& book, std::string_view changeset, bool forced) {
  struct Conflict {
    bool forced;
    bool found = false;
    std::string_view table = {};
    std::unique_ptr<sqlite3_value, void (*)(sqlite3_value*)> key{nullptr, sqlite3_value_free};
  } conflict{forced};
  const auto is_recorded = [](void* context, const char* table) {
    for (const std::string_view known : recorded_tables) {
      if (known != table) continue;
      static_cast<Conflict*>(context)->table = known;
      return 1;
    }
    return 0;
  };
  const auto on_conflict = [](void* context, int kind, sqlite3_changeset_iter* at) {
    Conflict& met = *static_cast<Conflict*>(context);
    const bool row_differs = kind == SQLITE_CHANGESET_DATA || kind == SQLITE_CHANGESET_CONFLICT;
    if (met.forced) return row_differs ? SQLITE_CHANGESET_REPLACE : SQLITE_CHANGESET_OMIT;
    met.found = true;
    if (sqlite3_value* key = nullptr; row_differs && sqlite3changeset_old(at, 0, &key) == SQLITE_OK)
      met.key.reset(sqlite3_value_dup(key));
    return SQLITE_CHANGESET_ABORT;
  };
  const int result = sqlite3changeset_apply(book.handle(), static_cast<int>(changeset.size()),
                                            const_cast<char*>(changeset.data()), is_recorded,
                                            on_conflict, &conflict);
  if (conflict.found) return {false, match_of(book, conflict.table, cell_of(conflict.key.get()))};
  book.check(result);
  if (!forced) raise_revisions(book, changeset);
  return {};
}

}  // namespace scorebook::book
