// What a merge brought, and what it asks.
#pragma once

#include "book/merging/merge.hpp"
#include "show/json/json.hpp"
#include "show/text/style.hpp"

namespace scorebook {

/// A line for each night and for each correction.
Lines brought_in_words(const book::Merged& merged, const Messages& say);
/// Its `id`, both values in words, and whether both may be kept.
Json conflict_json(const book::Difference& conflict, const Messages& say);
Lines conflict_in_words(const book::Difference& conflict, const Messages& say);

}  // namespace scorebook
