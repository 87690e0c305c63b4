#pragma once

#include <algorithm>
#include <vector>

namespace scorebook {

/// Puts the rows best first, and sets each one's `rank`. Equals share a rank (1, 2, 2, 4) and keep
/// their order. A row that is not `ranked` stands in its place and takes no one's rank.
template <class Row>
void rank(std::vector<Row>& rows, const auto& is_better, const auto& ranked) {
  std::ranges::stable_sort(rows, is_better);
  const Row* above = nullptr;
  for (int place = 1; Row & row : rows) {
    if (!ranked(row)) continue;
    row.rank = above != nullptr && !is_better(*above, row) ? above->rank : place;
    above = &row;
    ++place;
  }
}

template <class Row>
void rank(std::vector<Row>& rows, const auto& is_better) {
  rank(rows, is_better, [](const Row&) { return true; });
}

}  // namespace scorebook
