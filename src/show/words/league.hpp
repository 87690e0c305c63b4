// A league's rules, and what a change did, in sentences.
#pragma once

#include "club/importing/checked_games.hpp"
#include "club/leagues/lineups.hpp"
#include "club/leagues/live.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// The latest rules with a worked example, and the dates on which any changed.
Lines rules_in_words(const league::League& league, const Messages& say, bool with_money = true);
/// Its kinds of night and its items.
Lines ways_in_words(const league::League& league, const Messages& say, bool with_money);
/// How many teams and weeks there are, and any team that the roster lacks.
Lines schedule_in_words(const league::League& league, const Messages& say);
Table leagues_table(std::span<const league::League> leagues, const Messages& say);

/// From which date a change applies and, if that leaves nights as they were, how to include them.
Lines since_in_words(const club::LeagueChanged& changed, const Messages& say);
/// Who has joined the roster, and any name that may be a slip.
Lines lineup_notes(const club::LineupChanged& changed, const Messages& say);
Lines slip_notes(std::span<const club::Newcomer> slips, const Messages& say);
/// The teams' totals with handicaps, and who took the game. After the last, the match's points.
std::string team_result_line(const club::TeamGameResult& result, const Messages& say);
/// What `club::DrawRequest` takes.
std::function<std::string(int)> drawn_team_names(const Messages& say);

/// These two are for a page, and the two after them say the same in a terminal.
Lines movement_notes(std::span<const league::Movement> moved, const Messages& say);
Lines news_notes(const club::LeagueNews& news, const Messages& say);
Lines draw_movements(std::span<const league::Movement> moved, const Style& style);
Lines draw_news(const club::LeagueNews& news, const Style& style);

}  // namespace scorebook
