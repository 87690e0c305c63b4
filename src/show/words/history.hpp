// Changes in words.
#pragma once

#include "book/history.hpp"
#include "show/json/json.hpp"
#include "show/text/style.hpp"

namespace scorebook {

std::string summary_of(const book::Change& change, const Messages& say);
Json change_json(const book::Change& change, const Messages& say);
Json history_json(const std::vector<book::Change>& changes, const Messages& say);
Json undone_json(const book::Undone& undone, const Messages& say);
Lines draw_history(const std::vector<book::Change>& changes, const Style& style);

}  // namespace scorebook
