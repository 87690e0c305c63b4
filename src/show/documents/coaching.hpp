// What to practise, two bowlers side by side, and a forecast.
#pragma once

#include "club/bowlers/practice.hpp"
#include "club/scoring/forecast.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// All but the leaves, which are drawn as pins.
Document practice_document(const club::Practice& practice, const Messages& say);
Lines draw_leaves(const club::Practice& practice, const Style& style);
Json practice_json(const club::Practice& practice);

Document versus_document(const club::HeadToHead& pair, const Messages& say);
Json versus_json(const club::HeadToHead& pair);

Document forecast_document(const BowlingMatch& lane, const club::Forecast& forecast,
                           std::optional<int> target, const Messages& say);
Json forecast_json(const BowlingMatch& lane, const club::Forecast& forecast,
                   std::optional<int> target, const Messages& say);
/// Whether a board has anything to gain from a forecast.
bool is_open_race(const Match& match);
/// Each seat's chance for a board, in whole percent, and never as certain.
Lines chances_for_board(const club::Forecast& forecast);
/// What the forecast rests on, for each bowler.
Lines basis_lines(const BowlingMatch& lane, const club::Forecast& forecast, const Messages& say);

}  // namespace scorebook
