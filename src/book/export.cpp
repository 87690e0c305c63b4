#include "book/export.hpp"

#include <xlsxwriter.h>

#include <cstdio>
#include <map>
#include <variant>

#include "book/stats.hpp"
#include "core/strings.hpp"
#include "table/byte_source.hpp"
#include "table/dates.hpp"
#include "text/failure.hpp"

namespace scorebook::book {
namespace {

using Value = std::variant<std::string, std::int64_t, Date>;
using Record = std::vector<Value>;

/// What a spreadsheet would take for a formula or a number, and the guard itself.
constexpr std::string_view needs_guard = "=+-@'0123456789";

Record header(std::string_view key, const Messages& say) {
  Record names;
  const std::string list = say(key);
  for (const std::string_view name : split(list, ",")) names.emplace_back(std::string(name));
  return names;
}

std::vector<Record> game_records(Pages& pages, const Messages& say) {
  std::map<std::int64_t, std::string> names;
  for (const Player& player : all_players(pages)) names[player.serial] = player.name;
  std::vector<Record> records{header("export.game_columns", say)};
  for_each_game(pages, {}, [&](const CountedGame& counted) {
    const Bowler& bowler = counted.bowler;
    records.push_back({read_date(counted.date).certain().value_or(Date{}), names[counted.player],
                       counted.number, std::string(bowler.game.rules().name()), write(bowler.game),
                       bowler.total(), bowler.handicap});
  });
  return records;
}

std::vector<Record> table_records(Pages& pages, const Messages& say) {
  std::vector<Record> records{header("export.table_columns", say)};
  for (const std::string_view name : bowling::Rules::names()) {
    const std::string rules(name);
    for (std::int64_t rank = 0;
         const BowlerStats& stats : club_table(pages, {rules}, handicap_rule(pages))) {
      records.push_back({rules, ++rank, stats.player.name, stats.games, stats.pins, stats.average(),
                         stats.handicap, stats.high_game,
                         stats.high_series ? Value(*stats.high_series) : Value("")});
    }
  }
  return records;
}

std::string csv_cell(const Value& value) {
  if (const auto* date = std::get_if<Date>(&value)) return to_text(*date);
  if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
  const auto& text = std::get<std::string>(value);
  std::string cell = !text.empty() && is_one_of(text.front(), needs_guard) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return text.find_first_of("\",;|\t") == std::string::npos ? cell : '"' + cell + '"';
}

/// Korean Excel takes a CSV for CP949 unless it begins with a byte order mark.
std::string as_csv(const std::vector<Record>& records) {
  std::string text = "\uFEFF";
  for (const Record& record : records) {
    for (const Value& value : record)
      text += csv_cell(value) + (&value == &record.back() ? "\r\n" : ",");
  }
  return text;
}

void add_sheet(lxw_workbook* workbook, const std::string& name, const std::vector<Record>& records,
               const std::vector<double>& widths) {
  if (records.size() > LXW_ROW_MAX) fail("too_large.sheet", LXW_ROW_MAX - 1);
  lxw_worksheet* sheet = workbook_add_worksheet(workbook, name.c_str());
  if (sheet == nullptr) fail("cannot_write.output", lxw_strerror(LXW_ERROR_CREATING_TMPFILE));
  lxw_format* heading = workbook_add_format(workbook);
  format_set_bold(heading);
  format_set_bottom(heading, LXW_BORDER_THIN);
  lxw_format* date_format = workbook_add_format(workbook);
  format_set_num_format(date_format, "yyyy-mm-dd");
  for (lxw_col_t column = 0; const double width : widths) {
    worksheet_set_column(sheet, column, column, width, nullptr);
    ++column;
  }
  worksheet_freeze_panes(sheet, 1, 0);
  worksheet_autofilter(sheet, 0, 0, static_cast<lxw_row_t>(records.size() - 1),
                       static_cast<lxw_col_t>(widths.size() - 1));
  for (lxw_row_t row = 0; row < records.size(); ++row) {
    for (lxw_col_t column = 0; const Value& value : records[row]) {
      if (const auto* date = std::get_if<Date>(&value)) {
        worksheet_write_number(sheet, row, column, serial_of(*date), date_format);
      } else if (const auto* number = std::get_if<std::int64_t>(&value)) {
        worksheet_write_number(sheet, row, column, static_cast<double>(*number), nullptr);
      } else {
        // A string cell is never a formula, so only the guard itself needs guarding.
        const auto& text = std::get<std::string>(value);
        worksheet_write_string(sheet, row, column,
                               ((text.starts_with('\'') ? "'" : "") + text).c_str(),
                               row == 0 ? heading : nullptr);
      }
      ++column;
    }
  }
}

std::string as_xlsx(Pages& pages, const Messages& say) {
  const std::vector<Record> games = game_records(pages, say);
  const std::vector<Record> table = table_records(pages, say);
  // libxlsxwriter writes only to a path, so it is given that of a file with no name.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  if (!file) fail("cannot_write.output", lxw_strerror(LXW_ERROR_CREATING_TMPFILE));
  const std::string path = "/dev/fd/" + std::to_string(fileno(file.get()));
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> workbook(workbook_new(path.c_str()),
                                                                  lxw_workbook_free);
  add_sheet(workbook.get(), say("export.games_sheet"), games, {12, 20, 9, 14, 44, 9, 12});
  add_sheet(workbook.get(), say("export.table_sheet"), table, {14, 9, 20, 10, 10, 12, 12, 14, 14});
  const lxw_error error = workbook_close(workbook.release());
  if (error != LXW_NO_ERROR) fail("cannot_write.output", lxw_strerror(error));
  return ByteSource(path).read_all(std::size_t{1} << 30, "too_large.workbook");
}

}  // namespace

std::string export_as(Pages& pages, std::string_view format, const Messages& say) {
  if (format == "json") return backup(pages);
  return format == "xlsx" ? as_xlsx(pages, say) : as_csv(game_records(pages, say));
}

std::string unguarded(std::string_view cell) {
  const bool guarded = cell.size() > 1 && cell.front() == '\'' && is_one_of(cell[1], needs_guard);
  return std::string(cell.substr(guarded ? 1 : 0));
}

}  // namespace scorebook::book
