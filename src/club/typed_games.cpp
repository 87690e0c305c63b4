#include "club/typed_games.hpp"

#include "base/unicode.hpp"
#include "files/attendance.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"
#include "table/cells.hpp"

namespace scorebook::club {
namespace {

Score typed_score(std::string_view text, const Destination& to) {
  const bowling::Rules& rules = to.rules;
  if (const auto marked = to.league.serial == 0 ? std::nullopt : files::marked_score(text)) {
    if (marked->was_played() && !can_score(rules, *marked->total))
      fail("impossible_score.total", *marked->total, rules.name());
    return *marked;
  }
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
  const Destination to(club, given);
  Added added{.name = checked_name(name),
              .date = club.date_in(given, "date").value_or(to.week > 0 ? Date() : club.today())};
  const bool is_vacancy = to.league.serial != 0 && files::is_vacancy(added.name);
  Intake intake{.league = to.league,
                .appends = true,
                .replaces = given.flag("replace"),
                .replaces_total = given.number("replaces", 0, 1000)};

  std::optional<int> number = given.number("number", 1, 1000);
  if (!number && intake.replaces && std::ssize(scores) < to.games)
    fail("usage.needs", given.spelling("number"));
  // A league's whole series is corrected from its first game.
  if (!number && to.league.serial != 0 && (intake.replaces || is_vacancy)) number = 1;
  std::vector<std::string> totals;
  for (const std::string& text : scores) {
    Score& score = added.scores.emplace_back(typed_score(text, to));
    if (is_vacancy) score = {.total = score.total, .attendance = Attendance::vacant};
    intake.games.push_back({is_vacancy ? "" : added.name, added.date, to.rules, score, number,
                            given.number("handicap", -max_handicap, max_handicap), to.team, to.week,
                            given.number("position", 1, 100).value_or(0)});
    totals.push_back(written(score));
    if (number) ++*number;
  }
  added.change = club.change([&](Transaction& book) {
    Reception reception(book, intake);
    if (!reception.findings.empty()) throw ScoreConflict(reception.findings.front());
    reception.carry_out();
    const Plan& plan = reception.plan();
    added.date = intake.games.front().date;
    added.counts = plan.counts;
    added.league = reception.news;
    added.twins = reception.twins;
    if (!plan.newcomers.empty() && !plan.newcomers[0].near.empty()) added.slips = plan.newcomers;
    return Summary(plan.counts.replaced > 0 ? "replace" : "add", added.name, to_text(added.date),
                   join(totals, ", "));
  });
  return added;
}

}  // namespace scorebook::club
