#include "files/layout.hpp"

#include <algorithm>

#include "lib/internal.hpp"

namespace scorebook::files {

std::string_view name_of(Role role) {
  static const std::vector<std::string_view> names = split(
      "ball roll frame game running frame_score total series handicap "
      "name surname date year month day number rules league week team position frame_number event "
      "stage baker "
      "score left right kicks first match order scored side "
      "average bonus role pins games lanes group joined squad division dues id team_division "
      "quarter "
      "ignore average difference handicapped other_date statistic unknown",
      " ");
  return names.at(static_cast<std::size_t>(role));
}

bool holds_scores(Role role) {
  return role <= Role::series || (role >= Role::score && role <= Role::scored);
}

Columns Layout::columns(Role role) const {
  Columns found;
  for (Column column = 0; column < roles.size(); ++column) {
    if (roles[column] == role) found.push_back(column);
  }
  std::ranges::stable_sort(found, {}, [&](Column column) { return order[column]; });
  return found;
}

std::optional<Column> Layout::column(Role role) const {
  std::optional<Column> first;
  for (Column column = 0; column < roles.size(); ++column) {
    if (roles[column] == role && (!first || order[column] < order[*first])) first = column;
  }
  return first;
}

Layout Layout::with(const Columns& columns, Role role, Basis said_by) const {
  Layout changed = *this;
  for (auto place = std::ranges::count(roles, role); const Column column : columns) {
    changed.roles[column] = role;
    changed.order[column] = static_cast<int>(++place);
  }
  if (!columns.empty()) changed.basis = std::max(basis, said_by);
  return changed;
}

Layout Layout::as_fallback(bool is_one) const {
  Layout changed = *this;
  changed.is_fallback = is_fallback || is_one;
  return changed;
}

}  // namespace scorebook::files
