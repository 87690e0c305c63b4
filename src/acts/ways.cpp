// A club's own ways, and side games.
#include "club/leagues/ways.hpp"
#include "acts/readers.hpp"
#include "base/values.hpp"
#include "club/leagues/sides.hpp"
#include "play/names.hpp"
#include "show/documents/side_documents.hpp"
#include "show/json/ways.hpp"
#include "show/words/league.hpp"

namespace scorebook::acts {
namespace {

using league::SideGame;

Outcome ways_of(const Call& call, const league::League& league) {
  const Lines sentences = ways_in_words(league, call.say, true);
  return call.tell(ways_json(league, true, call.today),
                   sentences.empty() ? Lines{call.say("rule.no_ways", league.name)} : sentences);
}

Outcome ways_changed(const Call& call, const club::LeagueChanged& changed,
                     const Lines& notes = {}) {
  return league_changed(call, changed, ways_of(call, changed.league), notes);
}

Outcome league_kind(const Call& call) {
  const std::string name = call.text("league");
  const club::KindEdit edit{call.text("kind"), rules_in(call), call.date("from"),
                            call.flag("remove")};
  if (!call.has("kind")) {
    if (!edit.rules.empty() || edit.removes || call.has("date")) call.need("kind");
    return ways_of(call, league_named(call.club, name));
  }
  if (const auto night = call.date("date")) {
    if (!edit.rules.empty() || edit.removes)
      call.refuse_both("date", edit.removes ? "remove" : edit.rules[0].name);
    return league_changed(call, set_night_kind(call.club, name, *night, edit.kind));
  }
  const club::LeagueChanged changed = set_kind(call.club, name, edit);
  return ways_changed(
      call, changed, changed.since == league::always ? Lines() : since_in_words(changed, call.say));
}

Outcome league_item(const Call& call) {
  if (!call.has("item")) return ways_of(call, league_named(call.club, call.text("league")));
  call.flag("remove") ? call.refuse_both("remove", "amount") : call.need("amount");
  const auto price = amount_in(call);
  return ways_changed(call,
                      set_item(call.club, call.text("league"), call.proper_name("item"), price));
}

Outcome league_renew(const Call& call) {
  const club::Renewed renewed =
      renew_averages(call.club, call.text("league"),
                     {call.dates(), call.text("round") == "nearest", call.number("max"),
                      call.number("min-games").value_or(1)});
  const Json bowlers = json_list(renewed.bowlers, [](const club::Renewed::Bowler& each) {
    return Json{{"name", each.name},
                {"games", each.games},
                {"before", or_null(each.before)},
                {"average", or_null(each.after)}};
  });
  return league_changed(call, renewed,
                        {{{"bowlers", bowlers}}, renewal_document(renewed, call.say)});
}

Outcome league_withdraw(const Call& call) {
  return league_changed(
      call, withdraw_team(call.club, call.text("league"), call.text("team"), *call.number("week")));
}

/// Prizes are public, as an event's are.
Outcome sides_of(const Call& call, const league::League& league, league::NightRef night) {
  const league::Averages averages(league);
  const std::vector<league::SideResult> sides = decide_sides(averages, night);
  Outcome outcome{sides_json(league, sides), sides_document(league, night, sides, true, call.say)};
  if (call.surface == Surface::page) outcome.json["last_time"] = last_sides_json(league, night);
  return outcome;
}

/// Commas part the prizes, but in `20,000,10,000` they also part thousands.
std::vector<Price> prizes_in(const Given& given) {
  const std::string text = given.text("prizes");
  std::vector<std::string> amounts;
  for (const std::string_view piece : split(text, contains(text, "/") ? "/" : ", ")) {
    const bool is_thousands = !amounts.empty() && !contains(text, "/") && piece.size() >= 3 &&
                              piece.starts_with('0') && all_digits(piece.substr(0, 3));
    is_thousands ? amounts.back() += piece : amounts.emplace_back(piece);
  }
  std::vector<Price> prizes;
  at_field(given.field("prizes"), [&] {
    for (const std::string& amount : amounts) {
      prizes.push_back(league::positive_price(trim(amount), given.spelling("prizes")));
      if (prizes.size() > 1 && prizes.back().thousandths > prizes[prizes.size() - 2].thousandths)
        fail("usage.side_order", text);
    }
  });
  return prizes;
}

Outcome league_side(const Call& call) {
  constexpr int most_entries = 100;
  club::SideRequest asked{
      night_in(call).value_or(call.club.tonight()),
      {.kind = *call.choice<SideGame::Kind>("kind"),
       .fee = price_in(call, "fee").value_or(Price()),
       .prizes = prizes_in(call),
       .by = call.choice<SideGame::Measure>("by").value_or(SideGame::Measure::total),
       .game = call.number("game").value_or(0),
       .number = call.number("number").value_or(0)},
      {},
      call.number("size").value_or(8),
      call.flag("in-order")};
  for (const std::string& entry : call.values("bowler")) {
    const std::size_t equals = entry.rfind('=');
    const std::string name = checked_name(entry.substr(0, equals));
    asked.entries.emplace_back(name,
                               equals == std::string::npos
                                   ? 1
                                   : whole_number(entry.substr(equals + 1), name, 1, most_entries));
  }
  const club::SidesChanged changed = add_sides(call.club, call.text("league"), asked);
  Outcome outcome = sides_of(call, changed.league, changed.night);
  Lines left;
  outcome.json["left_over"] = json_list(changed.left_over, [&](const auto& each) {
    left.push_back(fmt::format("{} {}", each.first, each.second));
    return Json{{"name", each.first}, {"entries", each.second}};
  });
  return league_changed(
      call, changed, std::move(outcome),
      left.empty() ? Lines() : Lines{call.say("side.left_over", join(left, ", "))});
}

Outcome league_sides(const Call& call) {
  const auto results = league_results(call.club, call.text("league"));
  const league::League& league = results->league;
  if (call.flag("season")) return call.show(side_season_document(*results, true, call.say));
  const league::NightRef latest = league.sides.empty() ? call.today : league.sides.rbegin()->first;
  const league::NightRef night =
      night_in(call) ? club::night_meant(league, *night_in(call)).ref() : latest;
  if (!call.has("remove")) return sides_of(call, league, night);
  const club::SidesChanged changed =
      remove_side(call.club, league.name, night, *call.number("remove"));
  return league_changed(call, changed, sides_of(call, changed.league, changed.night));
}

}  // namespace

std::vector<Act> way_acts() {
  static constexpr std::array<std::string_view, 2> roundings{"down", "nearest"};
  const Fields kind{date("date", "kind_date"), date("from", "since"),
                    flag("remove", "kind_remove")};
  const Fields renewal{
      date("from").needed(), date("to").needed(), choice("round", roundings, "renew_round", "HOW"),
      number("max", 1, max_handicap, "renew_max"), number("min-games", 1, 1000, "renew_games")};
  const Fields side{choice("kind", SideGame::kind_names).unlisted(),
                    date("date", "side_date"),
                    week_field(),
                    text("fee", "side_fee", "AMOUNT"),
                    text("prizes", "side_prizes", "AMOUNT,..."),
                    choice("by", SideGame::measure_names, "side_by", "WHAT"),
                    number("game", 1, league::max_games, "side_game"),
                    number("size", 2, 64, "side_size"),
                    flag("in-order", "side_order"),
                    number("number", 1, 1'000'000, "side_number")};
  const Fields sides{week_field(), flag("season", "side_season"),
                     number("remove", 1, 1'000'000, "side_remove"), app_field()};
  return {
      {"league kind", "LEAGUE [KIND]", rule_fields(league::is_kind_rule) + kind,
       Act::read | Act::writes, league_kind, "Thursday Extra --games 4"},
      {"league item", "LEAGUE [ITEM] [AMOUNT]",
       Fields{flag("remove", "item_remove"), flag("negative").unlisted()}, Act::read | Act::writes,
       league_item, "Thursday gutter 2"},
      {"league renew", "LEAGUE", renewal, Act::writes, league_renew,
       "Thursday --from 2026-01-01 --to 2026-03-31 --round nearest", document_formats},
      {"league withdraw", "LEAGUE TEAM", Fields{week_field("withdraw_week").needed()}, Act::writes,
       league_withdraw, "Thursday Aces --week 9"},
      {"league side", "LEAGUE KIND BOWLER...", side, Act::writes, league_side,
       "Thursday bracket Ann=2 Ben Cy Dee --fee 5", document_formats},
      {"league sides", "LEAGUE [DATE+]", sides, Act::watched | Act::writes, league_sides,
       "Thursday --format chat", posted_formats},
  };
}

}  // namespace scorebook::acts
