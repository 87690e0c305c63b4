// The fields that several acts share, each with the reader that makes a use case's value of them.
#pragma once

#include "acts/act.hpp"
#include "club/bowlers/stats.hpp"
#include "club/importing/import.hpp"
#include "club/leagues/results.hpp"
#include "show/words/answers.hpp"

namespace scorebook::acts {

inline constexpr int largest_total = 1'000'000'000;

Fields bowling_fields();
bowling::Rules bowling_rules_in(const Given& given);

Fields shootout_fields();
shootout::Rules shootout_rules_in(const Given& given);
/// Whether a shoot-out can end on `score`. The fields are those above, and `first`.
Fields verdict_fields();
ScoreVerdict verdict_in(const Given& given);

Fields clue_fields();
bowling::Clues clues_in(const Given& given);

Fields range_fields();
Fields handicap_fields();
club::HandicapChange handicap_change_in(const Given& given);
/// Which games a question is about. Shortened games never count, so asking for them is refused.
Fields games_fields();
club::GameQuery game_query_in(const Given& given);

Fields match_filter_fields(int most);
book::MatchFilter match_filter_in(const Given& given);

Field week_field(std::string_view help = "which_week");
/// With this, the static app gives its own address for a link.
inline Field app_field() { return text("app-url").unlisted(); }
Field stage_field(std::string_view help = "which_stage");
Field handicap_field(std::string_view help = "given_handicap");
/// `week`, or else `date`.
std::optional<league::NightRef> night_in(const Given& given);

Fields period_fields();
club::PeriodQuery period_in(const Given& given);

/// Where new games go.
Fields destination_fields();
club::GamesFor destination_in(const Given& given);

/// How a file is to be read.
Fields file_fields();
files::Overrides overrides_in(const Given& given);

Fields import_fields();
club::ImportOptions import_options_in(const Given& given);

/// One for each of the league rules that `is_wanted`.
Fields rule_fields(bool (*is_wanted)(std::string_view name) = nullptr);
std::vector<league::Setting> rules_in(const Given& given);

/// An amount that is not below zero.
std::optional<Price> price_in(const Given& given, std::string_view name);
/// `amount`, which `negative` puts below zero.
std::optional<Price> amount_in(const Given& given);

/// Completes the outcome of a change to a league.
Outcome league_changed(const Call& call, const club::LeagueChanged& changed, Outcome outcome = {},
                       const Lines& notes = {});
/// Adds the new names that are close to others, as notes and for a page to offer those instead.
void add_slips(const Call& call, Outcome& outcome, std::span<const club::Newcomer> slips);

}  // namespace scorebook::acts
