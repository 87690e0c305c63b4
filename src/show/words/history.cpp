#include "show/words/history.hpp"

#include <fmt/chrono.h>

#include "base/unicode.hpp"

namespace scorebook {

std::string rule_in_words(std::string_view rule, std::string_view value, const Messages& say) {
  std::string label = "web.rule." + std::string(rule);
  std::ranges::replace(label, '-', '_');
  if (rule == "ties" && value != "none") {
    Lines ties;
    for (const std::string_view name : split(value, ",")) {
      std::string key = "web.tie." + std::string(name);
      std::ranges::replace(key, '-', '_');
      ties.push_back(say(key));
    }
    return say(label) + ": " + join(ties, ", ");
  }
  if (rule == "fine-under" && value != "none") {
    Lines steps;
    for (const std::string_view step : split(value, "/"))
      steps.push_back(
          say("rule.fine_step", step.substr(0, step.find(':')), step.substr(step.find(':') + 1)));
    return say(label) + ": " + join(steps, ", ");
  }
  const std::string word = (rule == "rules" ? "web.rules." : "web.value.") + std::string(value);
  return say(label) + ": " + (say.has(word) ? say(word) : std::string(value));
}

Lines merge_notes(const club::PlayersMerged& merged, const Messages& say) {
  Lines lines;
  for (const auto& [key, dates] : {std::pair("players.repeated", &merged.repeated),
                                   std::pair("players.joined", &merged.joined)}) {
    Lines days;
    for (const Date date : *dates) days.push_back(to_text(date));
    if (!days.empty()) lines.push_back(say(key, join(days, ", ")));
  }
  return lines;
}

std::string summary_of(const book::Change& change, const Messages& say) {
  using Direction = book::Change::Direction;
  Lines arguments = change.summary.arguments;
  if (change.summary.kind == "league_set" && arguments.size() == 2) {
    // The book has them as `games=4, split=8,16`.
    Lines rules;
    for (const std::string_view rule : split(arguments[1], " ")) {
      const std::size_t equals = rule.find('=');
      rules.push_back(
          rule_in_words(rule.substr(0, equals), trim(rule.substr(equals + 1), ","), say));
    }
    arguments[1] = join(rules, "; ");
  }
  std::string what = say.format("change." + change.summary.kind, arguments);
  if (change.direction == Direction::done) return what;
  return say(change.direction == Direction::undone ? "history.undone" : "history.redone", what);
}

Json change_json(const book::Change& change, const Messages& say) {
  return {{"id", change.id},
          {"at", fmt::format("{:%FT%TZ}", fmt::gmtime(change.at))},
          {"summary", summary_of(change, say)},
          {"stands", change.stands}};
}

Json history_json(const std::vector<book::Change>& changes, const Messages& say) {
  Json list = Json::array();
  for (const book::Change& change : changes) list.push_back(change_json(change, say));
  return {{"changes", std::move(list)}};
}

Lines draw_history(const std::vector<book::Change>& changes, const Style& style) {
  constexpr int before_summary = 28;
  std::vector<Lines> rows;
  for (const book::Change& change : changes) {
    const std::string summary = summary_of(change, style.say);
    std::tm local{};
    ::localtime_r(&change.at, &local);
    Lines lead{printable(change.id), fmt::format("{:%F %R}", local)};
    for (const std::string& line :
         wrap(printable(change.stands ? summary : style.say("history.taken_back", summary)),
              std::max(style.columns - before_summary, 20))) {
      rows.push_back({std::exchange(lead[0], ""), std::exchange(lead[1], ""),
                      change.stands ? line : style.paint(Ink::dim, line)});
    }
  }
  return draw_table(style.say.list("history.columns"), rows, "lll", style);
}

}  // namespace scorebook
