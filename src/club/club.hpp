// What every use case works on: the book, and the time.
#pragma once

#include <ctime>
#include <functional>
#include <string>

#include "base/dates.hpp"

#include "book/history.hpp"

namespace scorebook::club {

using book::Serial;
using book::Summary;
using book::Transaction;

using Clock = std::function<std::time_t()>;

/// One thread's way into a club's book.
class Club {
 public:
  Club(std::string path, Clock clock, std::uint64_t identity = 0)
      : book(std::move(path), identity), now(std::move(clock)) {}

  [[nodiscard]] Date today() const { return date_at(now()); }
  /// The same, but an evening runs on until six in the morning.
  [[nodiscard]] Date tonight() const { return date_at(now() - (std::time_t{6} * 60 * 60)); }

  /// Runs `work` as one write and keeps the answer that it gives, unless that has been done under
  /// this key. Then it gives the answer that was kept, or throws if that was to another `request`.
  std::optional<std::string> once(std::string_view key, std::string_view request,
                                  const std::function<std::string()>& work);

  /// Runs `work` as one change that can be taken back. Gives its ID, or nothing if it changed
  /// nothing.
  std::string change(const std::function<Summary(Transaction&)>& work);

  book::Book book;
  Clock now;
};

struct Keys {
  std::string scorer;
  std::string watcher;
};

/// The keys of the web app, which are made at their first use.
Keys keys(Club& club, bool renew);

}  // namespace scorebook::club
