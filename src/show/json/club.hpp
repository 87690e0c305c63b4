// What the book holds, as the JSON of docs/json.md.
#pragma once

#include "club/importing/import.hpp"
#include "club/nights/night.hpp"
#include "show/json/json.hpp"

namespace scorebook {

Json ratio_json(club::Ratio ratio);
Json scores_json(const club::NightScores& night);
Json saved_json(const book::Saved& saved, const Messages& say);
Json list_json(const book::MatchList& list, const Messages& say);
Json table_json(const std::vector<club::BowlerStats>& table);
Json night_json(const club::CasualNight& night);
Json player_json(const book::Player& player);
Json players_json(const std::vector<book::Player>& players);
Json counts_json(const club::GameCounts& counts);
/// Without the findings.
Json imported_json(const club::Imported& imported);

}  // namespace scorebook
