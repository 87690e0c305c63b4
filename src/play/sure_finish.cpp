#include "play/sure_finish.hpp"

#include <algorithm>
#include <span>

namespace scorebook {
namespace {

using bowling::Mark;

std::vector<Feat> feats_in(std::span<const bowling::Roll> finish) {
  std::vector<Feat> feats;
  for (const bowling::Roll& roll : finish) {
    if (roll.ball_of_rack == 1 || feats.empty()) feats.push_back({.first = roll.value});
    feats.back().mark = roll.mark;
    feats.back().pins += roll.value;
  }
  std::erase_if(feats, [](const Feat& feat) { return feat.pins == 0; });
  return feats;
}

/// The lowest total of any finish that does just these feats, or nothing if none does. `down` is
/// the pins already down towards the first feat.
std::optional<int> worst_total(const bowling::Game& game, std::span<const Feat> feats,
                               std::optional<int> down = std::nullopt) {
  if (feats.empty()) return game.total();
  const Feat& feat = feats.front();
  std::optional<int> worst;
  for (const int pins : game.legal_pins()) {
    if (!down && pins < feat.first) continue;
    bowling::Game next = game;
    if (!next.roll({pins})) continue;
    const bowling::Roll& roll = next.rolls().back();
    const int so_far = down.value_or(0) + roll.value;
    const bool goes_on = !next.complete() && next.turn().ball_of_rack > 1;
    const bool is_done = feat.mark == Mark::none ? so_far >= feat.pins : roll.mark == feat.mark;
    // More pins never lower a total, so nothing past the least that does the feat is tried.
    if (!goes_on && !is_done) continue;
    const auto total =
        goes_on ? worst_total(next, feats, so_far) : worst_total(next, feats.subspan(1));
    if (total) worst = std::min(worst.value_or(*total), *total);
    if (total) break;
  }
  return worst;
}

}  // namespace

std::optional<std::vector<Feat>> sure_finish(const bowling::Game& game, const bowling::Need& need,
                                             int target) {
  std::vector<Feat> feats = feats_in(std::span(need.example->rolls()).subspan(game.rolls().size()));
  const auto is_sure = [&] { return worst_total(game, feats) >= target; };
  if (feats.empty() || !is_sure()) return std::nullopt;
  for (Feat& feat : feats) {
    if (feat.mark == Mark::strike) continue;
    const int enough = feat.first;
    for (feat.first = 0; feat.first < enough && !is_sure();) ++feat.first;
  }
  return feats;
}

}  // namespace scorebook
