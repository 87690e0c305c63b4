// Leagues, as the JSON of docs/json.md.
#pragma once

#include "club/importing/checked_games.hpp"
#include "club/leagues/lineups.hpp"
#include "show/json/json.hpp"

namespace scorebook {

/// Those that `is_wanted` picks, as the texts that set them.
Json rules_json(const league::Rules& rules,
                const std::function<bool(const league::Rule&)>& is_wanted);
/// Its latest rules on these topics.
Json rules_json(const league::League& league, std::initializer_list<league::Rule::Topic> topics);
/// Its name and its latest rules.
Json league_json(const league::League& league);
Json roster_json(const league::League& league, bool with_ids);
Json schedule_json(const club::LeagueResults& results);
Json night_json(const club::LeagueNight& night);
/// The night's one match, with its lineups and its contests.
Json working_json(const club::LeagueNight& night);
Json standings_json(const club::Standings& standings);
Json lineup_json(const club::NightLineup& lineup);
Json movements_json(std::span<const league::Movement> moved);
/// `joined`, `moved` and `incomplete`.
Json news_json(std::span<const club::LeagueNews> news);

}  // namespace scorebook
