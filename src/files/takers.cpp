#include "files/takers.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "lib/internal.hpp"

namespace scorebook::files {

std::optional<std::size_t> early_second_kick(const shootout::Game& game,
                                             std::span<const std::string> takers) {
  if (!rule_set(game.rules()).takers_rotate) return std::nullopt;
  std::array<std::map<std::string, std::size_t>, 2> last_kicks;
  for (std::size_t i = 0; i < takers.size(); ++i)
    last_kicks.at(game.kicks()[i].side)[takers[i]] = i;
  std::array<std::set<std::string>, 2> cycles;
  for (std::size_t i = 0; i < takers.size(); ++i) {
    const int side = game.kicks()[i].side;
    std::set<std::string>& cycle = cycles.at(side);
    if (last_kicks.at(side).contains("") || cycle.insert(takers[i]).second) continue;
    const auto was_passed_over = [&](const auto& taker) {
      return taker.second > i && !cycle.contains(taker.first);
    };
    const bool is_regular = std::cmp_less(i, 2 * game.rules().rounds());
    const auto& others = last_kicks.at(1 - side);
    if (std::ranges::any_of(last_kicks.at(side), was_passed_over) ||
        (is_regular && others.size() - others.count("") > cycle.size()))
      return i;
    cycle = {takers[i]};
  }
  return std::nullopt;
}

}  // namespace scorebook::files
