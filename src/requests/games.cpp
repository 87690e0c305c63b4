#include "requests/games.hpp"

#include "tournament/tournament.hpp"

#include "play/names.hpp"

#include <climits>
#include <utility>

#include "base/unicode.hpp"
#include "base/values.hpp"

namespace scorebook {
namespace {

std::optional<int> handicap_in(const Parameters& given) {
  return given.number("handicap", -max_handicap, max_handicap);
}

}  // namespace

bowling::Rules bowling_rules_in(const Parameters& given) {
  return must(bowling::Rules::named(given.value("rules").value_or("tenpin"),
                                    given.number("frames", 1, 10).value_or(10)));
}

shootout::Rules shootout_rules_in(const Parameters& given) {
  return must(shootout::Rules::named(given.value("rules").value_or("football"),
                                     given.number("rounds", 1, 1000)));
}

std::optional<int> week_in(const Parameters& given) {
  return given.number("week", 1, league::max_weeks);
}

std::optional<league::NightRef> night_in(const Parameters& given, std::optional<Date> date) {
  const auto week = week_in(given);
  return week || date ? std::optional(league::night_ref(date.value_or(Date()), week))
                      : std::nullopt;
}

club::HandicapChange handicap_change_in(const Parameters& given) {
  return {given.number("handicap-base", 0, max_handicap), given.number("handicap-percent", 0, 100)};
}

club::GameQuery game_query_in(const Parameters& given, std::string_view name) {
  const bowling::Rules rules = bowling_rules_in(given);
  if (rules.frames() != bowling::Rules().frames()) fail("usage.shortened");
  return {.rules = given.value("rules") ? std::optional(rules) : std::nullopt,
          .league = given.text("league"),
          .dates = given.dates(),
          .name = std::string(name),
          .last = given.number("last", 1, 1'000'000),
          .handicap = handicap_change_in(given)};
}

book::MatchFilter match_filter_in(const Parameters& given, int most) {
  return {given.text("player"),
          given.text("rules"),
          given.dates(),
          given.text("after"),
          given.number("limit", 1, most).value_or(50),
          given.has("over") ? std::optional(given.flag("over")) : std::nullopt};
}

std::optional<int> stage_in(const Parameters& given) {
  return given.number("stage", 1, tournament::max_stages);
}

club::GamesFor destination_in(const Parameters& given) {
  const auto rules = given.value("rules") || given.value("frames") ? std::optional(bowling_rules_in(given)) : std::nullopt;
  if (given.has("event")) {
    if (given.has("league") || given.has("week") || given.has("team") || given.has("handicap") ||
        given.has("position"))
      fail("usage.not_in_event");
    return {club::ForEvent{given.text("event"), stage_in(given).value_or(1), given.text("squad"), given.text("division")}, rules};
  }
  if (given.has("stage") || given.has("division") || given.has("squad"))
    fail("usage.needs", given.spelling("event"));
  const club::ForLeague to{given.text("league"), week_in(given), given.text("team")};
  if (to.league.empty() && (to.week || !to.team.empty() || given.value("league")))
    fail("usage.needs", given.spelling("league"));
  return to.league.empty() ? club::GamesFor{{}, rules} : club::GamesFor{to, rules};
}

club::TypedGames typed_games_in(const Parameters& given, std::string_view name,
                                std::span<const std::string> scores) {
  return {.to = destination_in(given),
          .name = std::string(name),
          .scores = {scores.begin(), scores.end()},
          .date = given.date("date"),
          .number = given.number("number", 1, 1000),
          .handicap = handicap_in(given),
          .position = given.number("position", 1, 100),
          .replaces = given.flag("replace")};
}

club::CellEdits cell_edits_in(const Parameters& given, std::span<const Parameters> cells) {
  club::CellEdits edits{destination_in(given), given.date("date")};
  for (const Parameters& cell : cells)
    edits.cells.push_back({.name = cell.proper_name("name"),
                           .group = cell.text("team"),
                           .position = cell.number("position", 1, 100),
                           .number = cell.needed_number("number", 1, 1000),
                           .score = tidy(cell.text("score")),
                           .handicap = handicap_in(cell),
                           .seen = cell.text("seen"),
                           .erases_balls = cell.flag("erase"),
                           .is_questioned = cell.flag("question")});
  return edits;
}

files::Overrides overrides_in(const Parameters& given) {
  files::Overrides overrides{.sheet = given.text("sheet"), .encoding = given.text("encoding")};
  for (const std::string& choice : given.values("column")) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string::npos || equals + 1 == choice.size())
      fail("usage.column", choice, given.spelling("column"));
    overrides.columns.emplace_back(fold(choice.substr(0, equals)), choice.substr(equals + 1));
  }
  for (const std::string& edit : given.values("edit")) {
    std::string_view rest = edit;
    const auto next = [&] {
      const std::size_t colon = rest.find(':');
      if (colon == std::string_view::npos) fail("usage.edit", edit);
      return std::exchange(rest, rest.substr(colon + 1)).substr(0, colon);
    };
    const int line = whole_number(next(), "edit", 1, INT_MAX);
    const auto column = static_cast<Column>(whole_number(next(), "edit", 0, max_columns - 1));
    const std::string sheet(next());
    overrides.edits.push_back({sheet, line, column, std::string(rest)});
  }
  for (const std::string& choice : given.values("read-as")) {
    const std::size_t equals = choice.rfind('=');
    if (equals == std::string::npos) fail("usage.read_as", choice, given.spelling("read-as"));
    overrides.spellings[choice.substr(0, equals)] = choice.substr(equals + 1);
  }
  return overrides;
}

club::ImportOptions import_options_in(const Parameters& given) {
  if (given.has("number") && !given.has("event")) fail("usage.needs", given.spelling("event"));
  return {.to = destination_in(given),
          .name = given.value("name") ? given.proper_name("name") : "",
          .date = given.date("date"),
          .date_order = given.date_order(),
          .overrides = overrides_in(given),
          .replaces = given.flag("replace"),
          .skips_bad = given.flag("skip-bad"),
          .is_dry_run = given.flag("dry-run"),
          .first_number = given.number("number", 1, 1000)};
}

Entry entry_in(const Parameters& given) {
  constexpr std::array<std::string_view, 12> acts{"balls",  "goal", "miss",     "saved",
                                                  "retake", "undo", "join",     "fix",
                                                  "up",     "name", "handicap", "squad"};
  const std::string act = given.text("act");
  const auto seat = [&] { return given.needed_number("seat", 0, max_players - 1); };
  const auto side = [&] { return given.needed_number("seat", 0, 1); };
  if (act == "out" && given.has("player")) return entry::Out{side(), given.text("player")};
  if (act == "out") return entry::Leave{seat()};
  if (act == "sent_off") return entry::Out{side(), given.text("player"), Incident::Kind::sent_off};
  if (act == "injured") return entry::Out{side(), given.text("player"), Incident::Kind::injured};
  if (act == "keeper")
    return entry::Keeper{side(), given.text("player"), given.proper_name("replacement")};
  at_field("act", [&] { return one_of(act, "act", acts); });
  if (act == "balls") return entry::Balls{given.text("balls")};
  if (act == "retake") return entry::Retake{};
  if (act == "undo") return entry::Undo{};
  if (act == "join") return entry::Join{given.proper_name("name"), handicap_in(given)};
  if (act == "fix")
    return entry::Fix{seat(), given.needed_number("frame", 1, 10),
                      join(given.values("balls"), " ")};
  if (act == "up") return entry::Call{seat()};
  if (act == "name") return entry::Name{seat(), given.proper_name("name")};
  if (act == "handicap") return entry::Handicap{seat(), handicap_in(given)};
  if (act == "squad")
    return entry::Squad{side(), players_listed(join(given.values("players"), ";"))};
  return entry::Kick{Incident::Kind(one_of(act, "act", incident_names)), given.text("taker"),
                     given.number("seat", 0, 1)};
}

}  // namespace scorebook
