// Answers about the rules, in sentences and as JSON.
#pragma once

#include <scorebook/analysis.hpp>

#include "play/match.hpp"
#include "show/json/json.hpp"
#include "show/text/sheet.hpp"

namespace scorebook {

/// The total, or how the game stands.
std::string standing_line(const bowling::Game& game, const Messages& say);
/// Each frame's arithmetic and its reasons.
Lines working_lines(const bowling::Game& game, const Messages& say);
Json working_json(const bowling::Game& game, const Messages& say);

std::string need_line(const bowling::Game& game, const bowling::Need& need, int target,
                      const Messages& say);

std::string recovery_line(const bowling::Recovery& found, const Messages& say);
/// The boxes and running totals that all the games agree on.
std::vector<SheetFrame> certain_frames(const bowling::Recovery& found, const bowling::Rules& rules);

/// The verdict's play, if it is short enough to show.
std::optional<ShootoutMatch> play_of(const ScoreVerdict& verdict, const Messages& say);
/// Yes or no, and a game that ends so or the place at which the nearest one had to stop.
Lines verdict_lines(const ScoreVerdict& verdict, const Messages& say);
Json verdict_json(const ScoreVerdict& verdict, const Messages& say);

}  // namespace scorebook
