#include "show/words/findings.hpp"

#include <algorithm>
#include <ranges>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "show/words/league.hpp"

namespace scorebook {
namespace {

/// `a, b`, or `a ... z` when there are many.
std::string listed(const std::vector<std::string>& items) {
  constexpr std::size_t most_listed = 6;
  return items.size() > most_listed ? items.front() + " ... " + items.back() : join(items, ", ");
}

/// As a shell would take it.
std::string shell_word(const std::string& text) {
  if (text.find_first_of(" \t\n'\"\\$`()[]{}<>|&;*?!~") == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + '\'';
}

/// Those of the roles that are used, or of those that are left out.
std::string roles_in_words(const files::Recognition& recognition, bool are_used,
                           const Messages& say) {
  Lines parts;
  for (const auto& [role, headers] : recognition.columns) {
    if ((role < files::Role::ignore) == are_used)
      parts.push_back(say("role." + std::string(name_of(role)), listed(headers)));
  }
  return join(parts, "; ");
}

std::string doubt_in_words(const files::Doubt& doubt, const Messages& say) {
  constexpr int longest = 120;
  Lines arguments;
  for (const std::string& argument : doubt.error.arguments)
    arguments.push_back(shorten(printable(argument), longest, "..."));
  return say.format(doubt.error.reason, arguments);
}

/// Where a finding or a doubt is, as the start of its line.
std::string location_of(const auto& remark) {
  return fmt::format("{}:{}: {}", files::place_of(remark.file, remark.sheet), remark.line,
                     remark.column.empty() ? "" : remark.column + ": ");
}

}  // namespace

Json finding_json(const files::Finding& finding, const Messages& say) {
  const auto fix_json = [](const files::Fix& fix) {
    return Json{{"column", text_or_null(fix.column)}, {"from", fix.from}, {"to", fix.to}};
  };
  Json json{{"file", finding.file},
            {"sheet", text_or_null(finding.sheet)},
            {"line", finding.line},
            {"column", text_or_null(finding.column)}};
  extend(json, error_json(finding.error, say)["error"]);
  json["recorded"] = or_null(finding.recorded);
  json["computed"] = or_null(finding.computed);
  json["fixes"] = json_list(finding.fixes, fix_json);
  return json;
}

std::string finding_line(const files::Finding& finding, const Messages& say) {
  return location_of(finding) + say.describe(finding.error);
}

Json doubt_json(const files::Doubt& doubt, const Messages& say) {
  return {{"file", doubt.file},
          {"sheet", text_or_null(doubt.sheet)},
          {"line", doubt.line},
          {"column", text_or_null(doubt.column)},
          {"about", doubt.error.reason.substr(doubt.error.reason.find('.') + 1)},
          {"values", doubt.error.arguments},
          {"lines", doubt.lines},
          {"message", doubt_in_words(doubt, say)}};
}

std::string doubt_line(const files::Doubt& doubt, const Messages& say) {
  return location_of(doubt) + doubt_in_words(doubt, say);
}

std::string left_out_columns_line(const files::Recognition& recognition, const Messages& say) {
  const std::string left_out = roles_in_words(recognition, false, say);
  return left_out.empty() ? "" : say("check.columns_left_out", left_out);
}

std::string fix_line(const files::Fix& fix, const Messages& say) {
  const auto shown = [&](const std::string& cell) {
    return cell.empty() ? say("check.blank") : '"' + cell + '"';
  };
  return fix.column.empty() ? say("check.fix_text", shown(fix.from), shown(fix.to))
                            : say("check.fix", fix.column, shown(fix.from), shown(fix.to));
}

std::vector<std::string> fix_lines(const files::Finding& finding, const Messages& say) {
  constexpr std::size_t most_shown = 3;
  std::vector<std::string> lines;
  for (const files::Fix& fix : std::views::take(finding.fixes, most_shown))
    lines.push_back(fix_line(fix, say));
  return lines;
}

Json recognition_json(const files::Recognition& recognition) {
  Json used = Json::object();
  Json left_out = Json::object();
  for (const auto& [role, headers] : recognition.columns)
    (role < files::Role::ignore ? used : left_out)[std::string(name_of(role))] = headers;
  return {{"file", recognition.file},
          {"sheet", text_or_null(recognition.sheet)},
          {"header_line", recognition.header_line > 0 ? Json(recognition.header_line) : Json()},
          {"grade", std::array{"guess", "named", "proven", "given"}.at(
                        static_cast<std::size_t>(recognition.grade))},
          {"columns", used},
          {"left_out", left_out},
          {"dates", recognition.dates}};
}

std::string recognition_line(const files::Recognition& recognition, const Messages& say,
                             const files::Recognition* before) {
  const bool is_same =
      before != nullptr && before->columns == recognition.columns && !recognition.is_lines;
  Lines used{is_same ? say("role.same") : roles_in_words(recognition, true, say)};
  if (recognition.is_lines) used = {say("role.lines")};
  const std::string left_out = is_same ? "" : left_out_columns_line(recognition, say);
  if (!recognition.dates.empty()) used.push_back(say("role.title_date", listed(recognition.dates)));
  const std::string header = recognition.header_line > 0
                                 ? say("check.header", recognition.header_line)
                                 : say("check.no_header");
  return say("check.recognised", files::place_of(recognition.file, recognition.sheet),
             recognition.format, header, join(used, "; ")) +
         (left_out.empty() ? "" : ' ' + left_out);
}

Json left_out_json(const files::LeftOut& rows, const Messages& say) {
  return {{"file", rows.file},     {"sheet", text_or_null(rows.sheet)},
          {"reason", rows.reason}, {"rows", rows.rows},
          {"lines", rows.lines},   {"message", left_out_line(rows, say)}};
}

std::string left_out_line(const files::LeftOut& rows, const Messages& say) {
  const std::string place = files::place_of(rows.file, rows.sheet);
  const std::string why = say("left_out." + rows.reason);
  if (rows.rows == 0) return say("check.sheet_left_out", place, why);
  std::vector<std::string> runs;
  std::int64_t shown = 0;
  constexpr std::size_t most_runs = 10;
  for (const auto& [first, last] : std::views::take(rows.lines, most_runs)) {
    runs.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    shown += last - first + 1;
  }
  if (shown < rows.rows) runs.emplace_back("...");
  return say("check.rows_left_out", place, rows.rows, join(runs, ", "), why);
}

Json candidates_json(const files::Question& question) {
  return json_list(question.candidates, [](const files::Question::Candidate& candidate) {
    const auto spelt = [](const auto& choice) { return choice.first + '=' + choice.second; };
    return Json{{"column", json_list(candidate.columns, spelt)}, {"rows", candidate.rows}};
  });
}

Lines draw_candidates(const files::Question& question, const Style& style) {
  constexpr std::size_t most_columns = 12;
  Lines lines;
  for (int number = 1; const auto& [columns, rows] : question.candidates) {
    std::string options;
    for (const auto& [role, header] : columns)
      options += " --column " + shell_word(fmt::format("{}={}", role, header));
    lines.push_back(style.paint(Ink::bold, fmt::format("{}.{}", number++, printable(options))));
    std::vector<Lines> shown;
    for (const Lines& row : rows) {
      shown.push_back({" "});
      for (const std::string& cell : std::views::take(row, most_columns))
        shown.back().push_back(shorten(printable(cell), 24, style.ellipsis()));
    }
    append(lines, rows.empty() ? Lines{"   " + style.say("check.leave_out")}
                               : draw_columns(shown, std::string(most_columns + 1, 'l')));
  }
  return lines;
}

Json candidates_json(const EncodingQuestion& question) {
  return json_list(question.candidates, [](const EncodingQuestion::Candidate& candidate) {
    return Json{{"encoding", candidate.encoding}, {"lines", candidate.lines}};
  });
}

Lines draw_candidates(const EncodingQuestion& question, const Style& style) {
  Lines lines;
  for (int number = 1; const auto& [encoding, texts] : question.candidates) {
    lines.push_back(style.paint(Ink::bold, fmt::format("{}. --encoding {} ({})", number++, encoding,
                                                       style.say("encoding." + encoding))));
    for (const std::string& text : texts)
      lines.push_back("   " + shorten(printable(text), style.columns - 4, style.ellipsis()));
  }
  return lines;
}

Lines draw_series(const club::Imported& imported, const Style& style) {
  constexpr std::size_t most_rows = 30;
  std::vector<Lines> rows;
  for (const auto& [date, name, is_newcomer, scores] : imported.series) {
    if (rows.size() > most_rows) break;
    rows.push_back(rows.size() == most_rows
                       ? Lines{"..."}
                       : Lines{to_text(date),
                               is_newcomer ? style.say("import.new_name", name) : name,
                               join(scores, " ")});
  }
  return rows.empty() ? Lines()
                      : draw_table(style.say.list("import.series_columns"), rows, "lll", style);
}

Lines question_notes(std::span<const Error> questions, const Messages& say) {
  return list_of(questions, [&](const Error& question) {
    return say.format(question.reason, question.arguments);
  });
}

Lines import_notes(const club::Imported& imported, const Messages& say) {
  Lines lines = slip_notes(imported.newcomers, say);
  for (const club::LeagueNews& news : imported.leagues) append(lines, news_notes(news, say));
  return lines;
}

Lines draw_import(const club::Imported& imported, const Style& style) {
  constexpr std::size_t most_rows = 60;
  const Messages& say = style.say;
  std::vector<Lines> rows;
  rows.reserve(imported.by_date.size());
  for (const auto& [date, counts] : imported.by_date) {
    rows.push_back({to_text(date), std::to_string(counts.added), std::to_string(counts.replaced),
                    std::to_string(counts.already_there)});
  }
  if (rows.size() > most_rows)
    *rows.erase(rows.begin() + (most_rows / 2), rows.end() - (most_rows / 2)) = {"..."};
  Lines lines =
      rows.empty() ? Lines() : draw_table(say.list("import.night_columns"), rows, "lrrr", style);
  const auto names = list_of(imported.newcomers, &club::Newcomer::name);
  if (!names.empty())
    add_paragraph(lines, say("import.newcomers", names.size(), join(names, ", ")), style);
  add_paragraph(lines, join(slip_notes(imported.newcomers, say), "\n"), style, Ink::yellow);
  add_paragraph(lines, join(question_notes(imported.questions, say), "\n"), style, Ink::yellow);
  for (const club::LeagueNews& news : imported.leagues) append(lines, draw_news(news, style));
  return lines;
}

}  // namespace scorebook
