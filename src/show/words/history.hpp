// Changes in words.
#pragma once

#include "book/history.hpp"
#include "club/bowlers/people.hpp"
#include "show/json/json.hpp"
#include "show/text/style.hpp"

namespace scorebook {

std::string tie_in_words(std::string_view tie_break, const Messages& say);
/// A league's rule and its value, as the pages label them.
std::string rule_in_words(std::string_view rule, std::string_view value, const Messages& say);
/// What a merge did about the nights that both names had.
Lines merge_notes(const club::PlayersMerged& merged, const Messages& say);
std::string summary_of(const book::Change& change, const Messages& say);
Json history_json(const std::vector<book::Change>& changes, const Messages& say);
Lines draw_history(const std::vector<book::Change>& changes, const Style& style);

}  // namespace scorebook
