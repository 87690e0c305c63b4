// Which copy of a fact is the newer. Each act stamps the facts that it wrote, and a copy is newer
// if it has all of the other's stamps.
#pragma once

#include <set>

#include "facts.hpp"

namespace scorebook::book::merging {

using Stamps = std::set<std::string>;
using Lineages = std::map<Key, Stamps>;

/// How many changes the two histories begin with alike.
Serial shared_history(Transaction& one, Transaction& other);

/// Leaves out the stamps of the first `shared` changes, which both copies have.
Lineages lineages_in(Transaction& book, const Shapes& shapes, Serial shared);

/// Whether `own` stands on an act that `other` has not seen. An act and its undo are none.
bool has_news(const Stamps& own, const Stamps& other);

/// The facts that `work` writes.
std::set<Key> facts_written(Transaction& book, const Shapes& shapes,
                            const std::function<void()>& work);

/// Adds stamps that the book's own history does not have.
void store_stamps(Transaction& book, const Key& key, const Stamps& stamps);

}  // namespace scorebook::book::merging
