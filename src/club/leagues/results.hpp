// Asking a league for its results. None of this changes the book.
#pragma once

#include <memory>

#include "club/leagues/change.hpp"
#include "league/bowlers.hpp"
#include "league/lineup.hpp"

namespace scorebook::club {

/// A league with its averages and its matches worked out.
struct LeagueResults {
  explicit LeagueResults(League loaded)
      : league(std::move(loaded)), averages(league), season(averages) {}
  LeagueResults(const LeagueResults&) = delete;
  LeagueResults& operator=(const LeagueResults&) = delete;
  ~LeagueResults() = default;

  League league;
  league::Averages averages;
  league::Season season;
};

std::shared_ptr<const LeagueResults> league_results(Club& club, std::string_view name);

struct RosterLine {
  Serial person = 0;
  league::Member member;
  league::Membership role = league::Membership::member;
  league::HandicapBasis basis;  ///< For the next night.
  /// The last day of the member's penalty, if it has not yet run out.
  std::optional<Date> penalty_until = std::nullopt;
};

/// In the roster's order, and then those who have only bowled. It is as it stands on the date.
std::vector<RosterLine> roster_of(const league::Averages& averages,
                                  Date date = league::end_of_time);

/// Pair by pair where there is a schedule. A position round's follow from the season so far.
league::Lineup teams_on(const LeagueResults& results, const League::Night& night);

struct LeagueNight {
  std::shared_ptr<const LeagueResults> results;
  std::optional<Date> date = std::nullopt;  ///< Empty if the league has no scores.
  std::optional<int> week = std::nullopt;
  std::vector<league::NightBowler> bowlers = {};
  std::vector<league::Placing> teams = {};
  std::vector<league::TeamMatch> matches = {};
  std::vector<league::Award> awards = {};
  std::vector<league::Gap> gaps = {};
  std::vector<std::vector<league::Placing>> teams_by_game = {};

  [[nodiscard]] const league::Rules& rules() const {
    return results->league.terms.rules_on(date.value_or(league::end_of_time));
  }
};

/// Without `which`, the latest with scores.
LeagueNight league_night(Club& club, const std::shared_ptr<const LeagueResults>& results,
                         std::optional<league::NightRef> which);
/// The same, with just the team's match.
LeagueNight league_match(Club& club, std::string_view name, std::string_view team,
                         std::optional<league::NightRef> which);

struct Standings {
  std::shared_ptr<const LeagueResults> results;
  league::Period period;
  int part = 1;
  std::vector<league::TeamStanding> teams = {};
  std::vector<league::BowlerStanding> bowlers = {};
  std::vector<Date> nights = {};  ///< The period's, of those with scores.
};

struct PeriodQuery {
  DateRange dates = {};
  std::optional<int> last_week = std::nullopt;
  std::optional<int> part = std::nullopt;
  std::optional<std::string> kind = std::nullopt;
  std::optional<std::string> division = std::nullopt;
};

league::Period period_in(const PeriodQuery& query, const League& league,
                         const league::Season& season);
Standings standings_of(const std::shared_ptr<const LeagueResults>& results,
                       const PeriodQuery& query);

/// `week`, or else the last one with scores, or the one after that if `is_next`.
const league::WeekResult& week_or_current(const LeagueResults& results, std::optional<int> week,
                                          bool is_next);

}  // namespace scorebook::club
