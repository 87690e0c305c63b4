// The book: one SQLite file, used through transactions.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "base/failure.hpp"

namespace scorebook::book {

/// The book inside a transaction. The other headers of this folder act on it.
class Transaction;

/// A row's key. People never see one, and 0 is none.
using Serial = std::int64_t;

/// The right to use a book, for as long as it is kept.
using Turn = std::shared_ptr<void>;

/// File locks do nothing in WebAssembly. So a host sets this, to wait until no program that is
/// blind to its locks, or whose locks it is blind to, is using the book.
inline Turn (*take_turn)(const std::string& path, bool writes) = nullptr;

/// A log's readers and writers share memory. A host clears this if it cannot share any with other
/// programs that may use the book.
inline bool may_log = true;

/// One thread's connection. A book that does not exist reads as empty, and only a write creates it.
class Book {
 public:
  /// With the `identity` of another connection, it refuses any file but that one's.
  explicit Book(std::string path, std::uint64_t identity = 0);
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  ~Book();

  /// Gives what `work` makes of one consistent view.
  auto read(const auto& work) { return run(false, work); }
  /// Gives what `work` returns once its changes are on the disk. If it throws, nothing changes.
  /// A read inside either of these, and a write inside a write, is part of the outer one.
  auto write(const auto& work) { return run(true, work); }
  /// False while a request that must change nothing is being answered.
  bool may_write = true;

  /// As `write`, but the book is then left as it was.
  void rehearse(const std::function<void()>& work);

  /// From now on, writes go through a log so that none waits for a reader. The last connection
  /// to close makes the book one file again.
  void go_live();
  /// Moves the log into the book's own file and empties it, unless it is being read or written.
  /// True if that was done.
  bool settle();
  /// Keeps a copy of the book as last committed, beside it, under a name that no file has yet.
  void keep_copy(std::string_view suffix) const;

  /// A number that differs after another connection has written.
  std::int64_t version();
  [[nodiscard]] const std::string& path() const { return path_; }
  /// Tells the file from one that is put in its place. 0 until there is a file.
  [[nodiscard]] std::uint64_t identity() const { return inode_; }

 private:
  template <class Work>
  auto run(bool writes, const Work& work) {
    using Value = std::invoke_result_t<Work, Transaction&>;
    if constexpr (std::is_void_v<Value>) {
      transact(writes, writes, work);
    } else {
      std::optional<Value> value;
      transact(writes, writes, [&](Transaction& book) { value.emplace(work(book)); });
      return *std::move(value);
    }
  }
  void transact(bool writes, bool creates, const std::function<void(Transaction&)>& work);
  void connect(bool creates);
  void upgrade();
  [[nodiscard]] bool is_replaced() const;

  std::string path_;
  Turn live_turn_;  // A log is in use for as long as the connection is.
  std::unique_ptr<Transaction> connection_;
  std::uint64_t inode_ = 0;  // 0 while an empty temporary book stands in.
  bool usable_ = false;      // The file has been seen to be a book of today's format.
  bool live_ = false;
  Transaction* open_ = nullptr;  // The one under way.
};

/// A random key that the book keeps under this name, made anew if there is none or if `renew`.
std::string secret(Transaction& book, std::string_view name, bool renew);

}  // namespace scorebook::book
