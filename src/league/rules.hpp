// A league's rules, and each one's spelling as an option.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/money.hpp"
#include "league/ties.hpp"

#include <scorebook/bowling.hpp>

namespace scorebook::league {

inline constexpr int max_games = 12;
inline constexpr int max_lineup = 12;
inline constexpr int max_weeks = 200;
inline constexpr int max_teams = 60;
inline constexpr int max_lane = 999;

/// Pins or a percentage off an average.
struct Allowance {
  int amount = 10;
  bool is_percent = false;

  [[nodiscard]] int off(int average) const;
};

/// What ranks a night's drawn teams. `same` is what ranks its bowlers.
enum class TeamsBy : std::uint8_t { same, total, average, gain };
inline constexpr std::array<std::string_view, 4> teams_by_names{"same", "total", "average", "gain"};

/// A step of the fine for a night under one's average.
struct Fine {
  int under = 0;  ///< 0 is any shortfall at all.
  Price price;
};

/// The games needed for an award: `part` out of every `whole`, or just `part` if there is no whole.
struct Qualifying {
  int part = 2;
  int whole = 3;

  [[nodiscard]] int out_of(int games) const {
    return whole == 0 ? part : ((games * part) + whole - 1) / whole;
  }
};

struct Rules {
  bowling::Rules game;
  int games = 3;
  int handicap_base = 210;
  int handicap_percent = 90;
  int handicap_min = 0;
  std::optional<int> handicap_max;
  std::optional<int> hold_average = 3;  ///< Empty for always.
  std::optional<int> average_of;        ///< Empty for all.
  bool ranks_by_gain = false;
  TeamsBy teams_by = TeamsBy::same;
  std::vector<TieBreak> ties{TieBreak::scratch};  ///< Among a night's bowlers.
  std::optional<int> game_cap;                    ///< The most that a game with handicap counts.

  int lineup = 4;
  std::optional<int> min_lineup;
  // Points are multiples of a quarter, which a double holds exactly.
  double game_points = 1;
  double series_points = 1;
  double match_points = 0;
  Allowance absent;
  int vacancy = 120;
  std::optional<Allowance> forfeit_within = Allowance();
  std::vector<int> split;

  Qualifying qualify;
  bool has_one_award_each = false;

  Currency currency;
  Price night_fee;
  Price prize_share;
  Price game_fee;
  Price monthly_dues;
  Price yearly_dues;
  std::vector<Fine> fines;  ///< The mildest first.
  bool sheet_has_arrears = false;
  bool money_is_public = false;

  [[nodiscard]] bool charges_anything() const;
  /// Every amount that the rules name.
  [[nodiscard]] std::vector<Price> prices() const;

  /// For one game, before the least and the greatest handicap apply.
  [[nodiscard]] int formula_for(int average) const;
  /// For one game, before any bonus.
  [[nodiscard]] int handicap_for(int average) const;
  [[nodiscard]] int fewest_bowlers() const { return min_lineup.value_or((lineup + 1) / 2); }
  [[nodiscard]] double points_at_stake() const;
  /// Never `same`.
  [[nodiscard]] TeamsBy team_order() const;
  /// Throws if one rule contradicts another.
  void check() const;
};

struct Rule {
  enum class Topic : std::uint8_t { scores, ways, teams, awards, money };

  std::string_view name;
  std::string_view value_name;
  /// Throws if the text is out of range, calling it `what`.
  void (*set)(Rules& rules, std::string_view text, std::string_view what);
  /// A text that `set` takes.
  std::string (*get)(const Rules& rules);
  Topic topic = Topic::scores;
};

std::span<const Rule> all_rules();
/// Throws `bad_book` if there is none.
const Rule& rule_named(std::string_view name);

/// Whether a kind of night may have its own.
bool is_kind_rule(std::string_view name);

/// Throws for one below zero.
Price positive_price(std::string_view text, std::string_view what);
/// A number of whole or half points.
double points_in(std::string_view text, std::string_view what, double most);
/// Week numbers with commas between, in order.
std::vector<int> weeks_in(std::string_view text, std::string_view what);

}  // namespace scorebook::league
