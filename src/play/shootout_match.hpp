// A shoot-out with its sides' names, and the referee's record of who kicked.
#pragma once

#include <array>
#include <scorebook/shootout.hpp>
#include <span>
#include <string>
#include <vector>

#include "lib/internal.hpp"

namespace scorebook {

struct Incident {
  /// `squad` lists a player, and `retake` annuls the kick before it. `out` leaves a player out.
  /// `keeper_on` follows `keeper_off`. The book stores these by number, so a new one goes last.
  enum class Kind : std::uint8_t {
    goal,
    miss,
    saved,
    retake,
    out,
    squad,
    sent_off,
    injured,
    keeper_off,
    keeper_on
  };
  Kind kind = Kind::goal;
  int side = 0;
  std::string player = {};  ///< Empty where a kick's taker is not known.

  [[nodiscard]] bool is_kick() const { return kind <= Kind::saved; }
  [[nodiscard]] bool takes_player_out() const {
    return kind == Kind::out || (kind >= Kind::sent_off && kind <= Kind::keeper_off);
  }
  bool operator==(const Incident&) const = default;
};

inline constexpr std::array<std::string_view, 10> incident_names{
    "goal",  "miss",     "saved",   "retake",     "out",
    "squad", "sent_off", "injured", "keeper_off", "keeper_on"};

inline std::string_view name_of(Incident::Kind kind) {
  return incident_names.at(static_cast<std::size_t>(kind));
}

/// `game` follows from `record`, so both change only through the methods. These throw for what
/// cannot happen. A player is given by shirt number, by name, or as the squad has them: `7 Son`.
struct ShootoutMatch {
  shootout::Game game;
  std::array<std::string, 2> names;  ///< Empty for an unnamed side.
  std::vector<Incident> record;

  ShootoutMatch() = default;
  /// With no takers.
  ShootoutMatch(shootout::Game played, std::array<std::string, 2> sides);
  /// `names` holds none or both.
  static ShootoutMatch between(std::span<const std::string> names, const shootout::Rules& rules);
  /// As it was stored. Throws if the record breaks the rules.
  static ShootoutMatch from_record(const shootout::Rules& rules, std::array<std::string, 2> sides,
                                   std::vector<Incident> incidents);

  [[nodiscard]] bool is_coin() const { return rule_set(game.rules()).tossed; }
  [[nodiscard]] bool over() const { return game.over(); }
  [[nodiscard]] std::vector<int> winners() const;
  /// The record less the kicks that were retaken.
  [[nodiscard]] std::vector<Incident> standing() const;
  /// What `undo` would take back, or null.
  [[nodiscard]] const Incident* last() const;

  /// The kick that `retake` would annul, or null. A card for it may have come since.
  [[nodiscard]] const Incident* retakable() const;
  /// A new shoot-out between the same sides and squads.
  [[nodiscard]] ShootoutMatch rematch() const;

  [[nodiscard]] std::vector<std::string> squad(int side) const;
  /// Those who are not out, with a goalkeeper's replacement in that one's place.
  [[nodiscard]] std::vector<std::string> remaining(int side) const;
  /// Those of them who have yet to kick in this cycle.
  [[nodiscard]] std::vector<std::string> due(int side) const;
  /// The side that must leave players out before the next kick, and how many.
  [[nodiscard]] std::optional<std::pair<int, int>> surplus() const;
  /// Those of the side's squad whom `player` may mean.
  [[nodiscard]] std::vector<std::string> meant_by(int side, std::string_view player) const;

  void kick(Incident::Kind result, std::string_view taker);
  void retake();
  /// `why` is `out`, `sent_off` or `injured`.
  void take_out(int side, std::string_view player, Incident::Kind why = Incident::Kind::out);
  /// By one who was left out, or by a substitute. If the goalkeeper has kicked in this cycle, the
  /// replacement waits for the next.
  void replace_keeper(int side, std::string_view keeper, std::string_view replacement);
  /// It must have everyone whom the record already names.
  void set_squad(int side, std::span<const std::string_view> players);
  void undo();
};

}  // namespace scorebook
