// What every use case works on: the book, and the time.
#pragma once

#include <ctime>
#include <functional>
#include <string>

#include "base/dates.hpp"

#include "base/failure.hpp"
#include "book/answers.hpp"
#include "book/history.hpp"

namespace scorebook::club {

using book::Serial;
using book::Summary;
using book::Transaction;

using Clock = std::function<std::time_t()>;

struct Newcomer {
  std::string name;
  std::string near = {};  ///< A name that this one may be a slip for, or nothing.
};

/// Whether the person can be asked if they mean an act that looks like a slip, and has said so.
/// In a dry run, the questions are only gathered.
enum class Consent : std::uint8_t { cannot_ask, can_ask, given, rehearsed };

/// Thrown by an act that is to be asked about. Its error is the first of the questions.
struct Doubt : Failure {
  explicit Doubt(std::vector<Error> all, std::string answered_by = "yes")
      : Failure(all.front()), questions(std::move(all)) {
    field = std::move(answered_by);
  }
  std::vector<Error> questions;
};

/// One thread's way into a club's book.
class Club {
 public:
  Club(std::string path, Clock clock, std::uint64_t identity = 0,
       Consent given = Consent::cannot_ask)
      : book(std::move(path), identity), now(std::move(clock)), consent(given) {}

  [[nodiscard]] Date today() const { return date_at(now()); }
  /// The same, but an evening runs on until six in the morning.
  [[nodiscard]] Date tonight() const { return date_at(now() - (std::time_t{6} * 60 * 60)); }

  /// Runs `work` as one write and keeps the answer that it gives, unless that has been done under
  /// this key. Then it gives the answer that was kept, or throws if that was to another `request`.
  std::optional<std::string> once(std::string_view key, std::string_view request,
                                  const std::function<std::string()>& work);

  /// Runs `work` as one change that can be taken back. Gives its ID, or nothing if it changed
  /// nothing. Throws a `Doubt`, and changes nothing, if `work` raised a question.
  std::string change(const std::function<Summary(Transaction&)>& work);

  /// Within a change, has the person asked about it before it is kept, if they can be.
  void doubt(Error question);
  /// The same, but the change is refused where they cannot be asked.
  void insist(Error question);

  book::Book book;
  Clock now;
  Consent consent;
  /// About the files that are being read. The next change keeps them, and its undo forgets them.
  book::Answers answers = {};

  std::vector<Error> questions = {};  ///< Those of the latest change.
};

struct Keys {
  std::string scorer;
  std::string watcher;
};

/// The keys of the web app, which are made at their first use.
Keys keys(Club& club, bool renew);

}  // namespace scorebook::club
