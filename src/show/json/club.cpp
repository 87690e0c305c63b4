#include "show/json/club.hpp"

#include "show/json/league.hpp"

#include <cmath>

#include "show/json/state.hpp"

namespace scorebook {
namespace {

Json only(const Json& object, std::initializer_list<const char*> keys) {
  Json kept = Json::object();
  for (const char* key : keys) {
    if (object.contains(key)) kept[key] = object[key];
  }
  return kept;
}

void add_details(Json& bowler, const club::BowlerDetails& details, int first_balls) {
  bowler["first_ball_average"] =
      first_balls == 0
          ? Json()
          : Json(std::round(100 * static_cast<double>(details.first_ball_pins) / first_balls) /
                 100);
  bowler["splits"] = ratio_json(details.splits);
  bowler["leaves"] = json_list(details.leaves, [](const auto& leave) {
    return Json{
        {"pins", leave.first}, {"made", leave.second.made}, {"chances", leave.second.chances}};
  });
  bowler["nights"] = json_list(details.nights, scores_json);
}

}  // namespace

Json ratio_json(club::Ratio ratio) { return {{"made", ratio.made}, {"chances", ratio.chances}}; }

Json scores_json(const club::NightScores& night) {
  return {{"date", to_text(night.date)}, {"scores", night.scores}, {"average", night.average()}};
}

Json saved_json(const book::Saved& saved, const Messages& say) {
  if (saved.id.empty()) return state_json(saved.match, say);
  Json state{{"id", saved.id}, {"date", to_text(saved.date)}, {"revision", saved.revision}};
  extend(state, state_json(saved.match, say));
  for (std::size_t seat = 0; seat < saved.player_ids.size(); ++seat) {
    if (!saved.player_ids[seat].empty())
      state["players"][seat]["player_id"] = saved.player_ids[seat];
  }
  return state;
}

Json list_json(const book::MatchList& list, const Messages& say) {
  const auto entry_of = [&](const book::Saved& saved) {
    Json entry = only(saved_json(saved, say), {"id", "date", "kind", "rules", "players", "over"});
    for (Json& player : entry["players"])
      player = only(player, {"name", "player_id", "total", "goals", "left"});
    return entry;
  };
  return {{"matches", json_list(list.matches, entry_of)}, {"cursor", or_null(list.cursor)}};
}

Json table_json(const std::vector<club::BowlerStats>& table) {
  return {{"bowlers", json_list(table, [](const club::BowlerStats& stats) {
             Json bowler{{"rank", stats.rank},
                         {"name", stats.player.name},
                         {"player_id", stats.player.id},
                         {"games", stats.games},
                         {"pins", stats.pins},
                         {"average", stats.average()},
                         {"handicap", stats.handicap},
                         {"high_game", stats.high_game},
                         {"high_series", or_null(stats.high_series)},
                         {"strikes", ratio_json(stats.strikes)},
                         {"spares", ratio_json(stats.spares)}};
             if (stats.details) add_details(bowler, *stats.details, stats.strikes.chances);
             return bowler;
           })}};
}

Json night_json(const club::CasualNight& night) {
  const auto bowler_of = [](const club::NightRow& row) {
    return Json{{"rank", row.rank},
                {"name", row.player.name},
                {"player_id", row.player.id},
                {"scores", json_list(row.games, &club::NightGame::total)},
                {"numbers", json_list(row.games, &club::NightGame::number)},
                {"scratch", row.scratch},
                {"handicap", row.games.front().handicap},
                {"handicaps", json_list(row.games, &club::NightGame::handicap)},
                {"total", row.total}};
  };
  return {{"date", night.date ? Json(to_text(*night.date)) : Json()},
          {"bowlers", json_list(night.rows, bowler_of)},
          {"leagues", night.leagues}};
}

Json player_json(const book::Player& player) {
  return {{"name", player.name},
          {"player_id", player.id},
          {"fixed_handicap", or_null(player.handicap)}};
}

Json players_json(const std::vector<book::Player>& players) {
  return {{"players", json_list(players, player_json)}};
}

Json counts_json(const club::GameCounts& counts) {
  return {{"added", counts.added},
          {"replaced", counts.replaced},
          {"already_there", counts.already_there}};
}

Json imported_json(const club::Imported& imported) {
  Json document =
      counts_json(imported.is_unconfirmed ? club::GameCounts{0, 0, imported.counts.already_there}
                                          : imported.counts);
  document["change"] = text_or_null(imported.change);
  if (!imported.leagues.empty()) extend(document, news_json(imported.leagues));
  document["sure"] = imported.doubts == 0;
  document["games"] = json_list(imported.series, [](const club::NewSeries& series) {
    return Json{{"date", to_text(series.date)},
                {"name", series.name},
                {"is_new", series.is_newcomer},
                {"scores", series.scores}};
  });
  document["nights"] = json_list(imported.by_date, [](const auto& night) {
    Json counts{{"date", to_text(night.first)}};
    extend(counts, counts_json(night.second));
    return counts;
  });
  document["new_bowlers"] = json_list(imported.newcomers, [](const club::Newcomer& newcomer) {
    return Json{{"name", newcomer.name}, {"near", text_or_null(newcomer.near)}};
  });
  return document;
}

}  // namespace scorebook
