#include "show/findings.hpp"

#include "lib/internal.hpp"

namespace scorebook {
namespace {

std::string place_of(const std::string& file, const std::string& sheet) {
  return sheet.empty() ? file : file + '[' + sheet + ']';
}

}  // namespace

Json finding_json(const files::Finding& finding, const Messages& say) {
  Json fixes = Json::array();
  for (const auto& [column, from, to] : finding.fixes) {
    fixes.push_back({{"column", text_or_null(column)}, {"from", from}, {"to", to}});
  }
  Json json{{"file", finding.file},
            {"sheet", text_or_null(finding.sheet)},
            {"line", finding.line},
            {"column", text_or_null(finding.column)}};
  json.update(error_json(finding.error, say)["error"]);
  json["recorded"] = or_null(finding.recorded);
  json["computed"] = or_null(finding.computed);
  json["fixes"] = std::move(fixes);
  return json;
}

std::string finding_line(const files::Finding& finding, const Messages& say) {
  return place_of(finding.file, finding.sheet) + ':' + std::to_string(finding.line) + ": " +
         (finding.column.empty() ? "" : finding.column + ": ") + say.describe(finding.error);
}

std::vector<std::string> fix_lines(const files::Finding& finding, const Messages& say) {
  constexpr std::size_t most_shown = 3;
  std::vector<std::string> lines;
  const auto shown = [&](const std::string& cell) {
    return cell.empty() ? say("check.blank") : '"' + cell + '"';
  };
  for (const auto& [column, from, to] : finding.fixes) {
    if (lines.size() == most_shown) break;
    lines.push_back(column.empty() ? say("check.fix_text", shown(from), shown(to))
                                   : say("check.fix", column, shown(from), shown(to)));
  }
  return lines;
}

std::string recognition_line(const files::Recognition& recognition, const Messages& say) {
  const std::string place = place_of(recognition.file, recognition.sheet);
  if (recognition.columns.empty()) return say("check.passed_over", place);
  std::vector<std::string> roles;
  roles.reserve(recognition.columns.size());
  for (const auto& [role, headers] : recognition.columns)
    roles.push_back(say("role." + role, headers));
  const std::string header = recognition.header_line > 0
                                 ? say("check.header", recognition.header_line)
                                 : say("check.no_header");
  return say("check.recognised", place, recognition.format, header, join(roles, "; "));
}

}  // namespace scorebook
