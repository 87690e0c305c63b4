#include "sql.hpp"

namespace scorebook::book {

bool Rows::next() {  // NOLINT(*-function-const): it moves the statement on.
  const int result = sqlite3_step(handle());
  if (result == SQLITE_ROW || result == SQLITE_DONE) return result == SQLITE_ROW;
  throw SqlError(result, sqlite3_errmsg(sqlite3_db_handle(handle())));
}

std::string_view Rows::view(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

void Rows::bind(std::string_view value) {
  sqlite3_bind_text64(handle(), ++bound_, value.empty() ? "" : value.data(), value.size(),
                      SQLITE_TRANSIENT, SQLITE_UTF8);  // NOLINT(performance-no-int-to-ptr)
}

std::string insertion(std::string_view table, std::size_t columns) {
  return fmt::format("INSERT INTO {} VALUES (?{})", table,
                     repeat(", ?", static_cast<int>(columns) - 1));
}

Transaction::Transaction(const std::string& path) {
  // Counting its memory would have SQLite take a lock for each allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  const int result =
      sqlite3_open_v2(path.c_str(), &opened,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(opened);
  check(result);
  sqlite3_busy_timeout(handle(), patience_ms);
  run("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA;"
      "PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 0");
}

void Transaction::check(int result) const {
  if (result == SQLITE_OK) return;
  const bool is_latest = (sqlite3_errcode(handle()) & 0xFF) == (result & 0xFF);
  throw SqlError(result, is_latest ? sqlite3_errmsg(handle()) : sqlite3_errstr(result));
}

sqlite3_stmt* Transaction::prepared(std::string_view sql) {
  if (const auto kept = statements_.find(sql); kept != statements_.end()) return kept->second.get();
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v3(handle(), sql.data(), static_cast<int>(sql.size()),
                           SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  statements_.try_emplace(std::string(sql), statement, sqlite3_finalize);
  return statement;
}

void Transaction::run(const std::string& sql) const {
  check(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr));
}

bool Transaction::attempt(const std::function<bool()>& work) const {
  constexpr const char* take_back = "ROLLBACK TO attempt; RELEASE attempt";
  run("SAVEPOINT attempt");
  bool keeps = false;
  try {
    keeps = work();
  } catch (...) {
    // SQLite may have rolled everything back already.
    sqlite3_exec(handle(), take_back, nullptr, nullptr, nullptr);
    throw;
  }
  run(keeps ? "RELEASE attempt" : take_back);
  return keeps;
}

void Transaction::copy_to(Transaction& to) const {
  sqlite3_backup* copying = sqlite3_backup_init(to.handle(), "main", handle(), "main");
  if (copying == nullptr) to.check(sqlite3_errcode(to.handle()));
  const int result = sqlite3_backup_step(copying, -1);
  sqlite3_backup_finish(copying);
  if (result != SQLITE_DONE) to.check(result);
}

std::string random_id(std::size_t length) {
  constexpr std::string_view alphabet = "abcdefghjkmnpqrstvwxyz0123456789";
  constexpr std::size_t letters = 22;
  std::string id(length, '\0');
  sqlite3_randomness(static_cast<int>(length), id.data());
  for (char& c : id)
    c = alphabet[static_cast<unsigned char>(c) % (&c == id.data() ? letters : alphabet.size())];
  return id;
}

}  // namespace scorebook::book
