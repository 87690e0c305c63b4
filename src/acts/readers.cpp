#include "acts/readers.hpp"

#include <climits>

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "show/words/league.hpp"
#include "tournament/tournament.hpp"

namespace scorebook::acts {

Fields bowling_fields() {
  return {choice("rules", bowling::Rules::names(), "bowling_rules"), number("frames", 1, 10)};
}

bowling::Rules bowling_rules_in(const Given& given) {
  return must(bowling::Rules::named(given.value("rules").value_or("tenpin"),
                                    given.number("frames").value_or(10)));
}

Fields shootout_fields() {
  return {choice("rules", shootout::Rules::names(), "shootout_rules"), number("rounds", 1, 1000)};
}

shootout::Rules shootout_rules_in(const Given& given) {
  return must(
      shootout::Rules::named(given.value("rules").value_or("football"), given.number("rounds")));
}

Fields verdict_fields() {
  return shootout_fields() + Fields{choice("first", opener_names, {}, "SIDE")};
}

ScoreVerdict verdict_in(const Given& given) {
  constexpr std::int64_t most_goals = 1'000'000'000'000'000;
  const shootout::Rules rules = shootout_rules_in(given);
  const auto score = parse_final_score(given.text("score"));
  if (!score) fail("usage.final_score", given.text("score"));
  if (std::max(score->left, score->right) > most_goals) fail("too_large.goals", most_goals);
  const Opener usual = rule_set(rules).opener_first ? Opener::left : Opener::either;
  return judge_score(rules, *score, given.choice<Opener>("first").value_or(usual));
}

Fields clue_fields() { return {text("totals", {}, "LIST"), number("total", 0, largest_total)}; }

bowling::Clues clues_in(const Given& given) {
  bowling::Clues clues{.total = given.number("total")};
  const std::string totals = Glyphs(given.text("totals")).plain;
  for (const std::string_view item : split(totals, " ,|;\n")) {
    // Some sheets, like the olympiad's, write -1 for a total that cannot be read.
    const bool unreadable = item.find_first_not_of('?') == std::string_view::npos || item == "-1";
    clues.running.push_back(
        unreadable ? std::nullopt
                   : std::optional(whole_number(item, given.spelling("totals"), 0, largest_total)));
  }
  return clues;
}

Fields range_fields() { return {date("from"), date("to")}; }

Fields handicap_fields() {
  return {number("handicap-base", 0, max_handicap), number("handicap-percent", 0, 100)};
}

club::HandicapChange handicap_change_in(const Given& given) {
  return {given.number("handicap-base"), given.number("handicap-percent")};
}

Fields games_fields() {
  return bowling_fields() + range_fields() + Fields{text("league", "only_league")};
}

club::GameQuery game_query_in(const Given& given) {
  const bowling::Rules rules = bowling_rules_in(given);
  if (rules.frames() != bowling::Rules().frames()) fail("usage.shortened");
  return {.rules = given.has("rules") ? std::optional(rules) : std::nullopt,
          .league = given.text("league"),
          .dates = given.dates(),
          .name = given.text("name"),
          .last = given.number("last"),
          .handicap = handicap_change_in(given)};
}

Fields match_filter_fields(int most) {
  std::vector<std::string_view> every_rule_set = bowling::Rules::names();
  std::ranges::copy(shootout::Rules::names(), std::back_inserter(every_rule_set));
  return Fields{text("player"), choice("rules", every_rule_set, "only_rules"),
                date("date", "only_date")} +
         range_fields() +
         Fields{number("limit", 1, most, "matches_limit"), text("after", {}, "CURSOR"),
                flag("over").unlisted(), flag("live").unlisted()};
}

book::MatchFilter match_filter_in(const Given& given) {
  return {given.text("player"),
          given.text("rules"),
          given.dates(),
          given.text("after"),
          given.number("limit").value_or(50),
          given.has("over") ? std::optional(given.flag("over")) : std::nullopt,
          given.flag("live")};
}

Field week_field(std::string_view help) { return number("week", 1, league::max_weeks, help); }

Field stage_field(std::string_view help) {
  return number("stage", 1, tournament::max_stages, help);
}

Field handicap_field(std::string_view help) {
  return number("handicap", -max_handicap, max_handicap, help);
}

std::optional<league::NightRef> night_in(const Given& given) {
  if (!given.has("week") && !given.has("date")) return std::nullopt;
  return league::night_ref(given.date("date").value_or(Date()), given.number("week"));
}

Fields period_fields() {
  return range_fields() + Fields{week_field("up_to_week"), number("part", 1, league::max_weeks),
                                 text("kind", "only_kind"), text("division", "team_division")};
}

club::PeriodQuery period_in(const Given& given) {
  return {given.dates(), given.number("week"), given.number("part"), given.value("kind"),
          given.value("division")};
}

Fields destination_fields() {
  return bowling_fields() +
         Fields{text("league"),       week_field("week"), text("team").many(),       text("event"),
                stage_field("stage"), text("squad"),      text("kind", "night_kind")};
}

club::GamesFor destination_in(const Given& given) {
  const auto any_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return given.has(name); });
  };
  club::GamesFor to;
  if (any_of({"rules", "frames"})) to.rules = bowling_rules_in(given);
  if (given.has("event")) {
    if (any_of({"league", "week", "team", "handicap", "position", "kind"}))
      fail("usage.not_in_event");
    to.where = club::ForEvent{given.text("event"), given.number("stage").value_or(1),
                              given.text("squad"), given.text("division")};
  } else if (any_of({"stage", "division", "squad"})) {
    given.need("event");
  } else if (!given.text("league").empty()) {
    to.where = club::ForLeague{given.text("league"), given.number("week"), given.text("team"),
                               given.value("kind")};
  } else if (any_of({"league", "week", "team", "kind"})) {
    fail("usage.needs", given.spelling("league"));
  }
  return to;
}

Fields file_fields() {
  return {text("column", {}, "ROLE=HEADER").many(),
          text("sheet"),
          text("encoding"),
          text("leave-out", {}, "LINES").many(),
          text("read-as", {}, "NAME=NAME").many(),
          text("edit").many().unlisted()};
}

files::Overrides overrides_in(const Given& given) {
  files::Overrides overrides{.sheet = given.text("sheet"), .encoding = given.text("encoding")};
  for (const std::string& choice : given.values("column")) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string::npos || equals + 1 == choice.size())
      fail("usage.column", choice, given.spelling("column"));
    overrides.columns.emplace_back(fold(choice.substr(0, equals)), choice.substr(equals + 1));
  }
  for (const std::string& choice : given.values("leave-out")) {
    const std::size_t colon = choice.rfind(':') + 1;
    const auto line = [&](std::string_view text) {
      return whole_number(text, given.spelling("leave-out"), 1, INT_MAX);
    };
    for (const std::string_view run : split(std::string_view(choice).substr(colon), ", "))
      overrides.skipped.emplace(
          choice.substr(0, colon == 0 ? 0 : colon - 1),
          files::LineRun(line(run.substr(0, run.find('-'))), line(run.substr(run.find('-') + 1))));
  }
  if (given.has("name")) overrides.bowler = given.proper_name("name");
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

Fields import_fields() {
  return Fields{text("name", "import_name"),
                date("date", "import_date"),
                choice("date-order", date_order_names, {}, "ORDER"),
                number("number", 1, 1000, "first_number"),
                flag("skip-bad"),
                flag("replace"),
                flag("dry-run"),
                text("division", "new_division")} +
         destination_fields() + file_fields();
}

club::ImportOptions import_options_in(const Given& given) {
  if (given.has("number")) given.need("event");
  return {.to = destination_in(given),
          .date = given.date("date"),
          .date_order = given.choice<DateOrder>("date-order"),
          .overrides = overrides_in(given),
          .replaces = given.flag("replace"),
          .skips_bad = given.flag("skip-bad"),
          .is_dry_run = given.flag("dry-run"),
          .first_number = given.number("number")};
}

Fields rule_fields(bool (*is_wanted)(std::string_view name)) {
  Fields fields;
  for (const league::Rule& rule : league::all_rules()) {
    if (is_wanted == nullptr || is_wanted(rule.name))
      fields.push_back(text(rule.name, "rule_" + std::string(rule.name), rule.value_name));
  }
  return fields;
}

std::vector<league::Setting> rules_in(const Given& given) {
  std::vector<league::Setting> settings;
  for (const league::Rule& rule : league::all_rules()) {
    const auto checked = [&](const std::string& text) {
      league::Rules rules;
      rule.set(rules, text, given.spelling(rule.name));
      return text;
    };
    if (const auto value = given.read(rule.name, checked))
      settings.push_back({std::string(rule.name), *value});
  }
  return settings;
}

std::optional<Price> price_in(const Given& given, std::string_view name) {
  return given.parsed(name, league::positive_price);
}

std::optional<Price> amount_in(const Given& given) {
  auto amount = given.parsed("amount", Price::read);
  // A phone's number pad may have no minus sign.
  if (amount && given.flag("negative")) amount->thousandths = -std::abs(amount->thousandths);
  return amount;
}

Outcome league_changed(const Call& call, const club::LeagueChanged& changed, Outcome outcome,
                       const Lines& notes) {
  outcome.change = changed.change;
  outcome.json["league"] = changed.league.name;
  if (!changed.change.empty()) append(outcome.notes, notes);
  add_slips(call, outcome, changed.team_slips);
  call.add_moved(outcome, changed.moved);
  return outcome;
}

void add_slips(const Call& call, Outcome& outcome, std::span<const club::Newcomer> slips) {
  append(outcome.notes, slip_notes(slips, call.say));
  for (const auto& [name, near] : slips) {
    if (!near.empty()) outcome.json["slips"].push_back({{"name", name}, {"near", near}});
  }
}

}  // namespace scorebook::acts
