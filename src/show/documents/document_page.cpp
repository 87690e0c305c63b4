// A document as HTML.
#include "show/documents/document.hpp"

namespace scorebook {
namespace {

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
    html += fmt::format("<{0}{1}>{2}</{0}>", tag, table.alignment[i] == 'l' ? " class=\"l\"" : "",
                        i < cells.size() ? escaped(text_of(cells[i])) : "");
  }
  return html + "</tr>\n";
}

std::string section_of(const Table& table) {
  std::string html = fmt::format("<section class=\"{}\">",
                                 Table::shape_names.at(static_cast<std::size_t>(table.shape)));
  if (!table.title.empty()) html += "<h2>" + escaped(table.title) + "</h2>";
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

}  // namespace

std::string page_of(const Document& document, const Messages& say) {
  std::string body;
  for (bool is_held = false; const Table& table : document.tables) {
    if (table.keeps_with_next && !is_held) body += "<div class=\"together\">";
    body += section_of(table);
    if (std::exchange(is_held, table.keeps_with_next) && !is_held) body += "</div>";
  }
  return fmt::format(R"html(<!doctype html>
<html lang="{0}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{1}</title><style>{2}</style></head>
<body><h1>{1}</h1><main>{3}</main></body></html>
)html",
                     say.language() == Language::korean ? "ko" : "en", escaped(document.title),
                     styles, body);
}

}  // namespace scorebook
