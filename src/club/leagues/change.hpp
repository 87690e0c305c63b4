// What every change to a league has in common.
#pragma once

#include "book/leagues.hpp"
#include "club/club.hpp"
#include "league/movement.hpp"

namespace scorebook::club {

using league::League;

/// Throws with a suggestion if there is none.
League league_named(Club& club, std::string_view name);

struct LeagueChanged {
  League league = {};  ///< As it now is.
  std::string change = {};
  /// The date from which new rules or a new roster apply.
  Date since = league::always;
  std::vector<league::Movement> moved = {};
  /// New teams whose names are close to those of others.
  std::vector<Newcomer> team_slips = {};
};

/// Runs `work` on the league as one change, which fails if it leaves a score without a place.
/// `work` may set `since`, to say that no earlier result can have moved.
LeagueChanged change_league(
    Club& club, std::string_view name,
    const std::function<Summary(Transaction&, const League&, Date& since)>& work);

/// Stores the pairs of each position round that has scores or a postponed match, clears those of
/// the others, and gives the league. Throws as `check_league` does.
League settled(Transaction& book, League league);
/// Throws if the change would alter what a stored amount or score means, or pay a prize twice.
/// Every act and every undo must pass this check.
void check_league_change(Transaction& book, const League& before, const League& after);

/// The currency of these prices. If none is `set` yet, a currency sign in a price sets it.
Currency adopt_currency(Transaction& book, Serial league, const Currency& set,
                        std::span<const Price> prices);
/// Stores the rules that change anything, and gives them as text such as `games=4`.
std::string add_rules(Transaction& book, Serial league, const league::Terms& terms,
                      std::span<const league::Setting> rules, Date since);

/// `from`, or else the day after the last night with scores.
Date since_in(const League& league, std::optional<Date> from);

/// The week itself, or the one scheduled on the date, or else the one with a match postponed to it.
/// Throws if there is none.
const league::Week& week_meant(const League& league, league::NightRef night);
/// With a schedule, the week that `week_meant` gives.
League::Night night_meant(const League& league, league::NightRef night);
/// As the league spells it. Throws with a suggestion if it has no such team.
std::string known_team(const League& league, std::string_view team);
/// Empty unless the player is in the league.
std::optional<Serial> find_member(Transaction& book, const League& league, std::string_view name);
/// Throws with a suggestion unless the player is in the league.
Serial known_member(Transaction& book, const League& league, std::string_view name);

}  // namespace scorebook::club
