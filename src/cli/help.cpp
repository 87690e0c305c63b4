#include "cli/help.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "lib/internal.hpp"

namespace scorebook::cli {
namespace {

constexpr std::array<std::string_view, 10> everyday{
    "bowling play",  "bowling score",     "bowling add", "bowling import", "bowling stats",
    "shootout play", "shootout possible", "coin",        "undo",           "serve"};

/// Its first word, or nothing for a command of one word.
std::string_view group_of(const Command& command) {
  return contains(command.name, " ") ? command.name.substr(0, command.name.find(' ')) : "";
}

/// Each group with its commands' last words.
std::vector<Definition> all_groups(const Messages& say) {
  std::vector<Definition> groups;
  for (const std::string_view group : {"bowling", "shootout", "league", "event", "player", ""}) {
    Lines words;
    for (const Command& command : commands()) {
      if (group_of(command) == group) words.emplace_back(split(command.name, " ").back());
    }
    groups.push_back({group.empty() ? say("help.others") : std::string(group), join(words, ", ")});
  }
  return groups;
}

void add_heading(Lines& lines, std::string_view title, const Style& style) {
  append(lines, {"", style.paint(Ink::bold, style.say(title))});
}

void add_section(Lines& lines, std::string_view title, const std::vector<Definition>& body,
                 const Style& style) {
  if (body.empty()) return;
  add_heading(lines, title, style);
  append(lines, draw_definitions(body, style));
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
      trim("scorebook " + std::string(command.name) + ' ' + command.shown_operands()));
}

std::vector<Definition> define(const acts::Fields& options, const Messages& say) {
  std::vector<Definition> definitions;
  for (const acts::Field& option : options) {
    std::string term = option.letter == 0 ? "--" : std::string{'-', option.letter} + ", --";
    term += option.name;
    if (!option.value_name.empty()) term.append(" ").append(option.value_name);
    definitions.push_back({term, say("option." + option.help, join(option.choices, ", "))});
  }
  return definitions;
}

Lines short_help(const Style& style) {
  const Messages& say = style.say;
  Lines lines;
  add_paragraph(lines, say("help.about"), style);
  add_section(lines, "help.examples",
              {{"scorebook bowling play Ann Ben", say("help.try_play")},
               {"scorebook bowling score X 7/ 9- X", say("help.try_score")},
               {"scorebook shootout play", say("help.try_shootout")},
               {"scorebook shootout possible 5-3", say("help.try_possible")},
               {"scorebook serve", say("help.try_serve")},
               {"scorebook --help", say("help.try_help")}},
              style);
  return lines;
}

Lines group_help(std::string_view group, const Style& style) {
  Lines lines;
  add_paragraph(lines, style.say("help.about"), style);
  std::vector<Definition> listed;
  for (const Command& command : commands()) {
    const bool is_listed =
        group.empty() ? std::ranges::count(everyday, command.name) > 0 : group_of(command) == group;
    if (is_listed) listed.push_back({std::string(command.name), style.say(command.key())});
  }
  add_section(lines, group.empty() ? "help.everyday" : "help.commands", listed, style);
  if (group.empty()) add_section(lines, "help.all", all_groups(style.say), style);
  add_section(lines, "help.common_options", define(common_options(), style.say), style);
  lines.emplace_back();
  add_paragraph(lines, style.say("help.more"), style);
  return lines;
}

Lines command_help(const Command& command, const Style& style) {
  const Messages& say = style.say;
  Lines lines{style.paint(Ink::bold, synopsis(command)), ""};
  add_paragraph(lines, say(command.key()), style);
  if (say.has(command.key() + ".more")) add_paragraph(lines, say(command.key() + ".more"), style);
  add_section(lines, "help.options", define(command.offered(), say), style);
  add_section(lines, "help.common_options", define(common_options(), say), style);
  if (!command.example.empty()) {
    add_heading(lines, "help.example", style);
    lines.push_back(fmt::format("  scorebook {} {}", command.name, command.example));
  }
  return lines;
}

}  // namespace scorebook::cli
