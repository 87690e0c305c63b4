// What the book holds, as the JSON of docs/json.md.
#pragma once

#include "book/intake.hpp"
#include "book/stats.hpp"
#include "text/json.hpp"

namespace scorebook::book {

Json saved_json(const Saved& saved, const Messages& say);
Json list_json(const MatchList& list, const Messages& say);
/// With `in_full`, each bowler also has first balls, splits, leaves and the nights' scores.
Json table_json(const std::vector<BowlerStats>& table, bool in_full);
Json night_json(const Night& night);
Json players_json(const std::vector<Player>& players);
/// Without the findings.
Json intake_json(const IntakeResult& result);

}  // namespace scorebook::book
