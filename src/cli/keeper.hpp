// The match being played, kept in step with the book.
#pragma once

#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "book/matches.hpp"

namespace scorebook::cli {

class Keeper {
 public:
  /// With no `book`, nothing is saved. Otherwise the match is, from its first ball or kick.
  Keeper(book::Book* book, Match match) : book_(book), match_(std::move(match)) {}
  Keeper(book::Book& book, book::Saved saved)
      : book_(&book), match_(saved.match), saved_(std::move(saved)) {}

  /// Applies the entry and saves it. If this throws, `match` is still what the book holds.
  std::string enter(std::string_view entry, const Messages& say);
  /// Starts another game with the same players.
  void again();

  [[nodiscard]] const Match& match() const { return match_; }
  /// Empty until the match is saved.
  [[nodiscard]] std::string id() const { return saved_ ? saved_->id : ""; }
  [[nodiscard]] nlohmann::ordered_json state(const Messages& say) const;

 private:
  void keep(book::Saved saved);

  book::Book* book_;
  Match match_;
  std::optional<book::Saved> saved_;
  std::string follows_;
};

}  // namespace scorebook::cli
