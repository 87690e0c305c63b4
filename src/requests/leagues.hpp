// Requests about leagues, read from their parameters.
#pragma once

#include "club/leagues/lanes.hpp"
#include "club/leagues/lineups.hpp"
#include "club/leagues/results.hpp"
#include "club/leagues/scores.hpp"
#include "requests/games.hpp"

namespace scorebook {

/// Any of `league::all_rules`.
std::vector<league::Setting> rules_in(const Parameters& given);
/// Any of `league::member_fields`, where `none` clears one.
club::MemberEdit member_edit_in(const Parameters& given, std::string_view name);
league::Calendar calendar_in(const Parameters& given);
/// With no `matches`, the week keeps its own.
club::WeekEdit week_edit_in(const Parameters& given, std::span<const Parameters> matches);
club::PeriodQuery period_query_in(const Parameters& given);
/// A bowler may be written as `NAME=AVERAGE`.
club::DrawRequest draw_request_in(const Parameters& given, std::span<const std::string> bowlers,
                                  std::function<std::string(int)> team_name);
/// From `week`, or else `date`, which is today if neither is given.
league::NightRef night_or_today_in(const Parameters& given);
club::LineupMove lineup_move_in(const Parameters& given, std::string_view bowler);
std::vector<club::NamedBowler> guests_in(std::span<const Parameters> guests);
club::LeagueLane league_lane_in(const Parameters& given, std::vector<club::NewPlayer> players);
club::GameMove game_move_in(const Parameters& given, std::span<const std::string> bowlers);
club::ScoreRemoval score_removal_in(const Parameters& given, std::string_view bowler);
/// Points that are `auto`, or not given, are left to the scores.
club::Rulings rulings_in(const Parameters& given, std::span<const Parameters> teams);

}  // namespace scorebook
