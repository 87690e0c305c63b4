// Documents as HTML. The end tags that HTML lets a table leave out are left out, to keep it small.
#include <algorithm>
#include <ranges>

#include "show/documents/document.hpp"

namespace scorebook {
namespace {

constexpr std::string_view site_styles = R"css(
:root { color-scheme: light dark; --page: #f4f1ea; --card: #fff; --line: #dcd6c8; --soft: #555e70; --accent: #b93a08; color: #1a2233 }
@media (prefers-color-scheme: dark) { :root { --page: #0e131b; --card: #182030; --line: #37445e; --soft: #aab4c6; --accent: #ffa552; color: #f2f4f8 } }
body { font: 15px/1.4 system-ui, sans-serif; background: var(--page); margin: 0 auto; padding: 12px; max-width: 52rem; word-break: keep-all }
h1 { font-size: 1.5em; margin: .2em 0 }
h2 { font-size: 1.05em; margin: .8em 0 .3em }
main > h2 { font-size: 1.2em; color: var(--accent); margin-top: 1.2em }
nav a { display: inline-block; padding: .7em 1em .7em 0; color: var(--accent); font-weight: 600 }
details { background: var(--card); border-radius: 12px; margin: 6px 0; padding: 0 10px }
summary { padding: .75em 0; font-weight: 600; cursor: pointer }
section { overflow-x: auto; padding-bottom: .6em }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .35em .4em; text-align: right; white-space: nowrap }
td { border-top: 1px solid var(--line) }
th, p { color: var(--soft); font-size: .85em; margin: .3em 0 }
.l { text-align: left }
td.l { position: sticky; left: 0; background: var(--card); font-weight: 600 }
svg { color: var(--accent) }
)css";

constexpr std::string_view styles = R"css(
@page { margin: 12mm }
body { font: 8.5pt/1.25 system-ui, sans-serif; color: #000; background: #fff; margin: 0 auto; max-width: 190mm }
@media screen { body { padding: 1em } section { overflow-x: auto } }
h1 { font-size: 15pt; margin: 0; border-bottom: 2px solid }
h2 { font-size: 10.5pt; margin: 0 0 .2em; break-after: avoid }
p { margin: .2em 0; font-size: 8.5pt }
main { margin: 0 -2mm }
section { box-sizing: border-box; padding: 3mm 2mm 0; break-inside: avoid }
.half, .quarter { display: inline-block; vertical-align: top; width: 50%; font-size: 7pt }
.quarter { width: 25% }
.quarter h2 { font-size: 8.5pt }
@media screen and (max-width: 40em) { .half { width: 100% } .quarter { width: 50% } }
.together { break-inside: avoid }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .1em .35em; text-align: right; white-space: nowrap; border-bottom: .5pt solid #bbb }
th { border-color: #000; vertical-align: bottom }
.l { text-align: left; white-space: normal; overflow-wrap: break-word; word-break: keep-all }
tr { break-inside: avoid }
.half th, .half td { padding-inline: .2em; font-weight: normal }
.half :is(th, td):last-child { white-space: normal }
.form td { border: .5pt solid #000; height: 6mm; width: 11% }
.form td.l { width: auto }
)css";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text)
    html += is_one_of(c, "&<>\"") ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  return html;
}

std::string row_of(const Table& table, const Record& cells, std::string_view tag) {
  std::string html = "<tr>";
  for (std::size_t i = 0; i < table.alignment.size(); ++i) {
    html += fmt::format("<{}{}>{}", tag, table.alignment[i] == 'l' ? " class=l" : "",
                        i < cells.size() ? escaped(text_of(cells[i])) : "");
  }
  return html + '\n';
}

/// Each night's average, with the highest and the lowest beside it.
std::string chart_of(std::span<const Table::Point> trend) {
  constexpr int height = 80;
  constexpr int width = 300;
  if (trend.size() < 2) return {};
  const auto [low, high] =
      std::ranges::minmax(trend | std::views::transform(&Table::Point::average));
  std::string points;
  for (int place = 0; const Table::Point& night : trend)
    points += fmt::format("{},{} ", std::ptrdiff_t{width} * place++ / (std::ssize(trend) - 1),
                          height * (high - night.average()) / std::max(high - low, 1));
  return fmt::format(
      R"(<svg viewBox="-30 -8 336 96" width="100%" height="130" font-size="11" fill="currentColor" aria-hidden="true">)"
      R"(<text x="-30" y="4">{}</text><text x="-30" y="84">{}</text>)"
      R"(<polyline fill="none" stroke="currentColor" stroke-width="2" points="{}"/></svg>)",
      high, low, points);
}

std::string section_of(const Table& table) {
  std::string html =
      fmt::format("<section class=\"{}\">", name_in(Table::shape_names, table.shape));
  if (!table.title.empty()) html += "<h2>" + escaped(table.title) + "</h2>";
  html += chart_of(table.trend);
  if (!table.rows.empty()) {
    html += "<table>";
    if (!table.header.empty())
      html +=
          "<thead>" + row_of(table, {table.header.begin(), table.header.end()}, "th") + "</thead>";
    for (const Record& row : table.rows) html += row_of(table, row, "td");
    html += "</table>";
  }
  for (const std::string& note : table.notes) html += "<p>" + escaped(note) + "</p>";
  return html + "</section>";
}

std::string html_of(std::string_view title, std::string_view style, std::string_view body,
                    const Messages& say) {
  return fmt::format(R"html(<!doctype html>
<html lang="{0}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{1}</title><style>{2}</style></head>
<body><h1>{1}</h1><main>{3}</main></body></html>
)html",
                     say.language() == Language::korean ? "ko" : "en", escaped(title), style, body);
}

}  // namespace

std::string site_of(std::string_view title, std::span<const Chapter> chapters,
                    const Messages& say) {
  std::string links;
  std::string body;
  for (int number = 0; const auto& [heading, documents] : chapters) {
    if (documents.empty()) continue;
    links += fmt::format(R"(<a href="#c{}">{}</a>)", ++number, escaped(heading));
    body += fmt::format(R"(<h2 id="c{}">{}</h2>)", number, escaped(heading));
    for (const Document& document : documents) {
      body += fmt::format("<details{}><summary>{}</summary>", number == 1 ? " open" : "",
                          escaped(document.title));
      for (const Table& table : document.tables) body += section_of(table);
      body += "</details>\n";
    }
  }
  return html_of(title, site_styles, "<nav>" + links + "</nav>" + body, say);
}

std::string page_of(const Document& document, const Messages& say) {
  std::string body;
  for (bool is_held = false; const Table& table : document.tables) {
    if (table.keeps_with_next && !is_held) body += "<div class=\"together\">";
    body += section_of(table);
    if (std::exchange(is_held, table.keeps_with_next) && !is_held) body += "</div>";
  }
  return html_of(document.title, styles, body, say);
}

}  // namespace scorebook
