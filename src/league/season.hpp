// A schedule played out: each week's matches, and the teams' standings.
#pragma once

#include "league/points.hpp"

namespace scorebook::league {

struct WeekResult {
  /// A position round has the pairings that the standings before it give.
  Week week;
  int part = 1;
  bool has_scores = false;
  std::vector<TeamMatch> matches = {};
};

/// Throws if the team is not scheduled that week.
const TeamMatch& match_of(const WeekResult& result, std::string_view team);

struct TeamStanding {
  std::string name;
  int rank = 0;
  double won = 0;
  double lost = 0;
  double unearned = 0;
  std::int64_t pins = 0;
  std::int64_t pins_with_handicap = 0;
  double left = 0;  ///< At stake in the part's games that the table does not count.
  bool clinched = false;
  bool eliminated = false;
  bool has_ruling = false;
};

/// Which nights a table covers. All of its bounds apply.
struct Period {
  DateRange dates = {};
  int first_week = 1;
  int last_week = max_weeks;
  /// The nights of the one kind that it is about, if it is.
  std::optional<std::set<Date>> only = std::nullopt;
  std::optional<std::string> division = std::nullopt;

  /// A longer or shorter night's series cannot be compared with the usual one.
  [[nodiscard]] bool compares_series(const Terms& terms, Date night) const {
    return only || terms.kind_on(night).empty() ||
           terms.rules_on(night).games == terms.rules_of("", night).games;
  }
  [[nodiscard]] bool holds(Date date, std::optional<int> week) const {
    return dates.holds(date) && (!only || only->contains(date)) &&
           (!week || (week >= first_week && week <= last_week));
  }
};

class Season {
 public:
  explicit Season(const Averages& averages);

  [[nodiscard]] const std::vector<WeekResult>& weeks() const { return weeks_; }
  [[nodiscard]] const WeekResult& week(int number) const;
  [[nodiscard]] int parts() const { return weeks_.empty() ? 1 : weeks_.back().part; }
  [[nodiscard]] Period period_of_part(int part) const;
  /// The part of a split season that holds the period's last week with scores, or else its first.
  [[nodiscard]] int part_shown_for(const Period& period) const;
  /// Best first.
  [[nodiscard]] std::vector<TeamStanding> standings(const Period& period, int part) const;

 private:
  [[nodiscard]] std::vector<Pairing> pair_by_position(const League& league, int week) const;

  std::vector<std::string> teams_;
  std::map<std::string, std::string> divisions_;
  std::vector<WeekResult> weeks_;
};

/// The fewest further points after which no rival can reach the leader, whatever the rivals win.
/// `step` is the least amount in which points come. Empty if the leader has too few left for that.
std::optional<double> points_to_clinch(std::span<const TeamStanding> table, double step);

}  // namespace scorebook::league
