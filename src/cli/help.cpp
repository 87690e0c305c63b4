#include "cli/help.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "lib/internal.hpp"

namespace scorebook::cli {
namespace {

void add_section(Lines& lines, std::string_view title, const Lines& body, const Style& style) {
  if (body.empty()) return;
  lines.emplace_back();
  lines.push_back(style.paint(Ink::bold, style.say(title)));
  append(lines, body);
}

}  // namespace

Lines draw_definitions(const std::vector<Definition>& definitions, const Style& style) {
  constexpr int narrowest_meaning = 24;
  int term_width = 0;
  for (const Definition& definition : definitions) {
    term_width = std::max(term_width, width(definition.term));
  }
  const int room = std::max(style.columns - term_width - 4, narrowest_meaning);
  Lines lines;
  for (const auto& [term, meaning] : definitions) {
    std::string_view lead = term;
    for (const std::string& line : wrap(meaning, room)) {
      lines.push_back("  " + align_left(lead, term_width + 2) + line);
      lead = {};
    }
  }
  return lines;
}

std::string synopsis(const Command& command) {
  return std::string(
      trim("scorebook " + std::string(command.name) + ' ' + std::string(command.operands)));
}

std::vector<Definition> define(const std::vector<Option>& options, const Messages& say) {
  std::vector<Definition> definitions;
  for (const Option& option : options) {
    std::string term = option.letter == 0 ? "--" : std::string{'-', option.letter} + ", --";
    term += option.name;
    if (!option.value.empty()) term.append(" ").append(option.value);
    definitions.push_back({term, say(option.help, join(option.choices, ", "))});
  }
  return definitions;
}

Lines short_help(const Style& style) {
  const Messages& say = style.say;
  Lines lines;
  add_paragraph(lines, say("help.about"), style);
  add_section(lines, "help.examples",
              draw_definitions({{"scorebook bowling play Ann Ben", say("help.try_play")},
                                {"scorebook bowling score X 7/ 9- X", say("help.try_score")},
                                {"scorebook shootout play", say("help.try_shootout")},
                                {"scorebook shootout possible 5-3", say("help.try_possible")},
                                {"scorebook serve", say("help.try_serve")},
                                {"scorebook --help", say("help.try_help")}},
                               style),
              style);
  return lines;
}

Lines group_help(std::string_view group, const Style& style) {
  std::vector<Definition> listed;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(group)) continue;
    listed.push_back({std::string(command.name), style.say(command.key())});
  }
  Lines lines;
  add_paragraph(lines, style.say("help.about"), style);
  add_section(lines, "help.commands", draw_definitions(listed, style), style);
  add_section(lines, "help.common_options",
              draw_definitions(define(common_options(), style.say), style), style);
  lines.emplace_back();
  add_paragraph(lines, style.say("help.more"), style);
  return lines;
}

Lines command_help(const Command& command, const Style& style) {
  const Messages& say = style.say;
  Lines lines{style.paint(Ink::bold, synopsis(command)), ""};
  add_paragraph(lines, say(command.key()), style);
  if (say.has(command.key() + ".more")) add_paragraph(lines, say(command.key() + ".more"), style);
  add_section(lines, "help.options", draw_definitions(define(command.options, say), style), style);
  add_section(lines, "help.common_options", draw_definitions(define(common_options(), say), style),
              style);
  if (!command.example.empty()) {
    add_section(lines, "help.example",
                {"  scorebook " + std::string(command.name) + ' ' + std::string(command.example)},
                style);
  }
  return lines;
}

}  // namespace scorebook::cli
