// All that is recorded about a league. Every result is derived from this.
#pragma once

#include <set>
#include <span>
#include <variant>

#include "base/lists.hpp"
#include "league/ledger.hpp"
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

struct Place {
  Person person = 0;  ///< 0 for a vacancy.
  int position = 0;   ///< A substitute shares that of the bowler replaced, and comes after them.
  bool operator==(const Place&) const = default;
};

struct TeamLineup {
  std::string team;
  int lane = 0;  ///< 0 if none is given. A schedule gives its own.
  std::vector<Place> places = {};
  bool operator==(const TeamLineup&) const = default;
};
using Lineup = std::vector<TeamLineup>;

/// A team's game that someone is still bowling.
struct GameOnLane {
  int week = 0;
  std::string team;
  int number = 0;  ///< 0 before its first ball.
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

  [[nodiscard]] bool was_played() const { return has_played(attendance); }
};

/// Who entered a side game, in what order, and on what terms. `sides.hpp` decides it.
struct SideGame {
  enum class Kind : std::uint8_t { pot, bracket, eliminator };
  static constexpr std::array<std::string_view, 3> kind_names{"pot", "bracket", "eliminator"};
  enum class Measure : std::uint8_t { total, scratch, gain };
  static constexpr std::array<std::string_view, 3> measure_names{"total", "scratch", "gain"};

  Kind kind = Kind::pot;
  Price fee = {};
  std::vector<Price> prizes = {};  ///< With none, the winner takes all the fees.
  Measure by = Measure::total;
  int game = 0;  ///< A pot's. 0 is the series.
  std::vector<Person> entrants = {};
  int number = 0;  ///< Within its night.
  std::string id = {};
};

struct Identity {
  std::string name;
  std::string id;
};

/// A league or an event. With the serial 0, it is none.
struct LeagueName {
  std::int64_t serial = 0;
  std::string name = {};
};

/// What ties a season to the one before it.
struct SeasonLink {
  std::int64_t follows = 0;
  bool takes_money = false;
  /// Whether it takes money, and an earlier season has some to pass on.
  bool brings_money = false;
};

struct League {
  std::int64_t serial = 0;
  std::string name;
  Terms terms = {};
  Schedule schedule = {};
  std::vector<Ruling> rulings = {};
  /// The date of each team's match that was postponed, by week and team.
  std::map<std::pair<int, std::string>, Date> postponed = {};
  /// Those that were drawn or set. `lineup.hpp` has the ones that apply.
  std::map<NightRef, Lineup> lineups = {};
  std::vector<GameOnLane> on_lane = {};
  /// By their nights: in order of week, and then of date.
  std::vector<Line> lines = {};
  std::vector<std::string> line_teams = {""};
  /// Everyone with a line, an entry, or a place on the roster or in a lineup.
  std::map<Person, Identity> people = {};
  /// Payments, and amounts entered by hand, by date.
  std::vector<Item> items = {};
  std::string champion = {};  ///< The team that won a roll-off.
  std::map<NightRef, std::vector<SideGame>> sides = {};
  /// Those who left a lane in the middle of a night that has side games.
  std::set<std::pair<NightRef, Person>> leavers = {};
  std::map<std::string, std::string> divisions = {};  ///< By team.
  std::map<std::string, int> withdrawals = {};        ///< Each such team's first week away.
  SeasonLink link = {};
  LeagueName heir = {};  ///< The season that takes its money.

  [[nodiscard]] const Currency& currency() const { return terms.rules_on(end_of_time).currency; }
  /// Whether it has an entry, a rule that charges anything, or an earlier season's money.
  [[nodiscard]] bool keeps_money() const;

  [[nodiscard]] bool is_scheduled() const { return !schedule.empty(); }
  [[nodiscard]] const Week* week_numbered(int number) const;
  /// Those scheduled on the date, or else those with a match postponed to it, in order.
  [[nodiscard]] std::vector<const Week*> weeks_on(Date date) const;
  /// In order of their names.
  [[nodiscard]] std::vector<std::string> scheduled_teams() const;
  /// Those of the schedule, of the roster, of the lineups and of the scores.
  [[nodiscard]] std::vector<std::string> all_teams() const;
  /// Whether it has a score, or points set by hand.
  [[nodiscard]] bool has_scores(const Week& week) const;
  /// False for a position round while an earlier week has no scores.
  [[nodiscard]] bool is_paired(const Week& week) const;
  /// Whether the team bowls that week, against another or with a bye.
  [[nodiscard]] bool schedules(const Week& week, std::string_view team) const;
  [[nodiscard]] bool has_withdrawn(const std::string& team, int week) const {
    return withdrawals.contains(team) && withdrawals.at(team) <= week;
  }
  [[nodiscard]] std::string division_of(const std::string& team) const {
    return found_in(divisions, team);
  }
  /// Those of the scheduled teams, by name. Teams that are in none make one, with no name.
  [[nodiscard]] std::vector<std::string> division_names() const;
  /// The day of the team's match that week.
  [[nodiscard]] Date date_of(const Week& week, const std::string& team) const;
  [[nodiscard]] bool is_on_lane(int week, std::string_view team, int number) const;
  [[nodiscard]] Membership role_on(Person person, Date date) const;
  [[nodiscard]] const std::string& name_of(Person person) const {
    return found_in(people, person).name;
  }

  /// The lines of one week or, without a schedule, of one date.
  struct Night {
    Date date;  ///< With a schedule, the scheduled one.
    std::optional<int> week = std::nullopt;
    std::span<const Line> lines = {};

    [[nodiscard]] NightRef ref() const { return night_ref(date, week); }
  };
  /// The nights with scores, in order, less any that `is_plan`. They point into `lines`.
  [[nodiscard]] std::vector<Night> nights() const;
  [[nodiscard]] std::optional<Night> last_night() const;
  /// Whether it has only absences and vacancies, and no later night has been bowled since.
  [[nodiscard]] bool is_plan(const Night& night) const;
  /// The night, which may have no lines.
  [[nodiscard]] Night night_of(Date date, std::optional<int> week) const;
  [[nodiscard]] Night night_of(NightRef night) const;
  /// The error if the night has no room for the bowler's game `number`. `lineup` is how many their
  /// team would then have in that game.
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
