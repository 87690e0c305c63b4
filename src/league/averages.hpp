// Each bowler's average and handicap for any day.
#pragma once

#include <unordered_map>

#include "league/league.hpp"

namespace scorebook::league {

/// An average, what it rests on, and the handicap for one game.
struct HandicapBasis {
  enum class Source : std::uint8_t { none, entering, earlier_games, own_games };
  Source source = Source::none;
  std::optional<int> average = std::nullopt;
  std::int64_t pins = 0;
  std::int64_t games = 0;
  int bonus = 0;          ///< Less any penalty.
  int handicap = 0;       ///< With the bonus.
  bool is_given = false;  ///< The handicap came with the scores.
};

class Averages {
 public:
  /// The league outlives this. Its lines may be in any order.
  explicit Averages(const League& league);

  /// For games bowled on `day`, under the rules and the roster of `night`.
  [[nodiscard]] HandicapBasis basis(Person person, Date day, Date night) const;
  /// For the night after the league's last scores.
  [[nodiscard]] HandicapBasis next_basis(Person person) const {
    return basis(person, next_day_, next_night_);
  }
  [[nodiscard]] const League& league() const { return league_; }
  /// The date of the league's last score.
  [[nodiscard]] Date last_day() const { return last_day_; }

 private:
  struct Running {
    Date date;
    int pins;  // Up to and with this game.
  };

  const League& league_;
  std::unordered_map<Person, std::vector<Running>> games_;
  Date last_day_ = always;
  Date next_day_ = end_of_time;
  Date next_night_ = end_of_time;
};

}  // namespace scorebook::league
