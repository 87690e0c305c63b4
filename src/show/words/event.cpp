#include "show/words/event.hpp"

#include "show/documents/document.hpp"
#include "show/words/history.hpp"

namespace scorebook {

namespace {

std::string stage_in_words(const tournament::Tournament& event, int number, const Messages& say) {
  const tournament::Stage& stage = event.stage(number);
  Lines words{say(stage.each_squad ? "event.takes_each_squad" : "event.takes", number,
                  stage.take.value_or(0))};
  if (!stage.take) words = {say("event.takes_all", number)};
  words.push_back(say("event.kind_" + underscored(stage.kind_name()), stage.games, stage.bonus));
  if (stage.position_round) words.push_back(say("event.position_round"));
  if (stage.block) words.push_back(say("event.blocks", *stage.block));
  if (stage.carry) words.push_back(say("event.carries"));
  if (stage.baker) words.push_back(say("event.is_baker"));
  return join(words, " ");
}

}  // namespace

std::string stage_label(const tournament::Tournament& event, int number, const Messages& say) {
  return say("event.stage_label", number,
             say("web.kind." + underscored(event.stage(number).kind_name())));
}

Lines format_in_words(const tournament::Tournament& event, const Messages& say) {
  const league::Rules& rules = event.rules;
  Lines lines{say("event.bowls", event.name, say("web.rules." + std::string(rules.game.name())))};
  lines.push_back(rules.handicap_percent == 0 && rules.handicap_min <= 0
                      ? say("event.is_scratch")
                      : say(rules.handicap_max ? "event.handicap_capped" : "event.handicap",
                            rules.handicap_percent, rules.handicap_base, rules.handicap_min,
                            rules.handicap_max.value_or(0)));
  Lines ties;
  for (const tournament::TieBreak tie : event.ties)
    ties.push_back(tie_in_words(name_in(league::tie_break_names, tie), say));
  lines.push_back(say(ties.empty() ? "event.no_tie_breaks" : "event.tie_breaks", join(ties, "; ")));
  for (int number = 1; number <= std::ssize(event.stages); ++number)
    lines.push_back(stage_in_words(event, number, say));
  if (event.stages.empty()) lines.push_back(say("event.no_stages"));
  return lines;
}

Lines ties_in_words(const tournament::StageResult& result, bool has_cut, const Messages& say) {
  constexpr std::size_t most_told = 20;
  Lines lines;
  for (std::size_t i = 1; i < result.listed.size(); ++i) {
    const tournament::Standing& below = result.listed[i];
    const tournament::Standing& above = result.listed[i - 1];
    // In a large field, only the ties that decide something are told.
    if (lines.size() >= most_told && (!has_cut || above.advances == below.advances)) continue;
    const std::string total = points_text(below.total());
    if (below.lost_tie)
      lines.push_back(say("event.tie_broken", above.who->name, below.who->name, total,
                          tie_in_words(name_in(league::tie_break_names, *below.lost_tie), say)));
    if (below.lost_roll_off)
      lines.push_back(say("event.tie_settled", above.who->name, below.who->name, total));
  }
  return lines;
}

}  // namespace scorebook
