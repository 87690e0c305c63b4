#include "requests/events.hpp"

#include "base/values.hpp"
#include "play/names.hpp"
#include "requests/games.hpp"
#include "requests/leagues.hpp"

namespace scorebook {

club::EventRules event_rules_in(const Parameters& given) {
  club::EventRules rules{rules_in(given), given.read("ties", [&](const std::string& text) {
                           return tournament::tie_breaks_in(text, given.spelling("ties"));
                         })};
  std::erase_if(rules.rules,
                [](const league::Setting& rule) { return !tournament::is_event_rule(rule.name); });
  return rules;
}

tournament::Stage stage_rules_in(const Parameters& given, std::string_view kind) {
  using tournament::Stage;
  const auto which = Stage::Kind(one_of(kind, "KIND", Stage::kind_names));
  return {
      which,
      given.number("games", 1, tournament::max_stage_games)
          .value_or(which == Stage::Kind::pins ? 3 : 1),
      given.text("take") == "all" ? std::nullopt : given.number("take", 1, tournament::max_entries),
      given.flag("each-squad"),
      given.flag("carry"),
      given.number("bonus", 0, max_handicap).value_or(Stage().bonus),
      given.flag("position-round"),
      given.number("block", 1, tournament::max_stage_games),
      given.flag("baker")};
}

club::EntrantEdit entrant_edit_in(const Parameters& given, std::string_view name) {
  const auto field = [&](std::string_view option) {
    return given.text(option) == "none" ? "" : given.value(option);
  };
  return {checked_name(name),   given.value("squad"), field("new-squad"), field("team"),
          field("division"),    field("average"),     field("bonus"),     field("lane"),
          given.flag("remove"), given.flag("new")};
}

club::LanePlan lane_plan_in(const Parameters& given) {
  club::LanePlan plan{given.number("per-lane", 1, max_players).value_or(4),
                      given.number("first-lane", 1, league::max_lane).value_or(1)};
  for (const std::string list = given.text("squads");
       const std::string_view squad : split(list, ","))
    plan.squads.emplace_back(trim(squad));
  return plan;
}

club::EventLane event_lane_in(const Parameters& given, std::vector<club::NewPlayer> players) {
  return {std::get<club::ForEvent>(destination_in(given).where), std::move(players)};
}

std::vector<Price> prize_amounts_in(const Parameters& given, std::span<const std::string> amounts) {
  std::vector<Price> prices;
  for (const std::string& amount : amounts)
    prices.push_back(at_field(given.field("amounts"), [&] {
      return league::positive_price(amount, given.from_url ? "amounts" : "AMOUNT");
    }));
  return prices;
}

club::NewPlayer baker_team_in(std::string_view text) {
  const std::size_t equals = text.find('=');
  club::NewPlayer team{checked_name(text.substr(0, equals))};
  for (const std::string_view name :
       split(equals == std::string_view::npos ? "" : text.substr(equals + 1), ","))
    team.crew.push_back(checked_name(name));
  if (team.crew.empty()) fail("usage.baker", text);
  return team;
}

}  // namespace scorebook
