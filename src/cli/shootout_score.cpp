// `shootout score` and `possible`

#include "acts/readers.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "club/scoring/matches.hpp"
#include "show/documents/kick_report.hpp"
#include "show/json/club.hpp"
#include "show/json/state.hpp"
#include "show/text/boards.hpp"
#include "show/words/answers.hpp"

namespace scorebook::cli {
namespace {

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
  const std::string text = arguments.text("kicks");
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
  if (arguments.operands.empty()) return show_grid(context, shootout_rules_in(arguments));
  const ScoreVerdict verdict = verdict_in(arguments);
  context.json ? print_json(verdict_json(verdict, context.say))
               : print(draw_verdict(verdict, context.style));
  return verdict.opener ? yes : no;
}

}  // namespace scorebook::cli
