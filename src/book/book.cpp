#include "book/book.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "book/pages.hpp"
#include "book/schema.hpp"
#include "text/failure.hpp"

namespace scorebook::book {
namespace {

constexpr int patience_ms = 30'000;

[[noreturn]] void explain(const SQLite::Exception& error, const std::string& path, bool writes) {
  switch (error.getErrorCode() & 0xFF) {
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
void create_file(const std::filesystem::path& path) {
  std::error_code problem;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), problem);
  if (problem) fail("cannot_write.book", path.string(), problem.message());
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0) fail("cannot_write.book", path.string(), std::strerror(errno));
  ::close(file);
}

/// The book's format, or 0 for an empty file. Throws for a database that is not ours to touch.
std::size_t format_of(Pages& pages, const std::string& path) {
  const auto version = static_cast<std::size_t>(pages.find("PRAGMA user_version").value_or(0));
  const auto owner = pages.find("PRAGMA application_id");
  if (owner == 0 && version == 0 && pages.find("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (owner != application_id || version == 0) fail("bad_book.foreign", path);
  if (version > migrations().size()) fail("bad_book.newer", path, version, migrations().size());
  return version;
}

/// Rolls back unless it is committed.
class Transaction {
 public:
  Transaction(Pages& pages, bool writes) : database_(pages.database) {
    database_.exec(writes ? "BEGIN IMMEDIATE" : "BEGIN");
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() {
    if (sqlite3_get_autocommit(database_.getHandle()) == 0) database_.tryExec("ROLLBACK");
  }
  void commit() { database_.exec("COMMIT"); }

 private:
  SQLite::Database& database_;
};

}  // namespace

// An absolute path keeps SQLite from taking a name like `:memory:` for anything but a file.
Pages::Pages(const std::string& path)
    : database(path.empty() ? ":memory:" : std::filesystem::absolute(path).string(),
               SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, patience_ms) {
  // The rollback journal keeps the book one file. Without spilling, readers wait only for a commit.
  database.exec(
      "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA;"
      "PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY");
}

std::string random_id(std::size_t length) {
  constexpr std::string_view alphabet = "abcdefghjkmnpqrstvwxyz0123456789";
  constexpr std::size_t letters = 22;
  std::string id(length, '\0');
  if (::getentropy(id.data(), id.size()) != 0) fail("internal.unexpected", std::strerror(errno));
  for (char& c : id)
    c = alphabet[static_cast<unsigned char>(c) % (&c == id.data() ? letters : alphabet.size())];
  return id;
}

Book::Book(std::string path) : path_(std::move(path)) {}

Book::~Book() = default;

/// Follows the path, should the file appear, go or be replaced between transactions.
void Book::connect(bool creates) {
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
  if (pages_ && inode == inode_) return;
  pages_.reset();
  pages_ = std::make_unique<Pages>(inode == 0 ? "" : path_);
  inode_ = inode;
}

bool Book::is_current() {
  const Transaction reading(*pages_, false);
  return format_of(*pages_, path_) == migrations().size();
}

void Book::transact(bool writes, const std::function<void(Pages&)>& work) {
  try {
    connect(writes);
    const bool upgrades = !is_current();
    Transaction transaction(*pages_, writes || upgrades);
    if (upgrades && format_of(*pages_, path_) < migrations().size()) migrate(pages_->database);
    work(*pages_);
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    explain(error, path_, writes);
  }
}

std::int64_t Book::version() {
  const auto changes =
      read([](Pages& pages) { return pages.find("PRAGMA data_version").value_or(0); });
  return changes + static_cast<std::int64_t>(inode_ << 20U);
}

}  // namespace scorebook::book
