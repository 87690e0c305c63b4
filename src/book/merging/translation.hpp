// Another copy's serials in this book's. Two players, leagues, teams or entries are the same if
// they share an ID, or else a name.
#pragma once

#include "facts.hpp"

namespace scorebook::book::merging {

class Translation {
 public:
  /// Gives `mine` a serial for all that only `theirs` has. An undo leaves these, unseen.
  Translation(Transaction& mine, Transaction& theirs, const Shapes& shapes);

  [[nodiscard]] Key operator()(Key key) const;
  [[nodiscard]] Row operator()(Row row) const;

 private:
  void pair_by_id(Thing thing);
  void pair_by_name(Thing thing, std::string_view names);
  void add_the_rest(Thing thing);
  [[nodiscard]] std::string own(Thing thing, const std::string& theirs) const;

  Transaction& mine_;
  Transaction& theirs_;
  const Shapes& shapes_;
  std::map<Thing, std::map<std::string, std::string>> serials_;
};

}  // namespace scorebook::book::merging
