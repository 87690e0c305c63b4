#include "files/bowling/rows_above.hpp"

#include <cstdlib>

namespace scorebook::files {

bool RowsAbove::Figures::has_figure(int number) const {
  return rows > 1 && (number == sum || number == least || number == greatest || number == rows ||
                      std::abs((number * rows) - sum) < rows);
}

bool RowsAbove::are_summed_up_by(const Row& row, Label label) const {
  int games = 0;
  int too_high = 0;
  int too_low = 0;
  int filled = 0;
  int sums = 0;
  int figures = 0;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const Cell& cell = row.at(plan_.games[i].last());
    filled += cell.kind != CellKind::blank ? 1 : 0;
    if (cell.kind != CellKind::whole && cell.kind != CellKind::decimal) continue;
    const Figures& above = columns_[i];
    ++games;
    too_high += cell.number > highest_ ? 1 : 0;
    too_low += 20 * cell.number < highest_ ? 1 : 0;
    sums += above.rows > 1 && cell.number == above.sum ? 1 : 0;
    if (cell.kind == CellKind::decimal || cell.number > highest_ || above.has_figure(cell.number))
      ++figures;
  }
  if (games == 0) return false;
  // Lanes, ranks and points.
  if (filled > 2 && too_low == games && is_one_bowlers_) return true;
  if (label == Label::possible) return figures == games;
  return (sums == games && (games > 1 || too_high > 0)) ||
         (games > 1 && too_high == games && is_one_bowlers_);
}

void RowsAbove::add(std::size_t game, int total) {
  auto& [rows, sum, least, greatest] = columns_[game];
  ++rows;
  sum += total;
  least = std::min(least, total);
  greatest = std::max(greatest, total);
}

}  // namespace scorebook::files
