#include "show/documents/document.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/unicode.hpp"
#include "show/json/club.hpp"

namespace scorebook {
namespace {

Lines cells_of(const Record& row) {
  Lines cells;
  for (const Value& value : row) cells.push_back(printable(text_of(value)));
  return cells;
}

}  // namespace

Record& Table::add_row(std::string key, Record cells) {
  keys[rows.size()] = std::move(key);
  return rows.emplace_back(std::move(cells));
}

void Table::keep_only(std::string_view key) {
  std::vector<Record> all = std::exchange(rows, {});
  for (const auto& [place, own] : std::exchange(keys, {})) {
    if (own == key) add_row(own, std::move(all[place]));
  }
}

void Table::add_column(std::string heading, char align) {
  header.push_back(std::move(heading));
  alignment += align;
}

void Table::drop_column(std::size_t column) {
  const auto at = static_cast<std::ptrdiff_t>(column);
  header.erase(header.begin() + at);
  alignment.erase(column, 1);
  for (Record& row : rows) row.erase(row.begin() + at);
  if (headline > column) --*headline;
  if (gain > column) --*gain;
  for (std::vector<std::size_t>* columns : {&games, &minor}) {
    std::erase(*columns, column);
    for (std::size_t& each : *columns) each -= each > column ? 1 : 0;
  }
}

Value points_value(double points) {
  return points == std::floor(points) ? Value(static_cast<std::int64_t>(points)) : Value(points);
}

std::string points_text(double points) { return text_of(points_value(points)); }

Value blank_if_zero(std::int64_t number) { return number == 0 ? Value("") : Value(number); }

Value value_or_blank(std::optional<int> number) { return number ? Value(*number) : Value(""); }

std::string text_of(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  if (const auto* date = std::get_if<Date>(&value)) return to_text(*date);
  if (const auto* money = std::get_if<Money>(&value)) return money->text();
  const std::string number = fmt::format("{:.2f}", std::get<double>(value));
  return number.substr(0, number.size() - (number.ends_with('0') ? 1 : 0));
}

Json document_json(const Document& document) {
  const auto row_json = [](const Record& row) { return json_list(row, text_of); };
  const auto keys_json = [](const Table& table) {
    Json keys = Json::array();
    for (const auto& [place, key] : table.keys) keys[place] = key;
    return keys;
  };
  return {{"title", document.title},
          {"chat", join(chat_text(document), "\n")},
          {"tables", json_list(document.tables, [&](const Table& table) {
             return Json{{"title", table.title},
                         {"header", table.header},
                         {"alignment", table.alignment},
                         {"shape", name_in(Table::shape_names, table.shape)},
                         {"headline", or_null(table.headline)},
                         {"games", table.games},
                         {"minor", table.minor},
                         {"gain", or_null(table.gain)},
                         {"has_podium", table.has_podium},
                         {"trend", json_list(table.trend, scores_json)},
                         {"keeps_with_next", table.keeps_with_next},
                         {"rows", json_list(table.rows, row_json)},
                         {"keys", keys_json(table)},
                         {"notes", table.notes}};
           })}};
}

Lines draw_document(const Document& document, const Style& style) {
  Lines lines;
  add_paragraph(lines, document.title, style, Ink::bold);
  for (const Table& table : document.tables) {
    lines.emplace_back();
    add_paragraph(lines, table.title, style, Ink::cyan);
    std::vector<Lines> rows;
    std::ranges::transform(table.rows, std::back_inserter(rows), cells_of);
    if (!rows.empty())
      append(lines, table.header.empty()
                        ? draw_columns(rows, table.alignment)
                        : draw_table(cells_of({table.header.begin(), table.header.end()}), rows,
                                     table.alignment, style));
    for (const std::string& note : table.notes) add_paragraph(lines, note, style);
  }
  return lines;
}

Lines chat_text(const Document& document) {
  Lines lines{document.title};
  for (const Table& table : document.tables) {
    lines.emplace_back();
    if (!table.title.empty()) lines.push_back('[' + table.title + ']');
    append(lines, table.chat);
    for (const Record& row : table.chat.empty() ? table.rows : std::span<const Record>()) {
      Lines cells = cells_of(row);
      std::erase(cells, "");
      lines.push_back(join(cells, " / "));
    }
    append(lines, table.notes);
  }
  for (std::string& line : lines) line = printable(line);
  return lines;
}

std::string csv_of(const Table& table) {
  std::string text = std::string(csv_start) + csv_line({table.header.begin(), table.header.end()});
  for (const Record& row : table.rows) text += csv_line(row);
  return text;
}

std::string workbook_of(const Document& document, const Messages& say) {
  Worksheet sheet{say("league.worksheet"), {{document.title}}};
  const auto add_heading = [&](Record record) {
    sheet.headings.push_back(sheet.records.size());
    sheet.records.push_back(std::move(record));
  };
  for (const Table& table : document.tables) {
    sheet.records.emplace_back();
    if (!table.title.empty()) add_heading({table.title});
    if (!table.header.empty() && !table.rows.empty())
      add_heading({table.header.begin(), table.header.end()});
    sheet.records.insert(sheet.records.end(), table.rows.begin(), table.rows.end());
    for (const std::string& note : table.notes) sheet.records.push_back({note});
  }
  return workbook_of(std::vector{sheet});
}

}  // namespace scorebook
