#include "show/json/event.hpp"

#include "show/json/league.hpp"

namespace scorebook {

namespace {

Json name_or_null(const tournament::Competitor* who) {
  return who == nullptr ? Json() : Json(who->name);
}

}  // namespace

Json event_json(const tournament::Tournament& event) {
  Json rules{{"ties", written(event.ties)}};
  extend(rules, rules_json(event.rules, [](const league::Rule& rule) {
           return tournament::is_event_rule(rule.name);
         }));
  const auto format_json = [](const tournament::Stage& stage) {
    return Json{{"kind", stage.kind_name()},
                {"games", stage.games},
                {"take", or_null(stage.take)},
                {"each_squad", stage.each_squad},
                {"carry", stage.carry},
                {"bonus", stage.bonus},
                {"position_round", stage.position_round},
                {"block", or_null(stage.block)},
                {"baker", stage.baker}};
  };
  return {{"name", event.name}, {"rules", rules}, {"stages", json_list(event.stages, format_json)}};
}

Json entries_json(const tournament::Tournament& event) {
  return {{"entries", json_list(event.entries, [&](const tournament::Entrant& entry) {
             return Json{{"name", entry.name},
                         {"squad", text_or_null(entry.squad)},
                         {"team", text_or_null(entry.team)},
                         {"division", text_or_null(entry.division)},
                         {"average", or_null(entry.average)},
                         {"bonus", entry.bonus},
                         {"handicap", event.handicap_of(entry)},
                         {"lane", unless_zero(entry.lane)},
                         {"withdrawn", entry.withdrawn_in.has_value()}};
           })}};
}

Json stage_json(const tournament::StageResult& result) {
  const auto score_json = [](const tournament::Played& game) {
    return game.finishers > 0 ? Json(game.scratch) : Json();
  };
  return {{"entries", json_list(result.listed, [&](const tournament::Standing& standing) {
             using enum tournament::Standing::Outlook;
             return Json{{"rank", standing.rank},
                         {"name", standing.who->name},
                         {"squad", text_or_null(standing.who->first().squad)},
                         {"scores", json_list(standing.games, score_json)},
                         {"carried", points_json(standing.carried)},
                         {"scratch", standing.scratch()},
                         {"handicap", standing.handicap},
                         {"bonus", points_json(standing.bonus)},
                         {"total", points_json(standing.total())},
                         {"advances", or_null(standing.advances)},
                         {"safe", standing.outlook == safe},
                         {"out", standing.outlook == out},
                         {"needs", or_null(standing.needs)}};
           })}};
}

Json rounds_json(const tournament::StageResult& result) {
  const auto entry_json = [](const tournament::Meeting::Side& side) {
    return Json{{"name", side.who->name},
                {"seed", side.seed},
                {"total", or_null(side.total)},
                {"games", side.numbers}};
  };
  const auto meeting_json = [&](const tournament::Meeting& match) {
    return Json{{"entries", json_list(match.sides, entry_json)},
                {"winner", name_or_null(match.winner)},
                {"level", match.is_level},
                {"walkover", match.is_walkover},
                {"slot", match.slot}};
  };
  int number = 0;
  return {{"rounds", json_list(result.rounds, [&](const tournament::Round& round) {
             ++number;
             return Json{{"round", number},
                         {"matches", json_list(result.matches_in(number), meeting_json)},
                         {"alone", name_or_null(round.alone)}};
           })}};
}

Json places_json(const tournament::Tournament& event, const tournament::Division& division) {
  const tournament::Places places = places_in(event, division);
  const auto place_json = [](const tournament::Place& place) {
    return Json{{"rank", place.rank},
                {"name", place.who->name},
                {"stage", place.stage},
                {"prize", place.prize}};
  };
  return {{"entries", json_list(places.places, place_json)}, {"left_over", places.left_over}};
}

}  // namespace scorebook
