// `shootout score` and `shootout possible`
#include "cli/context.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "lib/internal.hpp"
#include "show/boards.hpp"
#include "show/state_json.hpp"

namespace scorebook::cli {
namespace {

struct Verdict {
  FinalScore score;
  bool left_first = false;
  bool right_first = false;
  std::optional<shootout::Game> example = std::nullopt;

  [[nodiscard]] bool possible() const { return left_first || right_first; }
  [[nodiscard]] std::string first() const {
    if (left_first && right_first) return "either";
    return left_first ? "left" : "right";
  }
};

Verdict judge(const shootout::Rules& rules, FinalScore score, std::string_view first) {
  Verdict verdict{score, first != "right" && can_end(rules, score.left, score.right),
                  first != "left" && can_end(rules, score.right, score.left)};
  if (verdict.left_first) {
    verdict.example = example(rules, score.left, score.right);
  } else if (verdict.right_first) {
    verdict.example = example(rules, score.right, score.left);
  }
  return verdict;
}

void explain(const Context& context, const shootout::Rules& rules, const Verdict& verdict) {
  constexpr std::size_t most_kicks_shown = 120;
  const Messages& say = context.say;
  const auto [left, right] = verdict.score;
  if (!verdict.possible()) {
    const Verdict open = judge(rules, verdict.score, "either");
    context.tell(
        open.possible()
            ? say(open.left_first ? "possible.only_left" : "possible.only_right", left, right)
            : say("possible.no", say.describe(why_impossible(rules, verdict.score))));
    return;
  }
  context.tell(say("possible." + verdict.first(), left, right));
  if (!verdict.example || verdict.example->kicks().size() > most_kicks_shown) return;
  ShootoutMatch duel{*verdict.example, {say("name.left"), say("name.right")}};
  if (!verdict.left_first) std::swap(duel.names[0], duel.names[1]);
  context.tell(say("possible.example", write(duel.game)));
  print(draw_match(duel, context.style));
}

int show_grid(const Context& context, const shootout::Rules& rules) {
  if (!context.json) {
    print(draw_final_scores(rules, context.style));
    return yes;
  }
  Json scores = Json::array();
  const int most = rules.rounds() + 1;
  for (int first = 0; first <= most; ++first) {
    for (int second = 0; second <= most; ++second) {
      if (can_end(rules, first, second)) scores.push_back({first, second});
    }
  }
  print_json({{"scores", scores}});
  return yes;
}

}  // namespace

int shootout_score(Context& context) {
  const Arguments& arguments = context.arguments;
  const shootout::Rules rules = shootout_rules_in(arguments);
  const bool by_side = arguments.has("by-side");
  if (by_side && arguments.operands.size() != 2) fail("usage.by_side");
  arguments.expect_operands(1, SIZE_MAX);
  const std::string text = join(arguments.operands, " ");
  const ShootoutMatch duel{
      must(by_side ? read_by_side(arguments.operands[0], arguments.operands[1], rules)
                   : read(text, rules),
           text),
      {}};
  context.json ? print_json(state_json(duel, context.say)) : print(draw_match(duel, context.style));
  return yes;
}

int shootout_possible(Context& context) {
  const Arguments& arguments = context.arguments;
  const shootout::Rules rules = shootout_rules_in(arguments);
  if (arguments.operands.empty()) return show_grid(context, rules);
  const std::string text = join(arguments.operands, " ");
  const auto score = parse_final_score(text);
  if (!score) fail("usage.final_score", text);
  constexpr std::int64_t most_goals = 1'000'000'000'000'000;
  if (std::max(score->left, score->right) > most_goals) fail("too_large.goals", most_goals);

  const std::string first =
      arguments.value("first").value_or(rule_set(rules).opener_first ? "left" : "either");
  const Verdict verdict = judge(rules, *score, first);
  if (context.json) {
    const Json given = first == "either" ? Json() : Json(first);
    print_json({{"possible", verdict.possible()},
                {"first", verdict.possible() ? Json(verdict.first()) : given},
                {"example", verdict.example ? Json(write(*verdict.example)) : Json()}});
  } else {
    explain(context, rules, verdict);
  }
  return verdict.possible() ? yes : no;
}

}  // namespace scorebook::cli
