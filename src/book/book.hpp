// The book: one SQLite file, used through transactions.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

namespace scorebook::book {

/// The book inside a transaction. The other headers of this folder act on it.
class Pages;

/// One thread's connection. A book that does not exist reads as empty, and only a write creates it.
class Book {
 public:
  explicit Book(std::string path);
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  ~Book();

  /// Gives what `work` makes of one consistent view.
  template <class Work>
  auto read(const Work& work) {
    return run(false, work);
  }
  /// Gives what `work` returns once its changes are on the disk. If it throws, nothing changes.
  template <class Work>
  auto write(const Work& work) {
    return run(true, work);
  }

  /// A number that differs after another connection has written.
  std::int64_t version();
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  template <class Work>
  auto run(bool writes, const Work& work) {
    using Value = std::invoke_result_t<Work, Pages&>;
    if constexpr (std::is_void_v<Value>) {
      transact(writes, work);
    } else {
      std::optional<Value> value;
      transact(writes, [&](Pages& pages) { value.emplace(work(pages)); });
      return *std::move(value);
    }
  }
  void transact(bool writes, const std::function<void(Pages&)>& work);
  void connect(bool creates);
  bool is_current();

  std::string path_;
  std::unique_ptr<Pages> pages_;
  std::uint64_t inode_ = 0;  // 0 while an empty book in memory stands in.
};

}  // namespace scorebook::book
