// Asking a league for its results. None of this changes the book.
#pragma once

#include <memory>

#include "club/league_change.hpp"
#include "league/bowlers.hpp"

namespace scorebook::club {

/// A league with its averages and its matches worked out.
struct Study {
  explicit Study(League loaded) : league(std::move(loaded)), averages(league), season(averages) {}
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  ~Study() = default;

  League league;
  league::Averages averages;
  league::Season season;
};

std::shared_ptr<const Study> study_league(Club& club, std::string_view name);

struct RosterEntry {
  Serial person = 0;
  league::Member member;
  league::Role role = league::Role::member;
  league::Footing footing;  ///< For the next night.
};

/// In the roster's order, and then those who have only bowled. It is as it stands on the date.
std::vector<RosterEntry> roster_of(const league::Averages& averages,
                                   Date date = league::end_of_time);
/// The team's first members, as many as a lineup takes.
std::vector<Serial> lineup_of(const League& league, std::string_view team, Date date);

struct LeagueNight {
  std::shared_ptr<const Study> study;
  std::optional<Date> date = std::nullopt;  ///< Empty if the league has no scores.
  int week = 0;
  std::vector<league::NightBowler> bowlers = {};
  std::vector<league::Placing> teams = {};
  std::vector<league::TeamMatch> matches = {};
  std::vector<league::Award> awards = {};

  [[nodiscard]] const league::Rules& rules() const {
    return study->league.terms.rules_on(date.value_or(league::end_of_time));
  }
};

/// That of the date or of `week`, or else the latest with scores.
LeagueNight league_night(Club& club, std::string_view name, const Parameters& given,
                         std::optional<Date> date);
/// The same, with just the team's match.
LeagueNight league_match(Club& club, std::string_view name, std::string_view team,
                         const Parameters& given);

struct Standings {
  std::shared_ptr<const Study> study;
  league::Period period;
  int part = 1;
  std::vector<league::TeamStanding> teams = {};
  std::vector<league::BowlerStanding> bowlers = {};
  std::vector<Date> nights = {};  ///< The period's, of those with scores.
};

/// From `from`, `to`, `week` and `part`.
league::Period period_in(const Club& club, const Parameters& given, const League& league,
                         const league::Season& season);
Standings standings_of(const Club& club, const std::shared_ptr<const Study>& study,
                       const Parameters& given);
Standings league_standings(Club& club, std::string_view name, const Parameters& given);

/// `week`, or else the last one with scores, or the one after that if `is_next`.
const league::WeekResult& week_in(const Study& study, const Parameters& given, bool is_next);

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

/// Reads `size`, `date`, `first-lane` and `draw`, which numbers the draws. A bowler written as
/// `NAME=AVERAGE` need not be in the league. No `bowlers` means every member.
Draw league_draw(Club& club, std::string_view name, std::span<const std::string> bowlers,
                 const Parameters& given);

}  // namespace scorebook::club
