#include "club/events/events.hpp"

#include <algorithm>
#include <set>

#include "book/scores.hpp"
#include "club/leagues/scores.hpp"
#include "play/names.hpp"

namespace scorebook::club {

namespace {

using tournament::Stage;
using tournament::Tournament;

void add_event_rules(Transaction& book, const Tournament& event, const EventRules& given) {
  add_rules(book, event.serial, {event.rules, {}}, given.rules, league::always);
  if (given.ties) store_ties(book, event.serial, *given.ties);
}

/// The most competitors that could contest one cut into stage `number`, or 0 if not yet known.
int largest_field(const tournament::Results& results, int number, const Stage& stage) {
  std::map<std::pair<std::string_view, std::string_view>, std::set<std::string_view>> races;
  for (const tournament::Competitor& who : results.competitors)
    races[{who.first().division, stage.each_squad ? std::string_view(who.first().squad) : ""}]
        .insert(who.name);
  int most = 0;
  for (const auto& [race, names] : races) most = std::max(most, static_cast<int>(names.size()));
  for (const Stage& earlier : std::span(results.event.stages).first(number - 1)) {
    if (earlier.take && !earlier.each_squad && (most == 0 || *earlier.take < most))
      most = *earlier.take;
  }
  return most;
}

void check_stage(const tournament::Results& results, int number, const Stage& stage) {
  const auto refuse_unless = [&](bool holds, std::string_view field, std::string_view reason) {
    if (!holds) at_field(field, [&] { fail(reason, number); });
  };
  refuse_unless(number <= tournament::max_stages, "kind", "too_large.stages");
  refuse_unless(number > 1 || (!stage.take && !stage.carry), "take", "usage.first_stage");
  refuse_unless(stage.take || !stage.each_squad, "take", "usage.each_squad");
  refuse_unless(!stage.position_round || stage.kind == Stage::Kind::round_robin, "position_round",
                "usage.position_round");
  refuse_unless(stage.block.value_or(1) <= stage.games, "block", "usage.block");
  if (stage.kind == Stage::Kind::round_robin && stage.take > tournament::max_round_robin)
    fail_at("take",
            fault("too_large.round_robin", number, *stage.take, tournament::max_round_robin));
  if (const int field = largest_field(results, number, stage); field > 0 && stage.take > field)
    fail_at("take", fault("usage.large_cut", *stage.take, field));
}

void check_has_no_scores(const Tournament& event, int number) {
  if (std::ranges::count(event.games, number, &tournament::Game::stage) > 0)
    fail("conflict.stage_has_scores", number);
}

}  // namespace

EventChanged create_event(Club& club, std::string_view name, const EventRules& rules,
                          std::span<const Stage> stages) {
  EventChanged changed;
  changed.change = club.change([&](Transaction& book) {
    const book::LeagueName added = book::add_event(book, name);
    add_term(book, added.serial, {0, league::always, "handicap-percent", "0"});
    add_event_rules(book, load_format(book, added), rules);
    for (int number = 0; const Stage& stage : stages) {
      check_stage(*event_results(book, added), ++number, stage);
      store_stage(book, added.serial, number, stage);
    }
    changed.results = settle_event(book, *event_results(book, added));
    return Summary("event_create", added.name);
  });
  return changed;
}

EventChanged set_event_rules(Club& club, std::string_view name, const EventRules& rules) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    add_event_rules(book, results.event, rules);
    return Summary("event_set", results.event.name);
  });
}

EventChanged rename_event(Club& club, std::string_view name, std::string_view new_name) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    book::rename_event(book, results.event.serial, new_name);
    return Summary("rename", results.event.name, checked_name(new_name));
  });
}

EventChanged delete_event(Club& club, std::string_view name) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    if (!results.event.games.empty())
      club.doubt(fault("unconfirmed.event_delete", results.event.name));
    release_seats(book, book::seats_in(book, results.event.serial, {}));
    book::delete_league(book, results.event.serial);
    return Summary("event_delete", results.event.name);
  });
}

EventChanged set_stage(Club& club, std::string_view name, std::optional<int> number,
                       const Stage& stage) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    const Tournament& event = results.event;
    const int which = number.value_or(static_cast<int>(event.stages.size()) + 1);
    if (!number || event.stage(which) != stage) {
      check_has_no_scores(event, which);
      check_stage(results, which, stage);
      store_stage(book, event.serial, which, stage);
    }
    return Summary("event_stage", event.name, which);
  });
}

EventChanged remove_stage(Club& club, std::string_view name, int number) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    if (&results.event.stage(number) != &results.event.stages.back())
      fail("bad_event.later_stage", number);
    check_has_no_scores(results.event, number);
    store_stage(book, results.event.serial, number, std::nullopt);
    return Summary("event_stage_removed", results.event.name, number);
  });
}

EventChanged set_event_prizes(Club& club, std::string_view name,
                              const std::optional<std::string>& division,
                              std::span<const Price> amounts, const std::optional<Price>& round) {
  if (std::ssize(amounts) > tournament::max_entries)
    fail("too_large.entries", tournament::max_entries);
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    std::vector<Price> prices(amounts.begin(), amounts.end());
    prices.push_back(round.value_or(Price()));
    const Currency currency =
        adopt_currency(book, results.event.serial, results.event.rules.currency, prices);
    tournament::Prizes prizes{.decimals = currency.decimals()};
    for (const Price& amount : amounts)
      prizes.places.push_back(at_field("amounts", [&] { return amount.in(currency); }));
    prizes.round = at_field("round", [&] {
      return round ? std::max<Amount>(round->in(currency), 1) : prizes.usual_round(currency);
    });
    store_prizes(book, results.event.serial, division ? results.division(*division).name : "",
                 prizes);
    return Summary("event_prizes", results.event.name, amounts.size());
  });
}

}  // namespace scorebook::club
