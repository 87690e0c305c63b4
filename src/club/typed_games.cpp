#include "club/typed_games.hpp"

#include "base/unicode.hpp"
#include "table/cells.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

Score typed_score(std::string_view text, const bowling::Rules& rules) {
  constexpr std::size_t longest_total = 9;
  const std::string tidied = tidy(text);
  if (const auto total = tidied.size() <= longest_total ? number_in(tidied) : std::nullopt) {
    if (!can_score(rules, *total)) fail("impossible_score.total", *total, rules.name());
    return {.total = total};
  }
  const bowling::Game game = must(bowling::read(text, rules), text);
  if (!game.complete()) throw Failure(at_turn(game, fault("unfinished.added", text)));
  return score_of(game);
}

}  // namespace

Added add_games(Club& club, const Parameters& given, std::string_view name,
                std::span<const std::string> scores) {
  const bowling::Rules rules = bowling_rules_in(given);
  Added added{.name = checked_name(name),
              .date = club.date_in(given, "date").value_or(club.today())};
  Intake intake{.appends = true,
                .replaces = given.flag("replace"),
                .replaces_total = given.number("replaces", 0, 1000)};
  std::optional<int> number = given.number("number", 1, 1000);
  std::vector<int> totals;
  for (const std::string& text : scores) {
    const Score& score = added.scores.emplace_back(typed_score(text, rules));
    intake.games.push_back({added.name, added.date, rules, score, number});
    totals.push_back(*score.total);
    if (number) ++*number;
  }
  added.change = club.change([&](Transaction& book) {
    Plan plan(book, intake);
    if (!plan.conflicts.empty()) throw ScoreConflict(plan.conflicts.front());
    plan.carry_out();
    added.counts = plan.counts;
    if (!plan.newcomers.empty() && !plan.newcomers[0].near.empty()) added.slips = plan.newcomers;
    return Summary(plan.counts.replaced > 0 ? "replace" : "add", added.name, to_text(added.date),
                   bowling::write_numbers(totals, ", "));
  });
  return added;
}

}  // namespace scorebook::club
