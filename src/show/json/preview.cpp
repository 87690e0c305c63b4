#include "show/json/preview.hpp"

#include <algorithm>

#include <ranges>
#include <set>

#include "files/sheets.hpp"
#include "show/words/findings.hpp"

namespace scorebook {
namespace {

class SheetPreview {
 public:
  SheetPreview(const Reading& reading, const files::Overrides& overrides, const std::string& sheet,
               const Messages& say)
      : overrides_(overrides), sheet_(sheet), say_(say) {
    for (const files::Doubt& doubt : reading.doubts) {
      if (doubt.sheet == sheet) wanted_.insert(doubt.line);
    }
    for (const files::Recognition& block : reading.blocks) {
      if (block.sheet == sheet) blocks_[block.first_line] = &block;
    }
    for (const files::LeftOut& rows : reading.left_out) {
      if (rows.sheet == sheet)
        left_out_.insert(left_out_.end(), rows.lines.begin(), rows.lines.end());
    }
    for (const files::Finding& finding : reading.findings) {
      if (finding.sheet == sheet) wanted_.insert(findings_.emplace(finding.line, &finding)->first);
    }
  }

  Json read(Sheet& sheet) {
    constexpr std::size_t most_rows = 60;
    Json rows = Json::array();
    const std::int64_t last_wanted = wanted_.empty() ? 0 : *wanted_.rbegin();
    bool is_cut = false;
    for (Row row; sheet.next(row);) {
      const bool is_wanted = rows.size() < most_rows || wanted_.contains(row.line);
      if (is_wanted) rows.push_back(row_json(row));
      is_cut = is_cut || !is_wanted;
      if (is_cut && row.line >= last_wanted) break;
    }
    return {{"name", sheet.name}, {"is_cut", is_cut}, {"rows", std::move(rows)}};
  }

 private:
  /// The column under `header` that holds `text`. A line of plain text has no headers.
  [[nodiscard]] std::optional<Column> column_of(const Row& row, const std::string& header,
                                                const std::string& text) const {
    const auto block = blocks_.upper_bound(row.line);
    if (block == blocks_.begin()) return std::nullopt;
    const files::Recognition& read = *std::prev(block)->second;
    std::optional<Column> found;
    for (Column column = 0; column < std::max<std::size_t>(row.width(), read.headers.size());
         ++column) {
      const bool is_under = header.empty()
                                ? !text.empty()
                                : column < read.headers.size() && read.headers[column] == header;
      if (is_under && row.text(column) == text) return column;
      if (is_under && !found && contains(row.text(column), text)) found = column;
    }
    return found;
  }

  [[nodiscard]] Json marked(const files::Finding& finding, const Row& row) const {
    constexpr std::size_t most_fixes = 4;
    Json fixes = Json::array();
    for (const files::Fix& fix : std::views::take(finding.fixes, most_fixes)) {
      const auto column = column_of(row, fix.column, fix.from);
      if (!column) continue;
      std::string text(row.text(column));
      fixes.push_back({{"label", fix_line(fix, say_)},
                       {"column", *column},
                       {"text", text.replace(text.rfind(fix.from), fix.from.size(), fix.to)}});
    }
    const bool fixes_it = !finding.fixes.empty() && finding.fixes[0].column == finding.column;
    return {
        {"message", say_.describe(finding.error)},
        {"column", or_null(column_of(row, finding.column, fixes_it ? finding.fixes[0].from : ""))},
        {"fixes", std::move(fixes)}};
  }

  [[nodiscard]] Json row_json(const Row& row) const {
    constexpr Column most_columns = 400;
    const auto holds_row = [&](const auto& run) {
      return run.first <= row.line && row.line <= run.second;
    };
    Json json{{"line", row.line},
              {"cells", Json::array()},
              {"left_out", std::ranges::any_of(left_out_, holds_row) ||
                               is_skipped(overrides_, sheet_, row.line)},
              {"findings", Json::array()}};
    for (Column column = 0; column < std::min(row.width(), most_columns); ++column)
      json["cells"].push_back(row.text(column));
    if (const auto block = blocks_.find(row.line); block != blocks_.end())
      json["roles"] =
          json_list(block->second->is_lines ? std::span<const files::Role>() : block->second->roles,
                    [](files::Role role) { return name_of(role); });
    for (auto [at, end] = findings_.equal_range(row.line); at != end; ++at)
      json["findings"].push_back(marked(*at->second, row));
    return json;
  }

  const files::Overrides& overrides_;
  const std::string& sheet_;
  const Messages& say_;
  std::set<std::int64_t> wanted_;
  std::map<std::int64_t, const files::Recognition*> blocks_;
  std::vector<std::pair<std::int64_t, std::int64_t>> left_out_;
  std::multimap<std::int64_t, const files::Finding*> findings_;
};

}  // namespace

Json preview_json(ByteSource& file, const files::Overrides& overrides, const Reading& reading,
                  const Messages& say) {
  Json sheets = Json::array();
  read_edited_sheets(file, overrides, {}, [&](Sheet& sheet) {
    sheets.push_back(SheetPreview(reading, overrides, sheet.name, say).read(sheet));
  });
  return sheets;
}

}  // namespace scorebook
