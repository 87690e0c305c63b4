#include "club/events/change.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"

#include "club/events/scores.hpp"

namespace scorebook::club {

namespace {

using tournament::Results;

void check_strays(const Results& results) {
  constexpr std::size_t most_named = 10;
  std::set<std::string> names;
  for (const tournament::Stray& stray : results.strays) {
    if (names.size() < most_named) names.insert(stray.name);
  }
  if (!names.empty()) fail("conflict.puts_out", join(names, ", "), results.strays[0].game->stage);
}

void check_rules_stand(const tournament::Tournament& before, const tournament::Tournament& after) {
  if (!before.games.empty() && !after.games.empty() && before.rules.game != after.rules.game)
    fail("bad_league.rule_set", after.name);
  const int decimals = after.rules.currency.decimals();
  for (const auto& [division, prizes] : after.prizes) {
    const bool is_in_question =
        !before.prizes.contains(division) || before.rules.currency.decimals() != decimals;
    if (is_in_question && prizes.decimals != decimals)
      fail_at("currency", fault("usage.decimals", after.name));
  }
}

/// Throws if the change skips or repeats a game's number. After a gap, later games would move to
/// other matches. Only an undo can repeat a number.
void check_numbering(const Results& before, const Results& after) {
  const auto key = [](const tournament::Stray& gap) {
    return std::tie(gap.game->stage, gap.game->person, gap.game->group, gap.game->number);
  };
  for (const tournament::Stray& gap : after.misplaced) {
    if (std::ranges::count(before.misplaced, key(gap), key) == 0)
      fail("conflict.later_game", gap.name, gap.game->stage);
  }
}

/// Each competitor's opponent in a match that has begun, keyed by stage, round, division and name.
using Opponents =
    std::map<std::tuple<int, int, std::string_view, std::string_view>, std::string_view>;

Opponents opponents_in(const Results& results) {
  Opponents opponents;
  for (const tournament::Division& division : results.divisions) {
    for (const tournament::StageResult& stage : division.stages) {
      for (const tournament::Meeting& match : stage.matches) {
        if (match.sides.size() < 2 || !match.has_begun()) continue;
        for (const int side : {0, 1})
          opponents[{stage.number, match.round, division.name, match.sides[side].who->name}] =
              match.sides[1 - side].who->name;
      }
    }
  }
  return opponents;
}

/// Throws if a stage of matches with scores gains or loses a competitor, which would redraw it.
void check_fields_stand(const Results& before, const Results& after) {
  for (const tournament::Division& now : after.divisions) {
    const auto then = std::ranges::find(before.divisions, now.name, &tournament::Division::name);
    for (std::size_t i = 0;
         then != before.divisions.end() && i < std::min(now.stages.size(), then->stages.size());
         ++i) {
      const tournament::StageResult& was = then->stages[i];
      const tournament::StageResult& is = now.stages[i];
      const bool has_games =
          std::ranges::any_of(was.listed, [](const auto& each) { return each.games_begun() > 0; });
      if (has_games && is.has_begun && !was.rounds.empty() && was.listed.size() != is.listed.size())
        fail("conflict.redraws", is.number);
    }
  }
}

/// Throws if a begun match gets another opponent. A match whose games were removed may change.
void check_matches_stand(const Results& before, const Results& after) {
  const Opponents now = opponents_in(after);
  for (const auto& [who, opponent] : opponents_in(before)) {
    const auto found = now.find(who);
    if (found != now.end() && found->second != opponent)
      fail("conflict.changes_match", std::get<3>(who), opponent, std::get<0>(who));
  }
}

}  // namespace

EventResults event_results(Transaction& book, const book::LeagueName& which) {
  return std::make_shared<Results>(load_event(book, which));
}

EventResults event_results(Club& club, std::string_view name) {
  return club.book.read(
      [&](Transaction& book) { return event_results(book, book::known_event(book, name)); });
}

EventResults settle_event(Transaction& book, const Results& before) {
  const std::vector<book::LeagueName> events = book::all_events(book);
  const auto still = std::ranges::find(events, before.event.serial, &book::LeagueName::serial);
  if (still == events.end())
    return std::make_shared<Results>(tournament::Tournament{0, before.event.name});
  EventResults after = event_results(book, *still);
  after->event.rules.check();
  check_rules_stand(before.event, after->event);
  check_strays(*after);
  check_numbering(before, *after);
  check_matches_stand(before, *after);
  check_fields_stand(before, *after);
  return after;
}

EventChanged change_event(Club& club, std::string_view name,
                          const std::function<Summary(Transaction&, const Results&)>& work) {
  return change_in<EventUnderWay>(club, name, [&](Transaction& book, const EventUnderWay& event) {
    return work(book, event.before());
  });
}

std::string label_key(std::string_view label) {
  const std::string folded = fold(label);
  return std::string(trim(folded, ".,;:'\"`"));
}

std::vector<const tournament::Competitor*> competitors_named(Transaction& book,
                                                             const Results& results,
                                                             std::string_view name) {
  const Serial person = book::find_player(book, name).value_or(book::Player()).serial;
  const std::string folded = fold(name);
  std::vector<const tournament::Competitor*> found;
  std::vector<std::string_view> names;
  for (const tournament::Competitor& who : results.competitors) {
    if ((who.is_team && fold(who.name) == folded) ||
        std::ranges::count(who.members, person, &tournament::Entrant::person) > 0)
      found.push_back(&who);
    names.push_back(who.name);
  }
  if (!found.empty()) return found;
  const std::string_view near = nearest(name, names);
  fail(near.empty() ? "not_found.entrant" : "not_found.entrant_near", results.event.name, name,
       near);
}

}  // namespace scorebook::club
