#include "show/json/pages.hpp"

#include <algorithm>

#include "show/documents/event_documents.hpp"
#include "show/documents/league_tables.hpp"
#include "show/json/club.hpp"
#include "show/json/event.hpp"
#include "show/json/league.hpp"
#include "show/json/view.hpp"
#include "show/text/club_tables.hpp"
#include "show/words/event.hpp"
#include "show/words/league.hpp"

namespace scorebook {
namespace {

/// The query that asks for the night.
Json night_query(const std::optional<league::NightRef>& night) {
  if (!night) return nullptr;
  if (const Date* date = std::get_if<Date>(&*night)) return {{"date", to_text(*date)}};
  return {{"week", std::get<league::WeekNumber>(*night).number}};
}

}  // namespace

Document night_document(const club::CasualNight& night, const Messages& say) {
  int games = 0;
  for (const club::NightRow& row : night.rows) games = std::max(games, row.games.back().number);
  const Lines labels = say.list("night.columns");
  Table table{.header = {labels[0], labels[1]}, .alignment = "rl"};
  add_game_columns(table, games, say);
  for (const std::string& label : std::span(labels).subspan(3)) table.add_column(label);
  table.headline = table.header.size() - 1;
  for (const club::NightRow& row : night.rows) {
    Record& cells = table.add_row(row.player.name, {row.rank, row.player.name});
    cells.resize(2 + games);
    Lines scores;
    for (const auto& [number, total, handicap] : row.games) {
      cells[1 + number] = total;
      scores.push_back(std::to_string(total));
    }
    cells.insert(cells.end(), {row.scratch, handicaps_text(row), row.total});
    table.chat.push_back(say("league.chat_placing", row.rank, row.player.name, row.total,
                             fmt::format("{} {:+}", join(scores, "/"), row.total - row.scratch)));
  }
  return {say("night.title", to_text(night.date.value_or(Date()))), {table}};
}

Json sheet_json(const club::NightSheet& sheet, const Messages& say) {
  const auto row_json = [&](const club::NightSheet::Row& row) {
    Json cells = Json::object();
    for (const auto& [number, seat] : row.games)
      cells[std::to_string(number)] = {{"text", written(seat.score)}, {"match", seat.match}};
    return Json{{"name", row.name.empty() ? say("league.vacant") : row.name},
                {"is_vacancy", row.name.empty()},
                {"team", row.team},
                {"position", row.position},
                {"gaps", row.gaps},
                {"event_team", row.event_team},
                {"cells", std::move(cells)}};
  };
  return {{"league", sheet.league.name},
          {"date", to_text(sheet.night.date)},
          {"week", sheet.night.week.value_or(0)},
          {"previous", night_query(sheet.previous)},
          {"next", night_query(sheet.next)},
          {"games", sheet.games},
          {"highest_game", sheet.highest_game},
          {"last_time", sheet.last_time},
          {"rows", json_list(sheet.rows, row_json)},
          {"lanes", json_list(sheet.lanes, [&](const book::Saved& lane) {
             return state_with_view({lane}, say);
           })}};
}

Json standing_json(std::span<const league::TeamMatch> matches, const Messages& say) {
  const auto side_json = [&](const league::Side& side) {
    const auto total_of = [&](const league::TeamGame& game) {
      if (game.is_open || !game.has_begun()) return std::string();
      return game.is_forfeit ? "-" : std::to_string(game.total);
    };
    return Json{{"name", side.team},
                {"totals", json_list(side.games, total_of)},
                {"total", side.total},
                {"points", text_of(points_value(side.points))}};
  };
  return json_list(matches, [&](const league::TeamMatch& match) {
    return Json{{"lanes", match.lane == 0 ? "" : say("league.on_lanes", lanes_text(match.lane))},
                {"date", to_text(match.date)},
                {"teams", json_list(match.sides, side_json)}};
  });
}

Json setup_json(const club::LeagueResults& results, bool with_money, const Messages& say) {
  using enum league::Rule::Topic;
  Json setup{{"name", results.league.name},
             {"rules", rules_json(results.league, {scores, teams})},
             {"way_rules", rules_json(results.league, {ways})},
             {"award_rules", rules_json(results.league, {awards})},
             {"money_rules", with_money ? rules_json(results.league, {money}) : Json()},
             {"has_money", with_money && results.league.keeps_money()},
             {"champion", text_or_null(results.league.champion)}};
  setup["words"] = rules_in_words(results.league, say, with_money);
  setup["teams"] = results.league.all_teams();
  setup["parts"] = results.season.parts();
  setup["has_scores"] = !results.league.lines.empty();
  extend(setup, schedule_json(results));
  return setup;
}

Json setup_json(const tournament::Results& results, const Messages& say) {
  const tournament::Tournament& event = results.event;
  const auto text = [&](Amount amount) { return Money(amount, event.rules.currency).text(); };
  Json page = event_json(event);
  extend(page, entries_json(event));
  page["words"] = format_in_words(event, say);
  page["divisions"] = json_list(results.divisions, &tournament::Division::name);
  page["prizes"] = Json::object();
  for (const auto& [division, prizes] : event.prizes) {
    const bool is_usual = prizes.round == prizes.usual_round(event.rules.currency);
    page["prizes"][division] = {{"amounts", json_list(prizes.places, text)},
                                {"round", is_usual ? "" : text(prizes.round)}};
  }
  for (int number = 0; Json & stage : page["stages"])
    stage["label"] = stage_label(event, ++number, say);
  return page;
}

Json stage_page_json(const tournament::Results& results, const tournament::Division& division,
                     int number, const club::NightSheet& sheet, const Messages& say) {
  const EventScope scope{results, division.name};
  const tournament::StageResult& stage = division.stages.at(number - 1);
  const auto tie_json = [](const tournament::Tie& tie) {
    return Json{{"names", tie.names}, {"is_settled", tie.is_settled}};
  };
  Json page{{"stage", number},
            {"division", division.name},
            {"report", document_json(stage_document(scope, number, say))},
            {"matches", document_json(matches_document(scope, number, say))},
            {"is_open", stage.is_open},
            {"is_over", division.stages.back().is_finished},
            {"ties", json_list(ties_in(results.event, stage), tie_json)},
            {"absent", Json::array()},
            {"sheet", sheet_json(sheet, say)}};
  for (const tournament::Standing* each : stage.absent()) {
    if (stage.has_begun) page["absent"].push_back(each->who->name);
  }
  extend(page, rounds_json(stage));
  page["sheet"]["event"] = results.event.name;
  return page;
}

Json profile_json(const club::Profile& profile) {
  Json json = player_json(profile.player);
  json["stats"] = profile.stats.empty() ? Json() : table_json(profile.stats)["bowlers"][0];
  json["leagues"] = Json::array();
  for (const auto& [serial, name] : profile.leagues) json["leagues"].push_back(name);
  const auto name_among = [](const std::map<book::Serial, std::string>& names,
                             const book::Seat& seat) {
    const auto found = names.find(seat.place.competition());
    return found == names.end() ? "" : found->second;
  };
  std::span<const book::Seat> games;
  if (!profile.stats.empty()) games = profile.stats.front().details->games;
  json["games"] = json_list(games, [&](const book::Seat& seat) {
    return Json{{"date", to_text(seat.date)},
                {"total", *seat.score.total},
                {"match", seat.match},
                {"number", seat.number},
                {"week", or_null(seat.place.round())},
                {"team", seat.group()},
                {"rules", seat.rules.name()},
                {"is_typed", seat.score.balls.empty()},
                {"league", name_among(profile.leagues, seat)},
                {"event", name_among(profile.events, seat)}};
  });
  return json;
}

}  // namespace scorebook
