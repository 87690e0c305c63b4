// The conflicts of one merge, and the person's answers to them.
#pragma once

#include "lineage.hpp"

namespace scorebook::book::merging {

class Disputes {
 public:
  Disputes(const Choices& choices, const Facts& mine, const Facts& theirs);

  /// The person's choice between the two. If there is none yet, the conflict stays open.
  std::optional<Keep> ask(const Fact& mine, const Fact& theirs, bool may_keep_both = false);
  /// Throws if any is open.
  void insist_on_answers() const;

  [[nodiscard]] Difference describe(const Fact& mine, const Fact& theirs) const;
  [[nodiscard]] std::string name(Thing thing, const std::string& serial) const;

  /// The facts that the merge itself decided. They get a stamp, so no copy asks about them again.
  std::set<Key> settled;

 private:
  const Choices& choices_;
  std::map<std::pair<Thing, std::string>, std::string> names_;
  std::vector<Difference> open_;
};

}  // namespace scorebook::book::merging
