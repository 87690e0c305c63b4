// Reads a schedule.
#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/lists/list_blocks.hpp"
#include "files/lists/lists.hpp"
#include "table/spreadsheet.hpp"

namespace scorebook::files {
namespace {

bool heads_schedule(const Block& block, Layout& layout) {
  using enum Idea;
  block.assign(layout, Role::date, header_is(date, {game, match, day}));
  block.assign(layout, Role::week, header_is(week, {number}));
  block.assign(layout, Role::lanes, header_is(lane, {number}));
  block.assign_all(layout, Role::team, [](const Header& h, Column) {
    return h.names_any({team, home, away})
               ? h.names_only({team, home, away, name, frame, ball, lane})
               : fold(h.text) == "opponent";
  });
  const std::size_t teams = layout.columns(Role::team).size();
  return layout.has(Role::date) && teams >= 1 && teams <= 2;
}

std::string team_in(const Cell& cell) {
  const bool is_none =
      cell.kind == CellKind::blank ||
      is_among(fold(cell.text),
               "- bye 부전승 휴식 positionround 포지션라운드 포지션매치 순위결정전");
  return is_none ? "" : std::string(unguarded(cell.text));
}

/// The first lane of `5-6`, which a spreadsheet may have taken for a date.
std::string first_lane_in(const Cell& cell) {
  std::vector<int> lanes = Header(cell.text).numbers;
  if (const DateReadings dates = read_cell_date(cell.text); dates.any()) {
    const Date date = *std::ranges::max(dates.by_order);
    if (lanes.size() != 2 || may_name_a_month(cell.text)) lanes = {date.month, date.day};
  }
  const bool is_pair =
      lanes.size() == 1 || (lanes.size() == 2 && std::abs(lanes[0] - lanes[1]) == 1);
  return is_pair ? std::to_string(std::ranges::min(lanes)) : std::string(plain(cell.text));
}

}  // namespace

std::vector<ListRow> read_pairs(ByteSource& file, const Overrides& overrides,
                                const Listener& listener) {
  const auto heads_pairs = [](const Block& block, Layout& layout) {
    block.assign(layout, Role::week, header_is(Idea::week, {Idea::number}));
    block.assign_all(layout, Role::name,
                     [](const Header& h, Column) { return h.is(Idea::name) || h.is(Idea::team); });
    return layout.has(Role::week) && layout.columns(Role::name).size() == 2;
  };
  std::vector<ListRow> entries;
  for (const auto& [block, layout, recognition] :
       list_blocks(file, {{Role::week, Role::name}, heads_pairs}, overrides, listener)) {
    listener.recognised(recognition);
    const Columns names = layout.columns(Role::name);
    std::string round;
    for (const Row& row : block.body) {
      if (const Header written(row.text(layout.column(Role::week))); !written.text.empty())
        round = written.numbers.size() == 1 ? std::to_string(written.numbers[0]) : written.text;
      const std::string left = overrides.spelt(team_in(row.at(names[0])));
      const std::string right = overrides.spelt(team_in(row.at(names[1])));
      // One who bowls alone needs no row.
      if (!left.empty() && !right.empty())
        entries.push_back({recognition.sheet,
                           row.line,
                           {{Role::week, round}, {Role::left, left}, {Role::right, right}}});
    }
  }
  if (entries.empty()) fail("unrecognised.pairs");
  return entries;
}

std::vector<ListRow> read_schedule(ByteSource& file, const Overrides& overrides,
                                   const Listener& listener) {
  std::vector<ListRow> entries;
  for (const auto& [block, layout, recognition] :
       list_blocks(file, {{Role::week, Role::date, Role::team, Role::lanes}, heads_schedule},
                   overrides, listener)) {
    listener.recognised(recognition);
    const Columns teams = layout.columns(Role::team);
    for (const Row& row : block.body) {
      if (const auto error = block.overflow(row, true); error && recognition.sheet.empty())
        throw Failure(at_line(row.line, *error));
      const Cell& week = row.at(layout.column(Role::week));
      const std::vector<int> numbers =
          week.kind == CellKind::word ? Header(week.text).numbers : std::vector<int>();
      entries.push_back(
          {recognition.sheet,
           row.line,
           {{Role::week,
             numbers.size() == 1 ? std::to_string(numbers[0]) : std::string(plain(week.text))},
            {Role::date, std::string(row.text(layout.column(Role::date)))},
            {Role::left, overrides.spelt(team_in(row.at(teams[0])))},
            {Role::right, teams.size() > 1 ? overrides.spelt(team_in(row.at(teams[1]))) : ""},
            {Role::lanes, first_lane_in(row.at(layout.column(Role::lanes)))}}});
    }
  }
  if (entries.empty()) fail("unrecognised.schedule");
  return entries;
}

}  // namespace scorebook::files
