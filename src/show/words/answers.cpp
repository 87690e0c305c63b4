#include "show/words/answers.hpp"

#include "base/failure.hpp"
#include "show/text/charts.hpp"
#include "show/words/commentary.hpp"
#include "show/words/outlook.hpp"

namespace scorebook {
namespace {

using bowling::FrameWorking;

/// As in `10 + 10 + 8 = 28`, with a `?` for each bonus ball to come.
std::string sum_of(const FrameWorking& frame, const bowling::Rules& rules) {
  Lines terms;
  for (const bowling::Roll& roll : frame.own) terms.push_back(std::to_string(roll.value));
  for (const bowling::Roll& roll : frame.bonus) terms.push_back(std::to_string(roll.value));
  if (frame.extra > 0) terms.push_back(std::to_string(frame.extra));
  const std::size_t own_to_come =
      frame.has_fill ? rules.boxes(rules.frames()) - frame.own.size() : 1;
  terms.insert(terms.end(), frame.is_under_way ? own_to_come : frame.bonus_awaited, "?");
  return join(terms, " + ") + (frame.score ? fmt::format(" = {}", *frame.score) : "");
}

std::string outcome_of(const FrameWorking& frame, const bowling::Rules& rules,
                       const Messages& say) {
  const bowling::Roll& first = frame.own.front();
  const bool is_strike = first.mark == bowling::Mark::strike;
  const bool is_spare = frame.own.size() > 1 && frame.own[1].mark == bowling::Mark::spare;
  if (!is_strike && !is_spare) {
    if (frame.is_under_way) return say("explain.under_way");
    return say(frame.score == rules.rack() ? "explain.cleared" : "explain.open");
  }
  const std::string tap =
      is_strike && first.ball.pins < first.value ? say("explain.tap", first.ball.pins) + ' ' : "";
  if (frame.has_fill) return tap + say(is_strike ? "explain.fill_strike" : "explain.fill_spare");
  if (rule_set(rules).bonus == bowling::Bonus::same_frame)
    return say(is_strike ? "explain.fixed_strike" : "explain.fixed_spare", frame.extra);
  return tap + say(is_strike ? "explain.strike" : "explain.spare");
}

std::string reasons_for(const FrameWorking& frame, const bowling::Rules& rules,
                        const Messages& say) {
  Lines sentences{outcome_of(frame, rules, say)};
  Lines places;
  for (const bowling::Roll& roll : frame.bonus)
    places.push_back(say("explain.ball", roll.frame, roll.ball_of_frame));
  if (!places.empty())
    sentences.push_back(say(places.size() == 1 ? "explain.bonus_ball" : "explain.bonus_balls",
                            places.front(), places.back()));
  if (frame.bonus_awaited > 0) sentences.push_back(say("explain.waits", frame.bonus_awaited));
  if (std::ranges::any_of(frame.own, [](const bowling::Roll& roll) { return roll.ball.foul; }))
    sentences.push_back(
        say(rule_set(rules).foul_penalty > 0 ? "explain.foul_costs" : "explain.foul",
            rule_set(rules).foul_penalty));
  const int run = frame.strikes_in_a_row;
  if (run > 1)
    sentences.push_back(
        say(std::array{"explain.double", "explain.turkey", "explain.run"}.at(std::min(run, 4) - 2),
            run));
  return join(sentences, " ");
}

ShootoutMatch named_play(const shootout::Game& play, const ScoreVerdict& verdict,
                         const Messages& say) {
  ShootoutMatch duel{play, {say("name.left"), say("name.right")}};
  if (!verdict.left_leads_play) std::swap(duel.names[0], duel.names[1]);
  return duel;
}

/// Why the play could not go on to the score that was asked about.
std::string stop_line(const ShootoutMatch& duel, const ScoreVerdict& verdict, const Messages& say) {
  const shootout::Game& game = duel.game;
  const int left = verdict.left_leads_play ? 0 : 1;
  const std::string where = say(duel.is_coin() ? "why.toss" : "why.kick", game.kicks().size(),
                                game.goals(left), game.goals(1 - left));
  const auto winner = game.winner();
  if (!winner) return say(game.over() ? "why.used_up" : "why.level", where);
  const int loser = 1 - *winner;
  const int to_take =
      std::max({game.rules().rounds(), game.taken(0), game.taken(1)}) - game.taken(loser);
  return say(to_take == 0 ? "why.none_left" : "why.stops", where, name_of(duel, loser, say),
             game.goals(*winner) - game.goals(loser), to_take);
}

}  // namespace

std::string standing_line(const bowling::Game& game, const Messages& say) {
  if (!game.complete())
    return say("result.so_far", game.total(), game.max(), game.turn().frame,
               game.turn().ball_of_frame);
  const int penalty = game.frames().back().running.value_or(0) - game.total();
  return say(penalty == 0 ? "result.final" : "result.final_fouls", game.total(), penalty);
}

Lines working_lines(const bowling::Game& game, const Messages& say) {
  Lines lines;
  for (const FrameWorking& frame : working_of(game))
    lines.push_back(say("explain.frame", frame.own.front().frame, sum_of(frame, game.rules()),
                        reasons_for(frame, game.rules(), say)));
  if (const int off = foul_penalties(game); off > 0)
    lines.push_back(say("explain.fouls_off", off, game.total()));
  return lines;
}

Json working_json(const bowling::Game& game, const Messages& say) {
  const auto ball_json = [](const bowling::Roll& roll) {
    return Json{{"frame", roll.frame}, {"ball", roll.ball_of_frame}, {"value", roll.value}};
  };
  return json_list(working_of(game), [&](const FrameWorking& frame) {
    return Json{{"frame", frame.own.front().frame},
                {"balls", json_list(frame.own, &bowling::Roll::value)},
                {"bonus", json_list(frame.bonus, ball_json)},
                {"extra", frame.extra},
                {"score", or_null(frame.score)},
                {"waits_for", frame.bonus_awaited},
                {"fill", frame.has_fill},
                {"strikes_in_a_row", frame.strikes_in_a_row},
                {"sum", sum_of(frame, game.rules())},
                {"message", reasons_for(frame, game.rules(), say)}};
  });
}

std::string need_line(const bowling::Game& game, const bowling::Need& need, int target,
                      const Messages& say) {
  using enum bowling::Need::Status;
  if (need.status == possible)
    return say("need.possible", target, finish_in_words(game, need, target, say), game.total(),
               game.max());
  return need.status == reached ? say("need.reached", target, game.total())
                                : say("need.out_of_reach", target, game.max());
}

std::string recovery_line(const bowling::Recovery& found, const Messages& say) {
  if (found.contradiction) return say("recover.none", say.describe(*found.contradiction));
  const bool lists_all = found.games.empty() || found.count == std::to_string(found.games.size());
  return say(lists_all ? "recover.all" : "recover.some", grouped(found.count), found.games.size());
}

std::vector<SheetFrame> certain_frames(const bowling::Recovery& found,
                                       const bowling::Rules& rules) {
  std::vector<SheetFrame> frames;
  for (const std::string_view written : split(found.certain, " ")) {
    const std::optional<int> running = found.running[frames.size()];
    SheetFrame& frame =
        frames.emplace_back(SheetFrame{{}, running ? std::to_string(*running) : "?"});
    for (const bowling::Token& box : must(scan(written, rules, bowling::Digits::boxes))) {
      const std::string_view mark = box.span.of(written);
      frame.boxes.emplace_back(mark.substr(0, mark.find_first_of(":[")));
    }
  }
  return frames;
}

std::optional<ShootoutMatch> play_of(const ScoreVerdict& verdict, const Messages& say) {
  constexpr std::size_t most_kicks_shown = 120;
  if (!verdict.play || verdict.play->kicks().size() > most_kicks_shown) return std::nullopt;
  return named_play(*verdict.play, verdict, say);
}

Lines verdict_lines(const ScoreVerdict& verdict, const Messages& say) {
  const auto [left, right] = verdict.score;
  const bool shows_play = play_of(verdict, say).has_value();
  if (verdict.opener) {
    // A level score reads the same from either side.
    const Opener opener = left == right ? Opener::either : *verdict.opener;
    Lines lines{say("possible." + name_in(opener_names, opener), left, right)};
    if (shows_play) lines.push_back(say("possible.example", write(*verdict.play)));
    return lines;
  }
  const auto otherwise = judge_score(verdict.rules, verdict.score, Opener::either).opener;
  Lines lines{otherwise
                  ? say(otherwise == Opener::left ? "possible.only_left" : "possible.only_right",
                        left, right)
                  : say("possible.no", say.describe(why_impossible(verdict.rules, verdict.score)))};
  if (!verdict.play) return lines;
  if (shows_play)
    lines.push_back(say(rule_set(verdict.rules).tossed ? "why.nearest_tosses" : "why.nearest",
                        write(*verdict.play)));
  lines.push_back(stop_line(named_play(*verdict.play, verdict, say), verdict, say));
  return lines;
}

Json verdict_json(const ScoreVerdict& verdict, const Messages& say) {
  const auto name = [](Opener opener) { return Json(name_in(opener_names, opener)); };
  const Json given = verdict.asked == Opener::either ? Json() : name(verdict.asked);
  const Lines lines = verdict_lines(verdict, say);
  Json json{{"possible", verdict.opener.has_value()},
            {"first", verdict.opener ? name(*verdict.opener) : given},
            {"example", verdict.opener && verdict.play ? Json(write(*verdict.play)) : Json()},
            {"message", lines.front()},
            {"nearest", nullptr}};
  if (verdict.opener || !verdict.play) return json;
  const shootout::Game& play = *verdict.play;
  const int left = verdict.left_leads_play ? 0 : 1;
  json["nearest"] = {{"kicks", write(play)},
                     {"first", name(left == 0 ? Opener::left : Opener::right)},
                     {"score", {play.goals(left), play.goals(1 - left)}},
                     {"stops_at", play.over() ? Json(play.kicks().size()) : Json()},
                     {"message", lines.back()}};
  return json;
}

}  // namespace scorebook
