// What a person has said about their files, so that they are asked once.
#pragma once

#include <map>

#include "book/book.hpp"

namespace scorebook::book {

/// By their questions. Only the reader of files knows what either means.
using Answers = std::map<std::string, std::string, std::less<>>;

Answers all_answers(Transaction& book);
void store_answers(Transaction& book, const Answers& answers);

}  // namespace scorebook::book
