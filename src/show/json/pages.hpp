// What the pages of the club read. None of it is promised to other programs.
#pragma once

#include "club/bowlers/profile.hpp"
#include "club/events/change.hpp"
#include "club/leagues/results.hpp"
#include "club/nights/night.hpp"
#include "club/nights/night_sheet.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// The games in no league.
Document night_document(const club::CasualNight& night, const Messages& say);
Json sheet_json(const club::NightSheet& sheet, const Messages& say);
/// Each team's totals in the games that it has begun, and its points.
Json standing_json(std::span<const league::TeamMatch> matches, const Messages& say);
/// Its rules as values and in words, its roster, its teams and its schedule.
Json setup_json(const club::LeagueResults& results, bool with_money, const Messages& say);
/// The same for an event: its format, its entries and its prizes.
Json setup_json(const tournament::Results& results, const Messages& say);
Json stage_page_json(const tournament::Results& results, const tournament::Division& division,
                     int number, const club::NightSheet& sheet, const Messages& say);
Json profile_json(const club::Profile& profile);

}  // namespace scorebook
