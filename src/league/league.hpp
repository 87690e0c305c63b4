// All that is recorded about a league. Every result is derived from this.
#pragma once

#include <span>
#include <variant>

#include "league/terms.hpp"
#include "play/score.hpp"

namespace scorebook::league {

struct WeekNumber {
  int number = 0;
  auto operator<=>(const WeekNumber&) const = default;
};

/// A night: a week of the schedule or, where there is none, a date.
using NightRef = std::variant<Date, WeekNumber>;

inline NightRef night_ref(Date date, std::optional<int> week) {
  return week ? NightRef(WeekNumber{*week}) : NightRef(date);
}

struct Pairing {
  std::string home;  ///< On the first lane of the pair.
  std::string away;  ///< Empty for a bye.
  int lane = 0;      ///< 0 if none is given.
};

struct Week {
  int number = 0;
  Date date;
  /// A position round, which has no pairings until it has scores.
  bool by_position = false;
  std::vector<Pairing> pairings = {};
};

/// In order of their numbers.
using Schedule = std::vector<Week>;

/// A team's points for a week, set by hand.
struct Ruling {
  int week = 0;
  std::string team;
  double points = 0;
  std::string reason;
};

/// A finished game, an absence or a vacancy. It is small, since a league may have a million.
struct Line {
  Person person = 0;
  Date date;  ///< The day bowled.
  int number = 0;
  std::int16_t total = 0;
  std::optional<std::int16_t> week = std::nullopt;
  std::int16_t position = 0;
  std::optional<std::int16_t> handicap = std::nullopt;
  std::uint16_t team = 0;  ///< A place in `League::line_teams`.
  Attendance attendance = Attendance::bowled;
};

struct Identity {
  std::string name;
  std::string id;
};

struct League {
  std::int64_t serial = 0;
  std::string name;
  Terms terms = {};
  Schedule schedule = {};
  std::vector<Ruling> rulings = {};
  /// By their nights: in order of week, and then of date.
  std::vector<Line> lines = {};
  std::vector<std::string> line_teams = {""};
  /// Everyone with a line or a place on the roster.
  std::map<Person, Identity> people = {};

  [[nodiscard]] bool is_scheduled() const { return !schedule.empty(); }
  [[nodiscard]] const Week* week_numbered(int number) const;
  /// In order of their names.
  [[nodiscard]] std::vector<std::string> scheduled_teams() const;
  /// Those of the schedule, of the roster and of the scores.
  [[nodiscard]] std::vector<std::string> all_teams() const;
  /// Whether it has a score, or points set by hand.
  [[nodiscard]] bool has_scores(const Week& week) const;
  /// Whether the team bowls that week, against another or with a bye.
  [[nodiscard]] bool schedules(const Week& week, std::string_view team) const;
  [[nodiscard]] Role role_on(Person person, Date date) const;
  [[nodiscard]] const std::string& name_of(Person person) const;

  /// The lines of one week or, without a schedule, of one date.
  struct Night {
    Date date;  ///< With a schedule, the scheduled one.
    std::optional<int> week = std::nullopt;
    std::span<const Line> lines = {};
  };
  /// Those with scores, in order. They point into `lines`.
  [[nodiscard]] std::vector<Night> nights() const;
  /// Perhaps with no lines.
  [[nodiscard]] Night night_of(Date date, std::optional<int> week) const;
  /// Why the night has no room for the bowler's game `number`, which would bring their team's
  /// lineup in that game to `lineup`. Empty if it has.
  [[nodiscard]] std::optional<Error> lack_of_room(const Night& night, std::string_view bowler,
                                                  std::string_view team, int number,
                                                  int lineup) const;
};

/// Gives each team one spelling: the league's, or else the first that is met.
class TeamSpellings {
 public:
  explicit TeamSpellings(const League& league);
  /// Throws if it is no name. Empty text is no team.
  std::string operator()(std::string_view team);

 private:
  std::map<std::string, std::string> by_folded_;
};

/// Throws if a score has no place under the schedule and the rules, or if the rules clash.
void check_league(const League& league);

}  // namespace scorebook::league
