// Explaining a game, a score or a shoot-out. None of it changes the book.
#include "acts/readers.hpp"
#include "show/documents/kick_report.hpp"
#include "show/json/club.hpp"
#include "show/json/state.hpp"
#include "show/json/view.hpp"
#include "show/words/answers.hpp"

namespace scorebook::acts {
namespace {

Json readings_of(const Call& call, const std::string& text, const bowling::Rules& rules) {
  const bowling::Recovery found = must(recover(text, rules, clues_in(call)), text);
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
  if (const auto target = call.number("target")) {
    const bowling::Need needed = need(game, *target);
    answer["need"] = need_line(game, needed, *target, call.say) +
                     (needed.status == bowling::Need::Status::possible
                          ? ' ' + call.say("possible.example", write(*needed.example))
                          : "");
  }
  return answer;
}

Outcome ask_about_game(const Call& call) {
  const bowling::Rules rules = bowling_rules_in(call);
  const std::string text = call.text("game");
  const bool is_smudged = contains(Glyphs(text).plain, "?");
  Json answer = is_smudged ? readings_of(call, text, rules)
                           : explained(call, must(bowling::read(text, rules), text));
  answer["boxes"] = boxes_of(rules);
  return {answer};
}

Outcome ask_about_score(const Call& call) {
  const ScoreVerdict verdict = verdict_in(call);
  const auto play = play_of(verdict, call.say);
  return {{{"lines", verdict_lines(verdict, call.say)},
           {"play", play ? state_with_view({{*play}}, call.say) : Json()}}};
}

Outcome shootout_report(const Call& call) {
  const book::Saved saved = find_match(call.club, call.text("id"));
  Outcome outcome{saved_json(saved, call.say), report_document(saved, call.say)};
  if (call.format == "csv")
    outcome.file = [kicks = kicks_csv(saved, call.say)](const Write& write) { write(kicks); };
  return outcome;
}

}  // namespace

std::vector<Act> question_acts() {
  const Fields game{text("game"), number("target", 0, largest_total)};
  return {
      {"shootout report", "ID", Fields(), Act::watched, shootout_report, "k3v9x2ma -o kicks.csv",
       list_formats},
      for_pages("ask game", game + bowling_fields() + clue_fields(), Act::watched, ask_about_game,
                "Explain a game, or work out what a smudged one said."),
      for_pages("ask score", verdict_fields() + Fields{text("score")}, Act::watched,
                ask_about_score, "Say whether a shoot-out can end with a score."),
  };
}

}  // namespace scorebook::acts
