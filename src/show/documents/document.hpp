// Tables under a title, and the four ways to hand them out.
#pragma once

#include <array>

#include "club/bowlers/stats.hpp"
#include "show/json/json.hpp"
#include "show/text/style.hpp"
#include "table/safe_file.hpp"
#include "table/spreadsheet.hpp"

namespace scorebook {

struct Table {
  /// How it stands on a printed page.
  enum class Shape : std::uint8_t { wide, half, quarter, form };

  static constexpr std::array<std::string_view, 4> shape_names{"wide", "half", "quarter", "form"};

  std::string title = {};
  Lines header = {};
  std::string alignment = {};  ///< An `l` or an `r` for each column.
  std::vector<Record> rows = {};
  Lines notes = {};
  /// The rows as short lines that need no alignment. Without these, a chat gets the cells in turn.
  Lines chat = {};
  Shape shape = Shape::wide;
  /// On paper, it stays on one page with the table after it.
  bool keeps_with_next = false;

  /// The column that it is ranked by, which a narrow page keeps in view.
  std::optional<std::size_t> headline = std::nullopt;

  std::vector<std::size_t> games = {};             ///< The columns of single games.
  std::vector<std::size_t> minor = {};             ///< Those that a phone leaves out of a ranking.
  std::optional<std::size_t> gain = std::nullopt;  ///< It is shown in colour, with its sign.
  bool has_podium = false;

  using Point = club::NightScores;
  std::vector<Point> trend = {};  ///< Drawn above the rows, where a chart can be.

  /// What some rows are about, by their places: a bowler's name, say. A page acts on it.
  std::map<std::size_t, std::string> keys = {};

  void add_column(std::string heading, char align = 'r');
  /// The other columns keep their roles.
  void drop_column(std::size_t column);
  Record& add_row(std::string key, Record cells);
  /// Leaves just the row with this key.
  void keep_only(std::string_view key);
};

struct Document {
  std::string title;
  std::vector<Table> tables = {};
  Readers readers = Readers::anyone;  ///< Of a file that holds it.
  bool is_form = false;               ///< People fill it in.
};

inline constexpr std::array<std::string_view, 4> document_formats{"text", "chat", "xlsx", "html"};
/// Those of a document that members are sent.
inline constexpr std::array<std::string_view, 5> posted_formats{"text", "chat", "xlsx", "html",
                                                                "link"};
/// Those of a document that is one plain table.
inline constexpr std::array<std::string_view, 5> list_formats{"text", "chat", "xlsx", "html",
                                                              "csv"};

/// A whole number where it is one.
Value points_value(double points);
std::string points_text(double points);
Value blank_if_zero(std::int64_t number);
Value value_or_blank(std::optional<int> number);
std::string text_of(const Value& value);

/// Each table's title, header, alignment, rows and notes, and the whole as text for a chat.
Json document_json(const Document& document);
Lines draw_document(const Document& document, const Style& style);
/// For a proportional font on a phone.
Lines chat_text(const Document& document);
std::string csv_of(const Table& table);
std::string workbook_of(const Document& document, const Messages& say);
/// One file that needs no other, and prints on A4 and on Letter.
std::string page_of(const Document& document, const Messages& say);

/// Documents under a heading. Where there are several, each opens at a tap.
struct Chapter {
  std::string heading;
  std::vector<Document> documents = {};
};
/// One file for a phone's screen, which needs no other and no script.
std::string site_of(std::string_view title, std::span<const Chapter> chapters, const Messages& say);

}  // namespace scorebook
