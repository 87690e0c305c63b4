#include "files/ledger.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling/attendance.hpp"
#include "files/sheets.hpp"

namespace scorebook::files {
namespace {

constexpr std::size_t most_flag_values = 3;

bool is_flag_value(std::string_view text) {
  return width(text) <= 2 || is_among(fold(text), "true false yes");
}

bool tells_of_absence(std::string_view note) {
  return std::ranges::any_of(split(note, " ,.-()"), [](std::string_view word) {
    return word.size() > 2 && marked_score(word);
  });
}

/// A table of averages, such as a roster or a season's summary, is explained by its headers.
bool heads_averages(const Block& block) {
  return block.columns(header_names({Idea::unknown})).empty() &&
         !block.columns(header_names({Idea::average})).empty();
}

}  // namespace

std::string text_of(const Row& row, char separator) {
  std::string line;
  for (const Cell& cell : row.cells) line.append(plain(cell.text)) += separator;
  if (!line.empty()) line.pop_back();
  return line;
}

void Findings::add(std::int64_t line, Finding finding) {
  finding.file = file;
  finding.sheet = sheet.name;
  finding.line = line;
  ++counts.findings;
  listener.finding(finding);
}

/// Digits that go on, as in a price, a date or a telephone number, are no game, unless each part of
/// them could be one.
bool Findings::may_hold_a_game(std::string_view text) const {
  const auto is_game = [&](std::string_view digits) {
    const int number = to_integer(digits).value_or(0);
    return number > 0 && 5 * number >= highest_game && number <= highest_game;
  };
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos;) {
    const std::string_view figure =
        text.substr(at, text.find_first_not_of("0123456789.,:-%", at) - at);
    std::vector<std::string_view> parts =
        split(figure.substr(figure.find(':') == 1 ? 2 : 0), ".,:-");
    if (all_digits(figure) && figure.size() == 9)
      parts = {figure.substr(0, 3), figure.substr(3, 3), figure.substr(6)};
    if (!parts.empty() && std::ranges::all_of(parts, is_game) && (at != 1 || text[0] != '-'))
      return true;
    at += figure.size();
  }
  return false;
}

bool Findings::may_hold_a_game(const Row& row) const {
  return std::ranges::any_of(row.cells,
                             [&](const Cell& cell) { return may_hold_a_game(cell.text); });
}

void Findings::leave_out(const Row& row, const std::string& reason, const Block* block) {
  constexpr std::size_t most_runs = 1000;
  LeftOut& rows = left_out.try_emplace(reason, LeftOut{file, sheet.name, reason}).first->second;
  ++rows.rows;
  last_left_out = row.line;
  if (!rows.lines.empty() && rows.lines.back().second + 1 == row.line) {
    rows.lines.back().second = row.line;
  } else if (rows.lines.size() < most_runs) {
    rows.lines.emplace_back(row.line, row.line);
  }
  if (is_among(reason, "total absent copy figures shared posted") || !may_hold_a_game(row)) return;
  if (block == nullptr || !block->has_header()) {
    const Error question = fault("unconfirmed.row", text_of(row));
    // Another table's rows are asked about by the first of them.
    const bool is_in_table = is_among(reason, "other_table no_scores above_header") &&
                             last_doubted > 0 && last_doubted >= rows.lines.back().first;
    const std::int64_t before = counts.doubts;
    is_in_table ? (void)is_new(row, question) : doubt(row, question);
    if (counts.doubts > before) last_doubted = row.line;
  } else if (!heads_averages(*block)) {
    doubt(block->header_row, fault("unconfirmed.table", text_of(block->header_row)));
  }
}

bool Findings::is_new(const Row& row, const Error& question) {
  if (is_trial) return false;
  const std::string key =
      question_key("row", question.reason + join(question.arguments, " ") + text_of(row));
  if (overrides.known.answers.contains(key) || !asked.insert(key).second) return false;
  listener.answer(key, "");
  return true;
}

void Findings::doubt(const Row& row, const Error& question, std::string_view column) {
  if (!is_new(row, question)) return;
  ++counts.doubts;
  listener.doubt({{file, sheet.name, row.line, std::string(column), question}});
}

ColumnLedger::ColumnLedger(const Block& block, const Layout& layout, Grade grade,
                           Findings& findings)
    : block_(block), layout_(layout), grade_(grade), findings_(findings) {
  if (grade == Grade::given || layout.is_lines || findings.highest_game == 0) return;
  for (Column column = 0; column < layout.roles.size(); ++column) {
    const Header& header = block.headers[column];
    const bool names_scores = header.names_only({Idea::score, Idea::sum, Idea::game, Idea::ball,
                                                 Idea::first, Idea::match}) &&
                              grade != Grade::proven;
    if (layout.is_free(column) || layout.roles[column] == Role::statistic)
      unused_.push_back({column, header.is_known() && !names_scores});
  }
}

void ColumnLedger::see(const Row& row) {
  constexpr std::size_t most_lines = 200;
  for (Unused& unused : unused_) {
    const Cell& cell = row.at(unused.column);
    if (!unused.is_known && unused.game.empty() && cell.kind == CellKind::whole &&
        findings_.may_hold_a_game(cell.text)) {
      unused.line_of_a_game = row.line;
      unused.game = cell.text;
    }
    if (cell.kind == CellKind::word && unused.absences.size() < most_lines &&
        tells_of_absence(cell.text))
      unused.absences.push_back(row.line);
    if (unused.lines_by_value.size() > most_flag_values) continue;
    std::vector<std::int64_t>& lines = unused.lines_by_value[cell.text];
    if (lines.size() < most_lines) lines.push_back(row.line);
  }
}

void ColumnLedger::ask(std::int64_t line, std::optional<Column> column, Error question,
                       std::vector<std::int64_t> lines) {
  has_doubts_ = true;
  if (!findings_.asked
           .insert(fmt::format("{} {} {}", question.reason, column.value_or(0),
                               text_of(block_.header_row)))
           .second)
    return;
  ++findings_.counts.doubts;
  findings_.listener.doubt({{findings_.file, findings_.sheet.name, line,
                             column ? block_.choice_for(*column) : "", std::move(question)},
                            std::move(lines)});
}

/// A flag may mark a score as a stand-in's. The rarer value is taken to be the mark.
void ColumnLedger::account_for(const Unused& unused) {
  if (!unused.game.empty())
    ask(unused.line_of_a_game, unused.column, fault("unconfirmed.column", unused.game));
  const auto& values = unused.lines_by_value;
  if (grade_ == Grade::proven && !layout_.has(Role::series)) return;
  const auto is_flag = [](const auto& value) { return is_flag_value(value.first); };
  if (!unused.absences.empty()) {
    ask(unused.absences.front(), unused.column, fault("unconfirmed.absence"), unused.absences);
    return;
  }
  if (values.size() < 2 || values.size() > most_flag_values || unused.is_known ||
      !std::ranges::all_of(values, is_flag))
    return;
  const auto& [mark, lines] =
      *std::ranges::min_element(values, {}, [](const auto& value) { return value.second.size(); });
  ask(lines.front(), unused.column, fault("unconfirmed.flag", mark), lines);
}

bool ColumnLedger::close() {
  if (grade_ == Grade::given || layout_.is_lines) return false;
  const std::int64_t line = block_.first_line();
  if (grade_ == Grade::guess) ask(line, std::nullopt, fault("unconfirmed.reading"));
  for (Column column = 0; column < layout_.roles.size(); ++column) {
    const Header& header = block_.headers[column];
    const Role role = layout_.roles[column];
    if (role == Role::name && header.names_only({Idea::unknown}) && !header.family.empty() &&
        !is_date(header.text))
      ask(line, column, fault("unconfirmed.names"));
    if (role == Role::handicapped && !layout_.has(Role::series) && header.names(Idea::sum) &&
        !header.names_any({Idea::handicap, Idea::with}))
      ask(line, column, fault("unconfirmed.sums"));
  }
  for (const Unused& unused : unused_) account_for(unused);
  return has_doubts_;
}

}  // namespace scorebook::files
