// A league's money, and its season's end.
#include <climits>

#include "acts/readers.hpp"
#include "club/leagues/money.hpp"
#include "club/leagues/season_end.hpp"
#include "show/documents/league_documents.hpp"
#include "show/documents/money_documents.hpp"
#include "show/documents/season_documents.hpp"
#include "show/json/money.hpp"
#include "show/json/ways.hpp"
#include "show/words/money.hpp"

namespace scorebook::acts {
namespace {

using league::Item;

club::Accounts accounts_in(const Call& call) {
  club::Accounts accounts = accounts_of(call.club, call.text("league"));
  if (!call.may_see_money(accounts.league())) fail("forbidden.money");
  return accounts;
}

club::ItemEdit item_edit_in(const Given& given) {
  return {given.value("bowler"), amount_in(given), given.date("date"), given.value("for"),
          to_integer<Amount>(given.text("seen-paid"))};
}

Outcome item_changed(const Call& call, const club::ItemChanged& changed) {
  const club::Accounts accounts = accounts_in(call);
  return league_changed(
      call, changed,
      call.tell(item_json(changed.league, changed.item, call.say),
                call.is_drawn() ? balances_in_words(accounts, changed.item, call.say) : Lines()),
      money_warnings(accounts, call.say));
}

template <Item::Kind kind>
Outcome enter_amount(const Call& call) {
  return item_changed(call, add_item(call.club, call.text("league"), kind, item_edit_in(call)));
}

Outcome league_collect(const Call& call) {
  const auto changed =
      collect(call.club, call.text("league"), call.values("bowler"), night_in(call));
  return league_changed(call, changed, {balance_json(accounts_in(call), {})});
}

Outcome league_correct(const Call& call) {
  const std::string name = call.text("league");
  const int number = *call.number("entry");
  return item_changed(call, call.flag("remove")
                                ? remove_item(call.club, name, number)
                                : correct_item(call.club, name, number, item_edit_in(call)));
}

Outcome league_money(const Call& call) {
  const club::Accounts accounts = accounts_in(call);
  return {balance_json(accounts, call.dates()), money_document(accounts, call.dates(), call.say)};
}

Outcome league_settlement(const Call& call) {
  const club::Accounts accounts = accounts_in(call);
  const club::Settlement settlement = settlement_of(accounts, night_in(call), call.today);
  Outcome outcome{settlement_json(accounts, settlement, call.say),
                  settlement_document(accounts, settlement, call.say)};
  outcome.json["usual"] =
      items_json(accounts.league(), club::usual_items(accounts.league()), call.say);
  outcome.json["named"] = named_items_json(accounts.league());
  return outcome;
}

Outcome league_statement(const Call& call) {
  const club::Accounts accounts = accounts_in(call);
  const league::Person person = member_named(call.club, accounts.league(), call.text("bowler"));
  std::vector<Item> items;
  std::ranges::copy_if(league::during(accounts.ledger, call.dates()), std::back_inserter(items),
                       [&](const Item& item) { return item.person == person && item.owed() != 0; });
  return {{{"items", items_json(accounts.league(), items, call.say)}},
          statement_document(accounts, person, call.dates(), call.say)};
}

Outcome league_dues(const Call& call) {
  return call.show(dues_document(accounts_in(call), call.dates(), call.say));
}

Outcome league_ledger(const Call& call) {
  const club::Accounts accounts = accounts_in(call);
  if (!call.format.empty()) return call.show(ledger_document(accounts, call.dates(), call.say));
  return {{{"items", items_json(accounts.league(), league::during(accounts.ledger, call.dates()),
                                call.say)}}};
}

club::PrizeQuery prize_query_in(const Given& given) {
  const auto places = given.parsed("places", league::places_in);
  given.need("places");
  // `date` is that of the payment, and bounds no period.
  Given period = given;
  period.texts.erase("date");
  return {period_in(period), *places, price_in(given, "fund"), price_in(given, "per-point"),
          price_in(given, "round")};
}

Outcome league_prizes(const Call& call) {
  const club::PrizeQuery query = prize_query_in(call);
  const club::Accounts accounts = accounts_in(call);
  const league::PrizeList list = prizes_of(accounts, query);
  Outcome outcome{prizes_json(list),
                  prizes_document(standings_of(accounts.results, query.period), list, call.say)};
  if (!call.flag("pay")) return outcome;
  const auto changed = pay_prizes(call.club, call.text("league"), query, call.date("date"));
  return league_changed(call, changed, std::move(outcome),
                        money_warnings(accounts_in(call), call.say));
}

Outcome league_champion(const Call& call) {
  const auto changed = set_champion(call.club, call.text("league"), call.value("team"));
  return league_changed(call, changed, {{{"champion", text_or_null(changed.league.champion)}}});
}

Outcome league_final(const Call& call) {
  const auto results = league_results(call.club, call.text("league"));
  std::optional<Table> prizes;
  if (call.has("places")) {
    prizes = league_prizes(call).document->tables.front();
  } else if (call.may_see_money(results->league)) {
    prizes = paid_prizes_table(results->league, call.say);
  }
  Document sheet = final_sheet(standings_of(results, period_in(call)), prizes, call.say);
  if (call.may_see_ids()) add_ids(sheet, results->league, call.say);
  return call.show(std::move(sheet));
}

/// With the latest entries, of one `bowler` or of all, newest first.
Outcome money_page(const Call& call) {
  const club::Accounts accounts = accounts_in(call);
  const league::League& league = accounts.league();
  const league::Person person =
      call.has("bowler") ? member_named(call.club, league, call.text("bowler")) : 0;
  const int limit = call.number("limit").value_or(20);
  std::vector<Item> latest;
  for (auto entry = league.items.rbegin();
       entry != league.items.rend() && std::ssize(latest) < limit; ++entry) {
    if (person == 0 || entry->person == person) latest.push_back(*entry);
  }
  return {{{"entries", items_json(league, latest, call.say)},
           {"usual", items_json(league, club::usual_items(league), call.say)}},
          person == 0 ? money_document(accounts, {}, call.say)
                      : statement_document(accounts, person, {}, call.say)};
}

}  // namespace

std::vector<Act> money_acts() {
  using enum Item::Kind;
  const Fields entry{date("date", "entry_date"), text("for", "entry_for", "TEXT"),
                     flag("negative").unlisted(), text("seen-paid").unlisted()};
  const Fields correction{number("entry", 1, INT_MAX).unlisted(),
                          text("amount", "entry_amount", "AMOUNT"), text("bowler", "entry_bowler"),
                          flag("remove", "entry_remove")};
  const Fields prizes = Fields{text("places", {}, "N,N..."), text("fund", {}, "AMOUNT"),
                               text("per-point", {}, "AMOUNT"), text("round", {}, "AMOUNT")} +
                        period_fields();
  return {
      {"league pay", "LEAGUE BOWLER AMOUNT", entry, Act::writes, enter_amount<pay>,
       "Thursday Ann 15"},
      {"league collect", "LEAGUE [BOWLER...]", Fields{date("date", "collect_date"), week_field()},
       Act::writes, league_collect, "Thursday"},
      {"league charge", "LEAGUE BOWLER [AMOUNT]", entry, Act::writes, enter_amount<charge>,
       "Thursday Ann 25 --for shirt"},
      {"league receive", "LEAGUE AMOUNT", entry, Act::writes, enter_amount<receive>,
       "Thursday 100 --for donation"},
      {"league spend", "LEAGUE AMOUNT", entry, Act::writes, enter_amount<spend>,
       "Thursday 84.50 --for lanes"},
      {"league correct", "LEAGUE ENTRY", correction + entry, Act::writes, league_correct,
       "Thursday 12 --amount 20"},
      {"league money", "LEAGUE", Fields{date("to")}, Act::watched, league_money, "Thursday",
       document_formats},
      {"league settlement", "LEAGUE [DATE+]", Fields{week_field()}, Act::watched, league_settlement,
       "Thursday --format chat", document_formats},
      {"league statement", "LEAGUE BOWLER", range_fields(), Act::watched, league_statement,
       "Thursday Ann", document_formats},
      {"league dues", "LEAGUE", range_fields(), Act::watched, league_dues, "Thursday",
       document_formats},
      {"league ledger", "LEAGUE", range_fields(), Act::watched, league_ledger,
       "Thursday -o ledger.xlsx", list_formats},
      {"league prizes", "LEAGUE", prizes + Fields{flag("pay"), entry[0]},
       Act::watched | Act::writes, league_prizes, "Thursday --places 50,30,20", document_formats},
      {"league champion", "LEAGUE TEAM|auto", {}, Act::writes, league_champion, "Thursday Aces"},
      {"league final", "LEAGUE", prizes, Act::watched, league_final, "Thursday -o final.html",
       document_formats},
      for_pages("view money",
                {text("league").needed(), text("bowler"), number("limit", 1, 100'000)},
                Act::watched, money_page, "Who owes what, or one statement, and the last entries."),
  };
}

}  // namespace scorebook::acts
