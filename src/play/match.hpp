// What is played together: the games on one lane, or a shoot-out.
#pragma once

#include <string>
#include <variant>

#include <scorebook/shootout.hpp>

#include "lib/internal.hpp"
#include "play/bowling_match.hpp"
#include "play/shootout_match.hpp"

namespace scorebook {

using Match = std::variant<BowlingMatch, ShootoutMatch>;

std::string_view rules_name(const Match& match);
/// By seat; empty for an unnamed player.
std::vector<std::string> names_in(const Match& match);
/// The bowlers who have a whole game.
std::vector<std::string> finishers_in(const Match& match);
bool is_over(const Match& match);
/// Whether any ball or kick stands.
bool has_begun(const Match& match);
/// The same players and rules, from the start. Those who left stay out.
Match rematch(const Match& match);

/// One function object from several, for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace scorebook
