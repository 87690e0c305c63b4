// What scoring needs beside the match: who keeps the score, and the way back from an amendment.
#pragma once

#include "book/matches.hpp"
#include "play/entry.hpp"

namespace scorebook::book {

/// The device that keeps the match's score, or nothing.
std::string scorer_of(Transaction& book, std::string_view match);
void set_scorer(Transaction& book, std::string_view match, std::string_view device);

/// A match as text, from which `thawed` makes it again with no book.
std::string frozen(const Match& match);
Match thawed(std::string_view text);

/// An entry that was no ball or kick.
struct Amendment {
  Event event;
  Match before;
};

void keep_amendment(Transaction& book, const Saved& before, const Played& played);
/// The one that left the match as it now stands, if one did.
std::optional<Amendment> last_amendment(Transaction& book, const Saved& saved);
bool has_amendments(Transaction& book, std::string_view match);

void drop_last_amendment(Transaction& book, const Saved& saved);

}  // namespace scorebook::book
