#include "play/match.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/lists.hpp"

namespace scorebook {

std::string_view rules_name(const Match& match) {
  const auto* lane = std::get_if<BowlingMatch>(&match);
  return lane != nullptr ? lane->rules().name()
                         : std::get<ShootoutMatch>(match).game.rules().name();
}

std::vector<std::string> names_in(const Match& match) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match))
    return {duel->names[0], duel->names[1]};
  return list_of(std::get<BowlingMatch>(match).bowlers(), &Bowler::name);
}

std::vector<std::string> finishers_in(const Match& match) {
  std::vector<std::string> names;
  const auto* lane = std::get_if<BowlingMatch>(&match);
  for (const Bowler& bowler : lane == nullptr ? std::span<const Bowler>() : lane->bowlers()) {
    if (bowler.complete()) names.push_back(bowler.name);
  }
  return names;
}

bool is_over(const Match& match) {
  return std::visit([](const auto& either) { return either.over(); }, match);
}

bool has_begun(const Match& match) {
  return std::visit(Overloaded{[](const BowlingMatch& lane) { return !lane.turns().empty(); },
                               [](const ShootoutMatch& duel) { return duel.last() != nullptr; }},
                    match);
}

Match rematch(const Match& match) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match)) return duel->rematch();
  const auto& lane = std::get<BowlingMatch>(match);
  const bool all_left = std::ranges::all_of(lane.bowlers(), &Bowler::left);
  BowlingMatch next(lane.rules());
  for (Bowler bowler : lane.bowlers()) {
    bowler.earlier.reset();
    if (all_left || !bowler.left) next.join(bowler);
  }
  return next;
}

}  // namespace scorebook
