#include "show/words/history.hpp"

#include <fmt/chrono.h>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook {
namespace {

/// The book has them as a sheet does: `182, a, i173`.
std::string scores_in_words(std::string_view scores, const Messages& say) {
  using enum Attendance;
  const auto in_words = [&](std::string_view score) {
    for (const Attendance how : {absent, vacant, injured}) {
      if (score.starts_with(letter_of(how)))
        return say(fmt::format("change.score_{}", letter_of(how)), score.substr(1));
    }
    return std::string(score);
  };
  return join(list_of(split(scores, ", "), in_words), ", ");
}

}  // namespace

std::string tie_in_words(std::string_view tie_break, const Messages& say) {
  return say("web.tie." + underscored(tie_break));
}

std::string rule_in_words(std::string_view rule, std::string_view value, const Messages& say) {
  Lines parts;
  if (rule == "ties" && value != "none") {
    for (const std::string_view name : split(value, ",")) parts.push_back(tie_in_words(name, say));
  } else if (rule == "fine-under" && value != "none") {
    for (const std::string_view step : split(value, "/"))
      parts.push_back(
          say("rule.fine_step", step.substr(0, step.find(':')), step.substr(step.find(':') + 1)));
  } else {
    const std::string word = (rule == "rules" ? "web.rules." : "web.value.") + std::string(value);
    parts.push_back(say.has(word) ? say(word) : std::string(value));
  }
  return say("web.rule." + underscored(rule)) + ": " + join(parts, ", ");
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
  if (is_among(change.summary.kind, "add correct")) {
    for (std::size_t i = 2; i < arguments.size(); ++i)
      arguments[i] = scores_in_words(arguments[i], say);
  }
  std::string what = say.format("change." + change.summary.kind, arguments);
  if (change.direction == Direction::done) return what;
  return say(change.direction == Direction::undone ? "history.undone" : "history.redone", what);
}

Json history_json(const std::vector<book::Change>& changes, const Messages& say) {
  const auto change_json = [&](const book::Change& change) {
    return Json{{"id", change.id},
                {"at", fmt::format("{:%FT%TZ}", fmt::gmtime(change.at))},
                {"summary", summary_of(change, say)},
                {"stands", change.stands}};
  };
  return {{"changes", json_list(changes, change_json)}};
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
