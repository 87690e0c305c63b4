// Explaining, coaching and forecasting. None of it changes the book.

#include "api/call.hpp"
#include "club/events/lanes.hpp"
#include "club/scoring/matches.hpp"
#include "requests/questions.hpp"
#include "show/documents/coaching.hpp"
#include "show/documents/kick_report.hpp"
#include "show/json/state.hpp"
#include "show/json/view.hpp"
#include "show/words/answers.hpp"

namespace scorebook::api {
namespace {

Json readings_of(const Call& call, const std::string& text, const bowling::Rules& rules) {
  const bowling::Recovery found = must(recover(text, rules, clues_in(call.query)), text);
  const auto box_json = [](const std::string& box) {
    return Json{{"mark", trim(box, "()")}, {"split", box.starts_with('(')}};
  };
  const auto frame_json = [&](const SheetFrame& frame) {
    return Json{{"running", frame.running}, {"balls", json_list(frame.boxes, box_json)}};
  };
  const auto game_row = [](const bowling::Game& game) {
    return Json::array({write(game), game.total()});
  };
  return {{"frames", found.contradiction ? Json::array()
                                         : json_list(certain_frames(found, rules), frame_json)},
          {"message", recovery_line(found, call.say)},
          {"readings", json_list(found.games, game_row)}};
}

Json explained(const Call& call, const bowling::Game& game) {
  Json answer = game_json(game);
  answer["message"] = standing_line(game, call.say);
  answer["explanation"] = working_json(game, call.say);
  if (const auto target = call.query.number("target", 0, largest_total)) {
    const bowling::Need needed = need(game, *target);
    answer["need"] = need_line(game, needed, *target, call.say) +
                     (needed.status == bowling::Need::Status::possible
                          ? ' ' + call.say("possible.example", write(*needed.example))
                          : "");
  }
  return answer;
}

Response ask_about_game(const Call& call) {
  const bowling::Rules rules = bowling_rules_in(call.query);
  const std::string text = call.query.text("game");
  const bool is_smudged = contains(Glyphs(text).plain, "?");
  Json answer = is_smudged ? readings_of(call, text, rules)
                           : explained(call, must(bowling::read(text, rules), text));
  answer["boxes"] = boxes_of(rules);
  return json_response(answer);
}

Response ask_about_score(const Call& call) {
  const ScoreVerdict verdict = verdict_on(call.query.text("score"), call.query);
  const auto play = play_of(verdict, call.say);
  return json_response({{"lines", verdict_lines(verdict, call.say)},
                        {"play", play ? state_with_view({{*play}}, call.say) : Json()}});
}

Response coach(const Call& call) {
  const club::GameQuery query = game_query_in(call.query, call.query.text("name"));
  if (const auto other = call.query.value("other"))
    return json_response({{"report", document_json(versus_document(
                                         head_to_head(call.club, query, *other), call.say))}});
  const club::Practice practice = practice_of(call.club, query);
  Json answer = practice_json(practice);
  answer["report"] = document_json(practice_document(practice, call.say));
  return json_response(answer);
}

Response match_odds(const Call& call) {
  const book::Saved saved = find_match(call.club, call.id);
  Json answer{{"chances", Json::array()}, {"basis", Json::array()}};
  if (is_open_race(saved.match)) {
    const auto& lane = std::get<BowlingMatch>(saved.match);
    const club::Forecast forecast = forecast_for(call.club, lane);
    answer.update({{"chances", chances_for_board(forecast)},
                   {"basis", basis_lines(lane, forecast, call.say)}});
  }
  return json_response(answer);
}

Response match_report(const Call& call) {
  const book::Saved saved = find_match(call.club, call.id);
  if (call.query.text("format") != "csv")
    return document_response(call, report_document(saved, call.say));
  Response response = attachment("csv");
  response.body = kicks_csv(saved, call.say);
  return response;
}

}  // namespace

std::vector<Route> question_routes() {
  return {
      {"GET", "/api/ask/game", Access::watcher, Work::reads, ask_about_game},
      {"GET", "/api/ask/score", Access::watcher, Work::reads, ask_about_score},
      {"GET", "/api/bowler/practice", Access::watcher, Work::reads, coach},
      {"GET", "/api/matches/{id}/odds", Access::watcher, Work::reads, match_odds},
      {"GET", "/api/matches/{id}/report", Access::watcher, Work::reads, match_report},
  };
}

}  // namespace scorebook::api
