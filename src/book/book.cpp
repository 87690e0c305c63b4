#include "book/book.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "book/lines.hpp"
#include "book/schema.hpp"
#include "sql.hpp"

namespace scorebook::book {
namespace {

namespace fs = std::filesystem;

Turn turn_at(const std::string& path, bool writes) {
  return take_turn == nullptr ? nullptr : take_turn(path, writes);
}

[[noreturn]] void explain(const SqlError& error, const std::string& path, bool writes) {
  switch (error.code) {
    case SQLITE_NOTADB:
      fail("bad_book.foreign", path);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
      fail("bad_book.damaged", path, error.what());
    case SQLITE_FULL:
      fail("cannot_write.full", path);
    case SQLITE_BUSY:
      fail("cannot_write.busy", path);
    case SQLITE_READONLY:
      fail("cannot_write.read_only", path);
    case SQLITE_CANTOPEN:
      fail(writes ? "cannot_write.read_only" : "cannot_read.denied", path);
    default:
      fail(writes ? "cannot_write.book" : "cannot_read.system", path, error.what());
  }
}

/// The book holds the keys of `serve`, so it is its owner's alone.
void create_file(const fs::path& path) {
  std::error_code problem;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), problem);
  if (problem) fail("cannot_write.book", path.string(), problem.message());
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0) fail("cannot_write.book", path.string(), std::strerror(errno));
  ::close(file);
}

/// An absolute path keeps SQLite from taking a name like `:memory:` for anything but a file.
std::string file_name(const std::string& path) { return fs::absolute(path); }

std::string log_of(Transaction& book) {
  return std::string(sqlite3_db_filename(book.handle(), "main")) + "-wal";
}

std::int64_t size_of(const std::string& file) {
  struct stat status{};
  return ::stat(file.c_str(), &status) == 0 ? status.st_size : 0;
}

/// SQLite reads a last page that is cut short as if it ended in zeros. Only a log can mend one.
bool is_cut_short(Transaction& book) {
  return size_of(sqlite3_db_filename(book.handle(), "main")) %
                 book.find("PRAGMA page_size").value_or(1) !=
             0 &&
         size_of(log_of(book)) == 0;
}

/// The book's format, or 0 for an empty file. Throws for a database that is not ours to touch.
int format_of(Transaction& book, const std::string& path) {
  const auto format = book.find("PRAGMA user_version").value_or(0);
  const auto owner = book.find("PRAGMA application_id");
  if (owner == 0 && format == 0 && book.find("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (owner != application_id || format <= 0) fail("bad_book.foreign", path);
  if (format > current_format) fail("bad_book.newer", path, format, current_format);
  if (is_cut_short(book)) fail("bad_book.cut_short", path);
  return static_cast<int>(format);
}

/// Before 3.51.3, SQLite can lose a write that overlaps a checkpoint. So writers share a lock on
/// the log, which a checkpoint must have alone. SQLite itself never locks that file.
class LogLock {
 public:
  LogLock(Transaction& book, int how)
      : file_(::open(log_of(book).c_str(), O_RDONLY | O_CLOEXEC)),
        is_held(file_ < 0 || ::flock(file_, how) == 0) {}
  LogLock(const LogLock&) = delete;
  LogLock& operator=(const LogLock&) = delete;
  ~LogLock() {
    if (file_ >= 0) ::close(file_);
  }

 private:
  int file_;

 public:
  const bool is_held;
};

/// A copy made while serving is marked as having a log, which SQLite cannot then start in a
/// read-only folder. With no log beside it, nobody is writing it.
std::string name_to_open(const std::string& path) {
  const fs::path name = file_name(path);
  if (::access(name.parent_path().c_str(), W_OK) == 0 || size_of(path + "-wal") > 0 ||
      fs::exists(path + "-shm") || fs::exists(path + "-journal"))
    return name;
  std::string uri = "file:";
  for (const char byte : name.string())
    uri += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
  return uri + "?immutable=1&mode=ro";
}

/// Commits if `work` gives true.
bool within(Transaction& book, bool writes, const std::function<bool()>& work) {
  const auto roll_back = [](Transaction* open) {
    sqlite3_exec(open->handle(), "ROLLBACK", nullptr, nullptr, nullptr);
  };
  book.execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
  std::unique_ptr<Transaction, decltype(roll_back)> open(&book, roll_back);
  std::optional<LogLock> lock;
  if (writes && may_log) lock.emplace(book, LOCK_SH);
  if (!work()) return false;
  if (writes) pack_lines(book);
  book.execute("COMMIT");
  return open.release() != nullptr;
}

/// For work that needs the file to itself. Without that, the book works on as it is.
bool without_waiting(Transaction& book, const char* sql) {
  sqlite3_busy_timeout(book.handle(), 0);
  bool is_done = false;
  try {
    is_done = book.find(sql) == 0;
  } catch (const SqlError&) {
    is_done = false;
  }
  sqlite3_busy_timeout(book.handle(), patience_ms);
  return is_done;
}

}  // namespace

Book::Book(std::string path, std::uint64_t identity) : path_(std::move(path)), inode_(identity) {}

Book::~Book() {
  if (!may_log || !usable_) return;
  try {
    const Turn turn = turn_at(path_, false);
    if (settle()) without_waiting(*connection_, "PRAGMA journal_mode = DELETE");
    connection_.reset();
  } catch (const Failure&) {
    // Another program has the book, and so there is no log to put away.
    connection_.reset();
  }
}

bool Book::is_replaced() const {
  struct stat status{};
  return inode_ != 0 && (::stat(path_.c_str(), &status) != 0 || status.st_ino != inode_);
}

/// Follows the path until there is a file. The log has only that file's name to go by, so another
/// file in its place is never opened.
void Book::connect(bool creates) {
  if (is_replaced()) fail("bad_book.replaced", path_);
  struct stat status{};
  if (::stat(path_.c_str(), &status) != 0) {
    if (errno != ENOENT) fail("cannot_read.system", path_, std::strerror(errno));
    if (creates) create_file(path_);
    if (!creates || ::stat(path_.c_str(), &status) != 0) status = {};
  }
  if (status.st_ino != 0 && !S_ISREG(status.st_mode)) fail("bad_book.foreign", path_);
  // SQLite would take a file of one byte for an empty database.
  if (status.st_size == 1) fail("bad_book.foreign", path_);
  const std::uint64_t inode = status.st_size > 0 || creates ? status.st_ino : 0;
  if (connection_ && inode == inode_) return;
  usable_ = false;
  connection_.reset();
  connection_ = std::make_unique<Transaction>(inode == 0 ? "" : name_to_open(path_));
  inode_ = inode;
}

void Book::upgrade() {
  // Foreign keys go off before the transaction: inside it, dropping a table would empty its
  // children. Without spilling, the file stays as it was until the commit, for `keep_copy`.
  const auto reconnect = [&](Transaction*) { connection_.reset(); };
  std::unique_ptr<Transaction, decltype(reconnect)> unfinished(connection_.get(), reconnect);
  connection_->run("PRAGMA foreign_keys = OFF; PRAGMA cache_spill = OFF");
  within(*connection_, true, [&] {
    const int format = format_of(*connection_, path_);
    migrate(*connection_);
    if (format > 0 && format < current_format) keep_copy("format-" + std::to_string(format));
    return true;
  });
  unfinished.release()->run("PRAGMA foreign_keys = ON; PRAGMA cache_spill = ON");
}

void Book::rehearse(const std::function<void()>& work) {
  transact(true, false, [&](Transaction& book) {
    book.attempt([&] {
      work();
      return false;
    });
  });
}

void Book::transact(bool writes, bool creates, const std::function<void(Transaction&)>& work) {
  if (writes && !may_write) fail("wrong_method.reads");
  if (open_ != nullptr) {
    open_->attempt([&] {
      work(*open_);
      return true;
    });
    return;
  }
  const auto work_in = [&](Transaction& book) {
    const auto close = [](Transaction** open) { *open = nullptr; };
    const std::unique_ptr<Transaction*, decltype(close)> outermost(&(open_ = &book), close);
    work(book);
  };
  const auto if_current = [&] {
    usable_ = false;
    usable_ = format_of(*connection_, path_) == current_format;
    if (usable_) work_in(*connection_);
    if (writes && is_replaced()) fail("bad_book.replaced", path_);
    return usable_;
  };
  const Turn turn = turn_at(path_, writes);
  bool is_writing = writes;
  try {
    connect(creates);
    if (live_ && writes) go_live();
    if (!may_log) without_waiting(*connection_, "PRAGMA journal_mode = DELETE");
    if (within(*connection_, writes, if_current)) {
      constexpr std::int64_t long_log = 4 << 20;
      if (may_log && writes && size_of(log_of(*connection_)) > (live_ ? long_log : 0)) settle();
      return;
    }
    if (writes || sqlite3_db_readonly(connection_->handle(), "main") == 0) {
      is_writing = true;
      upgrade();
      is_writing = writes;
      within(*connection_, writes, if_current);
      return;
    }
    // An older book that may not be written to is read through a copy.
    Transaction copy("");
    connection_->copy_to(copy);
    copy.run("PRAGMA foreign_keys = OFF; BEGIN");
    migrate(copy);
    work_in(copy);
  } catch (const SqlError& error) {
    usable_ = usable_ && error.code != SQLITE_CORRUPT;
    explain(error, path_, is_writing);
  }
}

void Book::go_live() {
  live_ = may_log;
  if (!live_ || !usable_) return;
  if (live_turn_.use_count() == 0) live_turn_ = turn_at(path_, true);
  without_waiting(*connection_, "PRAGMA journal_mode = WAL");
}

bool Book::settle() {
  if (!may_log || !usable_) return false;
  const Turn turn = turn_at(path_, false);
  return !is_replaced() && LogLock(*connection_, LOCK_EX | LOCK_NB).is_held &&
         without_waiting(*connection_, "PRAGMA wal_checkpoint(TRUNCATE)");
}

void Book::keep_copy(std::string_view suffix) const {
  const std::string usual = path_ + '.' + std::string(suffix);
  const std::string draft = usual + ".part";
  for (const std::string& left : {draft, draft + "-journal"}) fs::remove(left);
  create_file(draft);
  try {
    Transaction copy(file_name(draft));
    Transaction(file_name(path_)).copy_to(copy);
  } catch (const SqlError& error) {
    fs::remove(draft);
    explain(error, usual, true);
  }
  std::string name = usual;
  for (int number = 2; fs::exists(name); ++number) name = usual + '.' + std::to_string(number);
  fs::rename(draft, name);
}

std::int64_t Book::version() {
  const auto changes =
      read([](Transaction& book) { return book.find("PRAGMA data_version").value_or(0); });
  return changes + static_cast<std::int64_t>(inode_ << 20U);
}

std::string secret(Transaction& book, std::string_view name, bool renew) {
  constexpr std::size_t length = 27;  // Over 128 bits.
  if (renew) book.execute("DELETE FROM secrets WHERE name = ?", name);
  book.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, random_id(length));
  return *book.find_text("SELECT value FROM secrets WHERE name = ?", name);
}

}  // namespace scorebook::book
