#include "league/ties.hpp"

#include <algorithm>
#include <climits>

#include "base/failure.hpp"
#include "base/lists.hpp"
#include "base/values.hpp"

namespace scorebook::league {
namespace {

int spread_of(const std::vector<int>& totals) {
  return totals.empty() ? 0 : std::ranges::max(totals) - std::ranges::min(totals);
}

std::vector<int> key_for(TieBreak tie, std::span<const Pins> games, std::size_t block_size) {
  std::vector<int> totals;
  std::vector<int> bowled;
  std::vector<int> blocks;
  int scratch = 0;
  for (const Pins& game : games) {
    scratch += game.scratch;
    if (game.total) {
      bowled.push_back(game.scratch);
      blocks.resize((totals.size() / block_size) + 1);
      blocks.back() += game.scratch;
    }
    totals.push_back(game.total.value_or(INT_MIN));
  }
  if (tie == TieBreak::scratch) return {scratch};
  if (tie == TieBreak::gap) return {-spread_of(blocks), -spread_of(bowled)};
  if (tie == TieBreak::high_game) std::ranges::sort(totals);
  return {totals.rbegin(), totals.rend()};
}

}  // namespace

std::vector<TieBreak> tie_breaks_in(std::string_view text, std::string_view what) {
  std::vector<TieBreak> ties;
  for (const std::string_view word : split(text == "none" ? "" : text, ", ")) {
    const auto tie = TieBreak(one_of(word, what, tie_break_names));
    std::erase(ties, tie);
    ties.push_back(tie);
  }
  return ties;
}

std::string written(const std::vector<TieBreak>& ties) {
  const auto name = [](TieBreak tie) { return tie_break_names.at(static_cast<std::size_t>(tie)); };
  return ties.empty() ? "none" : join(list_of(ties, name), ",");
}

std::vector<std::vector<int>> tie_keys(std::span<const TieBreak> ties, std::span<const Pins> games,
                                       std::size_t block_size) {
  return list_of(ties, [&](TieBreak tie) { return key_for(tie, games, block_size); });
}

}  // namespace scorebook::league
