#include "book/book_json.hpp"

#include <cmath>

#include "match/state_json.hpp"

namespace scorebook::book {
namespace {

Json ratio_json(Ratio ratio) { return {{"made", ratio.made}, {"chances", ratio.chances}}; }

Json only(const Json& object, std::initializer_list<const char*> keys) {
  Json kept = Json::object();
  for (const char* key : keys) {
    if (object.contains(key)) kept[key] = object[key];
  }
  return kept;
}

void add_details(Json& bowler, const BowlerStats& stats) {
  const int first_balls = stats.strikes.chances;
  bowler["first_ball_average"] =
      first_balls == 0
          ? Json()
          : Json(std::round(100 * static_cast<double>(stats.first_ball_pins) / first_balls) / 100);
  bowler["splits"] = ratio_json(stats.splits);
  bowler["leaves"] = Json::array();
  for (const auto& [pins, ratio] : stats.commonest_leaves()) {
    bowler["leaves"].push_back({{"pins", pins}, {"made", ratio.made}, {"chances", ratio.chances}});
  }
  for (const NightScores& night : stats.nights) {
    Json scores = Json::array();
    for (const auto& [number, total] : night.games) scores.push_back(total);
    bowler["nights"].push_back(
        {{"date", night.date}, {"scores", std::move(scores)}, {"average", night.average()}});
  }
}

}  // namespace

Json saved_json(const Saved& saved, const Messages& say) {
  Json state{{"id", saved.id}, {"date", saved.date}, {"revision", saved.revision}};
  state.update(state_json(saved.match, say));
  for (std::size_t seat = 0; seat < saved.player_ids.size(); ++seat) {
    if (!saved.player_ids[seat].empty())
      state["players"][seat]["player_id"] = saved.player_ids[seat];
  }
  return state;
}

Json list_json(const MatchList& list, const Messages& say) {
  Json matches = Json::array();
  for (const Saved& saved : list.matches) {
    Json entry = only(saved_json(saved, say), {"id", "date", "kind", "rules", "players", "over"});
    for (Json& player : entry["players"])
      player = only(player, {"name", "player_id", "total", "goals"});
    matches.push_back(std::move(entry));
  }
  return {{"matches", std::move(matches)}, {"cursor", or_null(list.cursor)}};
}

Json table_json(const std::vector<BowlerStats>& table, bool in_full) {
  Json bowlers = Json::array();
  for (const BowlerStats& stats : table) {
    bowlers.push_back({{"name", stats.player.name},
                       {"player_id", stats.player.id},
                       {"games", stats.games},
                       {"pins", stats.pins},
                       {"average", stats.average()},
                       {"handicap", stats.handicap},
                       {"high_game", stats.high_game},
                       {"high_series", or_null(stats.high_series)},
                       {"strikes", ratio_json(stats.strikes)},
                       {"spares", ratio_json(stats.spares)}});
    if (in_full) add_details(bowlers.back(), stats);
  }
  return {{"bowlers", std::move(bowlers)}};
}

Json night_json(const Night& night) {
  Json bowlers = Json::array();
  for (const NightRow& row : night.rows) {
    Json numbers = Json::array();
    Json scores = Json::array();
    for (const auto& [number, total] : row.games) {
      numbers.push_back(number);
      scores.push_back(total);
    }
    bowlers.push_back({{"name", row.player.name},
                       {"player_id", row.player.id},
                       {"scores", std::move(scores)},
                       {"numbers", std::move(numbers)},
                       {"scratch", row.scratch},
                       {"handicap", row.handicap},
                       {"total", row.total()}});
  }
  return {{"date", or_null(night.date)}, {"bowlers", std::move(bowlers)}};
}

Json players_json(const std::vector<Player>& players) {
  Json list = Json::array();
  for (const Player& player : players) {
    list.push_back({{"name", player.name},
                    {"player_id", player.id},
                    {"fixed_handicap", or_null(player.handicap)}});
  }
  return {{"players", std::move(list)}};
}

Json intake_json(const IntakeResult& result) {
  return {{"added", result.added},
          {"replaced", result.replaced},
          {"already_there", result.already_there}};
}

}  // namespace scorebook::book
