// Asking a league for its results. None of this changes the book.
#pragma once

#include <memory>

#include "club/leagues/change.hpp"
#include "league/bowlers.hpp"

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

struct RosterEntry {
  Serial person = 0;
  league::Member member;
  league::Role role = league::Role::member;
  league::HandicapBasis basis;  ///< For the next night.
};

/// In the roster's order, and then those who have only bowled. It is as it stands on the date.
std::vector<RosterEntry> roster_of(const league::Averages& averages,
                                   Date date = league::end_of_time);
/// The team's first members, as many as a lineup takes.
std::vector<Serial> lineup_of(const League& league, std::string_view team, Date date);

struct LeagueNight {
  std::shared_ptr<const LeagueResults> results;
  std::optional<Date> date = std::nullopt;  ///< Empty if the league has no scores.
  std::optional<int> week = std::nullopt;
  std::vector<league::NightBowler> bowlers = {};
  std::vector<league::Placing> teams = {};
  std::vector<league::TeamMatch> matches = {};
  std::vector<league::Award> awards = {};

  [[nodiscard]] const league::Rules& rules() const {
    return results->league.terms.rules_on(date.value_or(league::end_of_time));
  }
};

/// Without `which`, the latest with scores.
LeagueNight league_night(Club& club, std::string_view name, std::optional<league::NightRef> which);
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
};

league::Period period_in(const PeriodQuery& query, const League& league,
                         const league::Season& season);
Standings standings_of(const std::shared_ptr<const LeagueResults>& results,
                       const PeriodQuery& query);

/// `week`, or else the last one with scores, or the one after that if `is_next`.
const league::WeekResult& week_or_current(const LeagueResults& results, std::optional<int> week,
                                          bool is_next);

struct DrawnTeam {
  struct Bowler {
    std::string name;
    std::optional<int> average;
    bool is_guest = false;
  };
  int lane = 0;
  std::vector<Bowler> bowlers = {};
  double mean = 0;
};

struct Draw {
  std::string league;
  Date date;
  int games = 0;
  int number = 1;
  /// The average taken for those who have none.
  int assumed = 0;
  std::vector<DrawnTeam> teams = {};
};

/// One who brings an average need not be in the league.
struct Entrant {
  std::string name;
  std::optional<int> average = std::nullopt;
};

struct DrawRequest {
  int size = 0;
  Date date;
  int number = 1;  ///< Each number gives another draw.
  int first_lane = 1;
  std::vector<Entrant> bowlers = {};  ///< With none, every member.
};

Draw league_draw(Club& club, std::string_view name, const DrawRequest& asked);

}  // namespace scorebook::club
