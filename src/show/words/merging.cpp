#include "show/words/merging.hpp"

#include "base/money.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "show/words/history.hpp"

namespace scorebook {
namespace {

using book::Subject;

std::string cell(const book::NamedRow& row, std::string_view column) {
  const auto found = row.find(column);
  return found == row.end() ? "" : found->second;
}

std::string amount_in(const book::NamedRow& row) {
  Money money;
  money.units = to_integer<Amount>(cell(row, "amount")).value_or(0);
  money.decimals = std::clamp(to_integer(cell(row, "decimals")).value_or(0), 0, 3);
  return money.text();
}

std::string term_in(const book::NamedRow& row, const Messages& say) {
  const std::string name = cell(row, "name");
  const std::string value = cell(row, is_among(name, "team champion") ? "team" : "value");
  if (contains(name, "/")) {
    const std::string rest = name.substr(name.find('/') + 1);
    const std::size_t slash = name.starts_with("kind/") ? rest.find('/') : std::string::npos;
    const bool is_rule = slash != std::string::npos && slash > 0;
    if (is_rule)
      return rest.substr(slash + 1) + ", " + rule_in_words(rest.substr(0, slash), value, say);
    return rest.substr(slash + 1) + ": " + (value.empty() ? say("merge.nothing") : value);
  }
  if (cell(row, "player").empty() && !is_among(name, "champion division withdrawn"))
    return rule_in_words(name, value, say);
  const std::string role = "web.member." + value;
  const std::string shown = name == "role" && say.has(role) ? say(role) : value;
  return say("merge.field." + name) + ": " + (value.empty() ? say("merge.nothing") : shown);
}

/// The words for one part of a row: a column, or what several come to.
std::string part_of(const book::NamedRow& row, std::string_view part, const Messages& say) {
  if (part == "term") return term_in(row, say);
  if (part == "money") return amount_in(row);
  const std::string value = cell(row, part);
  if (part == "kind" && say.has("item." + value)) return say("item." + value, "", "");
  if (part == "kind" && say.has("web.side." + value)) return say("web.side." + value);
  if (part == "attendance") return value == "0" ? "" : say("merge.attendance." + value);
  if (part == "half_points")
    return say("merge.part.points", fmt::format("{}", to_integer(value).value_or(0) / 2.0));
  const std::string pattern = "merge.part." + std::string(part);
  return !value.empty() && say.has(pattern) ? say(pattern, value) : value;
}

/// The parts that name the thing, and those that each of its rows has.
std::pair<std::string_view, std::string_view> parts_of(Subject subject) {
  using enum Subject;
  static const std::map<Subject, std::pair<std::string_view, std::string_view>> parts{
      {setting, {"name", "value"}},
      {address, {"", "address"}},
      {player, {"", "name handicap"}},
      {spelling, {"folded", "player"}},
      {team, {"league", "name"}},
      {season, {"league", "follows"}},
      {term, {"league player", "term since"}},
      {week, {"league week date", "home away lane"}},
      {ruling, {"league week team", "half_points reason"}},
      {postponement, {"league week team", "date"}},
      {lineup, {"league date week", "team player"}},
      {team_term, {"league team", "term"}},
      {side, {"league date week", "kind game fee prizes player"}},
      {ties, {"league", "ties"}},
      {stage, {"league", "kind games take"}},
      {entry, {"league player", "squad team division average bonus lane withdrawn_in"}},
      {pairs, {"league stage", "one other"}},
      {roll_off, {"league stage", "winner"}},
      {prizes, {"league division", "money"}},
      {match, {"league date", "player team number total balls handicap"}},
      {absence, {"league date", "player team number attendance"}},
      {amount, {"league date player team", "kind money note"}}};
  return parts.contains(subject) ? parts.at(subject) : std::pair("", "name");
}

std::string words_for(const book::NamedRow& row, std::string_view parts, const Messages& say) {
  Lines words;
  for (const std::string_view part : split(parts, " ")) words.push_back(part_of(row, part, say));
  std::erase(words, "");
  return join(words, ", ");
}

struct Sides {
  std::string about;
  std::string mine;
  std::string theirs;
};

Sides sides_of(const book::Difference& difference, const Messages& say) {
  const auto [naming, each] = parts_of(difference.subject);
  const auto name_of = [&, parts = naming](const std::vector<book::NamedRow>& rows) {
    return rows.empty() ? "" : words_for(rows[0], parts, say);
  };
  const std::string about = name_of(difference.mine.empty() ? difference.theirs : difference.mine);
  const bool has_moved = !difference.theirs.empty() && name_of(difference.theirs) != about;
  const auto side = [&, parts = each](std::vector<book::NamedRow> rows) {
    if (rows.empty())
      return say(difference.subject == Subject::league ? "merge.deleted" : "merge.nothing");
    if (difference.subject == Subject::term) rows.erase(rows.begin(), rows.end() - 1);
    Lines all;
    for (const book::NamedRow& row : rows) all.push_back(words_for(row, parts, say));
    return (has_moved ? name_of(rows) + ", " : "") + join(all, "; ");
  };
  const std::string subject =
      say("merge.subject." + std::string(book::name_of(difference.subject)));
  return {about.empty() || has_moved ? subject : subject + " (" + about + ')',
          side(difference.mine), side(difference.theirs)};
}

}  // namespace

Lines brought_in_words(const book::Merged& merged, const Messages& say) {
  constexpr std::size_t most_nights = 20;
  Lines lines;
  for (const auto& [where, counts] : merged.added) {
    if (lines.size() == most_nights) break;
    Lines place{where.first, where.second};
    std::erase(place, "");
    Lines things;
    for (const auto& [subject, count] : counts)
      things.push_back(say("merge.new." + std::string(book::name_of(subject)), count));
    lines.push_back(join(place, ", ") + (place.empty() ? "" : ": ") + join(things, ", "));
  }
  if (merged.added.size() > most_nights)
    lines.push_back(say("merge.more_nights", merged.added.size() - most_nights));
  for (const book::Difference& difference : merged.altered) {
    const auto [about, mine, theirs] = sides_of(difference, say);
    const bool is_removed = difference.theirs.empty();
    lines.push_back(difference.mine.empty()
                        ? fmt::format("{}: {}", about, theirs)
                        : say(is_removed ? "merge.removed" : "merge.altered", about, mine, theirs));
  }
  if (merged.all_altered > std::ssize(merged.altered))
    lines.push_back(say("merge.more_altered", merged.all_altered - std::ssize(merged.altered)));
  return lines;
}

Json conflict_json(const book::Difference& conflict, const Messages& say) {
  const auto [about, mine, theirs] = sides_of(conflict, say);
  return {{"id", conflict.id},
          {"about", about},
          {"mine", mine},
          {"theirs", theirs},
          {"may_keep_both", conflict.may_keep_both}};
}

Lines conflict_in_words(const book::Difference& conflict, const Messages& say) {
  const auto [about, mine, theirs] = sides_of(conflict, say);
  Lines lines{conflict.id + "  " + about, "  " + say("merge.mine", mine),
              "  " + say("merge.theirs", theirs)};
  if (conflict.may_keep_both) lines.push_back("  " + say("merge.both", conflict.id));
  return lines;
}

}  // namespace scorebook
