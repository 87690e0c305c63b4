// Reads a roster, or a night's lineup.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling/attendance.hpp"
#include "files/lists/list_blocks.hpp"
#include "files/lists/lists.hpp"
#include "table/spreadsheet.hpp"

namespace scorebook::files {
namespace {

/// The first word of the list that has the cell's word, or else nothing.
std::string_view word_meant(std::string_view cell, std::initializer_list<std::string_view> lists) {
  for (const std::string_view words : lists) {
    if (is_among(fold(cell), words)) return words.substr(0, words.find(' '));
  }
  return {};
}

std::string_view role_meant(std::string_view cell) {
  constexpr std::string_view members =
      "member regular active captain 회원 정회원 준회원 신입 신입회원 회장 부회장 총무 고문 임원 "
      "운영진 주장 선수";
  return word_meant(
      cell, {members, "substitute sub subs reserve 대타 후보 교체 대체",
             "guest visitor 게스트 손님 비회원", "inactive former retired 휴면 휴회 탈퇴 휴식"});
}

/// How often dues are paid.
std::string_view dues_meant(std::string_view cell) {
  return word_meant(
      cell, {"monthly month 월 월납 월회비 매월",
             "yearly year annual annually 연 연납 연회비 년납 년회비", "none exempt 면제 없음"});
}

/// From `Q1`, `1분기` or `2026 Q1 average`: the year or 0, and the quarter.
std::optional<std::pair<int, int>> quarter_in(const Header& header) {
  const auto number =
      std::ranges::find_if(header.numbers, [](int each) { return each >= 1 && each <= 4; });
  const bool is_quarter = header.family.starts_with('q') || contains(header.family, "quarter") ||
                          contains(header.family, "분기");
  if (number == header.numbers.end() || !is_quarter ||
      !header.is(Idea::period, {Idea::average, Idea::base, Idea::year}))
    return std::nullopt;
  return std::pair(year_in(header.text).value_or(0), *number);
}

bool has_games(const Block& block) {
  return std::ranges::any_of(block.headers, [](const Header& h) {
    return h.is(Idea::game, {Idea::score}) && !h.numbers.empty();
  });
}

bool heads_roster(const Block& block, Layout& layout) {
  using enum Idea;
  if (!layout.has(Role::name)) {
    block.assign(layout, Role::surname, header_is(surname, {name}));
    const Columns names = block.free_columns(layout, header_is(name, {first}));
    for (const Column column : names) {
      if (block.headers[column].family == block.headers[names[0]].family)
        layout.roles[column] = Role::name;
    }
    if (const auto only = layout.column(Role::surname); only && names.empty())
      layout.roles[*only] = Role::name;
  }
  return layout.has(Role::name);
}

void refine_roster(const Block& block, Layout& layout) {
  using enum Idea;
  const auto is_role = [](const Cell& cell) { return !role_meant(cell.text).empty(); };
  block.assign_all(layout, Role::role, [&](const Header& h, Column c) {
    return h.is(role, {name}) && (fold(h.text) == "role" || block.share(c, is_role, 1) >= most);
  });
  block.assign_all(layout, Role::quarter,
                   [](const Header& h, Column) { return quarter_in(h).has_value(); });
  block.assign_all(layout, Role::team_division, [](const Header& h, Column) {
    return is_among(fold(h.text), "teamdivision team_division 팀디비전 팀부문");
  });
  block.assign_all(layout, Role::id, [](const Header& h, Column) {
    return is_among(fold(h.text), "id usbcid usbc# usbc memberid 회원번호");
  });
  block.assign_all(layout, Role::dues, [&](const Header& h, Column c) {
    return h.text == "dues" ||
           (is_among(h.family, "dues 회비 회비구분 납부방식") &&
            block.share(c, [](const Cell& cell) { return !dues_meant(cell.text).empty(); }) == 1);
  });
  block.assign_all(layout, Role::team, header_is(team, {name}));
  block.assign_all(layout, Role::entering,
                   [](const Header& h, Column) { return h.names(average) && h.names(base); });
  block.assign_all(layout, Role::entering, [](const Header& h, Column) {
    return h.names(average) && !h.names_any({handicap, difference, best});
  });
  block.assign_all(layout, Role::bonus, header_is(bonus, {handicap, score}));
  if (!layout.has(Role::bonus)) {
    block.assign_all(layout, Role::bonus, header_is(handicap, {base}));
    // An allowance is small. Larger numbers follow from the average, and would be added twice.
    const auto column = layout.column(Role::bonus);
    if (column && layout.has(Role::entering) && block.share_above(*column, 30) > 0.25)
      fail("ambiguous.bonus", block.choice_for(*column));
  }
  block.assign_all(layout, Role::group, header_among("group sex gender division 성별 그룹 부문"));
  // A club's own column of this kind may hold anything, and is then left out.
  block.assign_all(layout, Role::joined, [&](const Header& h, Column c) {
    const auto is_whole_date = [](const Cell& cell) {
      return read_cell_date(cell.text).certain().value_or(Date()).year > 0;
    };
    return h.text == "joined" ||
           (is_among(h.family, "joined joindate datejoined 가입 가입일 가입일자 입회일") &&
            block.share(c, is_whole_date) == 1);
  });
  if (!has_games(block)) block.assign_all(layout, Role::games, header_is(count, {sum}));
  if (layout.has(Role::games))
    block.assign_all(layout, Role::pins, [](const Header& h, Column) {
      return h.is_known() && h.names_only({score, sum, scratch, running});
    });
  if (!layout.has(Role::pins)) layout = layout.with(layout.columns(Role::games), Role::statistic);
  for (const Role field : {Role::team, Role::entering, Role::bonus, Role::pins, Role::games}) {
    std::vector<std::string> headers;
    for (const Column column : layout.columns(field)) headers.push_back(block.choice_for(column));
    if (headers.size() > layout.columns(Role::name).size())
      fail("ambiguous.roster_column", name_of(field), join(headers, ", "), headers.back());
  }
}

std::string value_of(const Cell& cell, Role role) {
  // Elsewhere, `none` is one of the words for a blank.
  if (role == Role::dues && !dues_meant(cell.text).empty())
    return std::string(dues_meant(cell.text));
  if (cell.kind == CellKind::blank || cell.text == "-") return {};
  if (role == Role::role && !role_meant(cell.text).empty())
    return std::string(role_meant(cell.text));
  if (cell.kind == CellKind::whole && role != Role::id) return std::to_string(cell.number);
  if (role == Role::entering && cell.kind == CellKind::decimal)
    return std::to_string(
        static_cast<int>(std::clamp(decimal_in(cell.text).value_or(0), -1e6, 1e6)));
  return std::string(unguarded(cell.text));
}

/// Where members stand side by side, each has the columns up to the next name.
ListRow entry_in(const ListBlock& list, const Row& row, const Columns& names, std::size_t which) {
  const Cell& name = row.at(names[which]);
  if (name.kind == CellKind::error)
    throw Failure(at_line(row.line, fault("bad_mark.error_cell", name.text)));
  ListRow entry{list.recognition.sheet, row.line, {}};
  const auto end =
      which + 1 < names.size() ? names[which + 1] : static_cast<Column>(list.layout.roles.size());
  for (Column column = which == 0 ? 0 : names[which]; column < end; ++column) {
    const Role role = list.layout.roles[column];
    if (const auto quarter =
            role == Role::quarter ? quarter_in(list.block.headers[column]) : std::nullopt)
      entry.quarters[*quarter] = value_of(row.at(column), Role::entering);
    if (role < Role::quarter) entry.cells[role] = value_of(row.at(column), role);
  }
  entry.cells[Role::name] =
      trim(std::string(unguarded(name.text)) + ' ' + entry.text(Role::surname));
  return entry;
}

/// An average with no name is kept, so that it is refused and not lost.
bool is_someones(const ListRow& entry, const Row& row) {
  const std::string name = entry.text(Role::name);
  if (name.empty()) return to_integer(entry.text(Role::entering)) > 0 && !is_summary(row);
  return label_in(name) != Label::certain &&
         !is_among(fold(name), "member guest substitute 회원 게스트");
}

std::vector<ListRow> entries_in(const std::vector<ListBlock>& lists, const Overrides& overrides,
                                const Listener& listener) {
  std::vector<ListRow> entries;
  for (const ListBlock& list : lists) {
    listener.recognised(list.recognition);
    const Columns names = list.layout.columns(Role::name);
    for (const Row& row : list.block.body) {
      if (const auto error = list.block.overflow(row, true);
          error && list.recognition.sheet.empty())
        throw Failure(at_line(row.line, *error));
      for (std::size_t which = 0; which < names.size(); ++which) {
        ListRow entry = entry_in(list, row, names, which);
        for (auto& [role, text] : entry.cells) text = overrides.spelt(text);
        if (is_someones(entry, row)) entries.push_back(std::move(entry));
      }
    }
  }
  return entries;
}

}  // namespace

std::optional<int> year_in(std::string_view text) {
  std::set<int> years;
  for (const int number : Header(text).numbers) {
    if (number >= 1990 && number < 2100) years.insert(number);
  }
  return years.size() == 1 ? std::optional(*years.begin()) : std::nullopt;
}

std::vector<ListRow> read_roster(ByteSource& file, const Overrides& overrides,
                                 const Listener& listener) {
  const std::vector roles{Role::name,   Role::team, Role::entering, Role::bonus,
                          Role::role,   Role::pins, Role::games,    Role::group,
                          Role::joined, Role::dues, Role::id,       Role::team_division};
  auto lists = list_blocks(file, {roles, heads_roster, refine_roster, true}, overrides, listener);
  const auto holds_scores = [](const ListBlock& list) { return has_games(list.block); };
  if (!std::ranges::all_of(lists, holds_scores)) std::erase_if(lists, holds_scores);
  std::vector<ListRow> entries = entries_in(lists, overrides, listener);
  std::erase_if(entries, [](const ListRow& entry) { return is_vacancy(entry.text(Role::name)); });
  if (entries.empty()) fail("unrecognised.roster");
  return entries;
}

std::vector<ListRow> read_entries(ByteSource& file, const Overrides& overrides,
                                  const Listener& listener) {
  const auto refine = [](const Block& block, Layout& layout) {
    block.assign_all(layout, Role::squad, header_among(squad_words));
    block.assign_all(layout, Role::division, header_among(division_words));
    block.assign_all(layout, Role::lanes, header_is(Idea::lane, {Idea::number}));
    refine_roster(block, layout);
    for (const Role unused : {Role::role, Role::pins, Role::games, Role::group, Role::joined,
                              Role::dues, Role::id, Role::team_division, Role::quarter})
      layout = layout.with(layout.columns(unused), Role::none);
  };
  const std::vector roles{Role::name,  Role::entering, Role::bonus, Role::division,
                          Role::squad, Role::team,     Role::lanes};
  const auto lists = list_blocks(file, {roles, heads_roster, refine, true}, overrides, listener);
  std::vector<ListRow> entries = entries_in(lists, overrides, listener);
  if (entries.empty()) fail("unrecognised.entries");
  return entries;
}

std::vector<ListRow> read_lineup(ByteSource& file, const Overrides& overrides,
                                 const Listener& listener) {
  const auto heads_lineup = [](const Block& block, Layout& layout) {
    using enum Idea;
    block.assign_all(layout, Role::team, header_is(team, {name}));
    block.assign_all(layout, Role::position, header_is(position, {number}));
    block.assign_all(layout, Role::lanes, header_is(lane, {number}));
    return heads_roster(block, layout) && layout.has(Role::team);
  };
  const std::vector roles{Role::name, Role::team, Role::position, Role::lanes};
  const auto lists = list_blocks(file, {roles, heads_lineup}, overrides, listener);
  std::vector<ListRow> entries = entries_in(lists, overrides, listener);
  if (entries.empty()) fail("unrecognised.lineup");
  for (std::string team; ListRow & entry : entries) {
    if (!entry.text(Role::team).empty()) team = entry.text(Role::team);
    entry.cells[Role::team] = team;
  }
  return entries;
}

}  // namespace scorebook::files
