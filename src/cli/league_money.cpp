// The `league` commands about money, and about a season's end.
#include <algorithm>

#include "cli/handlers.hpp"
#include "cli/league_changes.hpp"
#include "cli/output.hpp"
#include "club/safekeeping.hpp"
#include "requests/games.hpp"
#include "requests/leagues.hpp"
#include "requests/money.hpp"
#include "show/documents/money_documents.hpp"
#include "show/documents/season_documents.hpp"
#include "show/json/league.hpp"
#include "show/json/money.hpp"
#include "show/words/history.hpp"
#include "show/words/money.hpp"

namespace scorebook::cli {

namespace {

using league::Item;

club::Accounts accounts_asked_for(const Context& context, std::size_t least, std::size_t most) {
  context.arguments.expect_operands(least, most);
  club::Club club = context.club();
  return accounts_of(club, context.arguments.operands[0]);
}

std::string summary_in_words(const Context& context, club::Club& club, const std::string& change) {
  return change.empty() ? context.say("league.unchanged")
                        : summary_of(change_with_id(club, change), context.say);
}

int report_entry(const Context& context, club::Club& club, const club::ItemChanged& changed) {
  const club::Accounts accounts = accounts_of(club, changed.league.name);
  const Item& entry = changed.item;
  Lines text{summary_in_words(context, club, changed.change)};
  if (entry.owed() != 0)
    append(text, statement_document(accounts, entry.person, {}, context.say).tables[0].notes);
  text.push_back(context.say(
      "money.cash_now",
      amount_in_words(accounts.balance().cash(), changed.league.currency(), context.say)));
  append(text, money_warnings(accounts, context.say));
  return report_league(context, changed, item_json(changed.league, entry, context.say), text, true);
}

int enter_amount(Context& context, Item::Kind kind, bool has_bowler) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(has_bowler ? 3 : 2, has_bowler ? 3 : 2);
  club::ItemEdit edit = item_edit_in(arguments);
  if (has_bowler) edit.bowler = arguments.operands[1];
  edit.amount = Price::read(arguments.operands.back(), "AMOUNT");
  club::Club club = context.club();
  return report_entry(context, club, add_item(club, arguments.operands[0], kind, edit));
}

}  // namespace

int league_pay(Context& context) { return enter_amount(context, Item::Kind::pay, true); }
int league_charge(Context& context) { return enter_amount(context, Item::Kind::charge, true); }
int league_receive(Context& context) { return enter_amount(context, Item::Kind::receive, false); }
int league_spend(Context& context) { return enter_amount(context, Item::Kind::spend, false); }

int league_correct(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const std::string& name = arguments.operands[0];
  const int number = whole_number(arguments.operands[1], "ENTRY", 1, INT_MAX);
  return report_entry(context, club,
                      arguments.flag("remove")
                          ? remove_item(club, name, number)
                          : correct_item(club, name, number, item_edit_in(arguments)));
}

int league_money(Context& context) {
  const club::Accounts accounts = accounts_asked_for(context, 1, 1);
  const DateRange dates = context.arguments.dates();
  return hand_out(context, money_document(accounts, dates, context.say),
                  balance_json(accounts, dates));
}

int league_settlement(Context& context) {
  const Arguments& arguments = context.arguments;
  const club::Accounts accounts = accounts_asked_for(context, 1, SIZE_MAX);
  const std::string date = join(std::span(arguments.operands).subspan(1), " ");
  const club::Settlement settlement = settlement_of(
      accounts,
      night_in(arguments,
               date.empty() ? std::nullopt : std::optional(arguments.date_meant_by(date))),
      arguments.today);
  return hand_out(context, settlement_document(accounts, settlement, context.say),
                  settlement_json(accounts, settlement, context.say));
}

int league_statement(Context& context) {
  const club::Accounts accounts = accounts_asked_for(context, 2, 2);
  club::Club club = context.club();
  const league::Person person =
      member_named(club, accounts.league(), context.arguments.operands[1]);
  const DateRange dates = context.arguments.dates();
  std::vector<Item> items;
  std::ranges::copy_if(league::during(accounts.ledger, dates), std::back_inserter(items),
                       [&](const Item& item) { return item.person == person && item.owed() != 0; });
  return hand_out(context, statement_document(accounts, person, dates, context.say),
                  {{"items", items_json(accounts.league(), items, context.say)}});
}

int league_dues(Context& context) {
  const Document document =
      dues_document(accounts_asked_for(context, 1, 1), context.arguments.dates(), context.say);
  return hand_out(context, document, document_json(document));
}

int league_ledger(Context& context) {
  const club::Accounts accounts = accounts_asked_for(context, 1, 1);
  const DateRange dates = context.arguments.dates();
  return hand_out(
      context, ledger_document(accounts, dates, context.say),
      context.json
          ? Json{{"items", items_json(accounts.league(), league::during(accounts.ledger, dates),
                                      context.say)}}
          : Json());
}

int league_prizes(Context& context) {
  const Arguments& arguments = context.arguments;
  const club::PrizeQuery query = prize_query_in(arguments);
  const club::Accounts accounts = accounts_asked_for(context, 1, 1);
  const league::PrizeList list = prizes_of(accounts, query);
  const Document document =
      prizes_document(standings_of(accounts.results, query.period), list, context.say);
  if (!arguments.flag("pay")) return hand_out(context, document, prizes_json(list));
  club::Club club = context.club();
  const club::LeagueChanged changed =
      pay_prizes(club, arguments.operands[0], query, arguments.date("date"));
  if (arguments.has("output")) return hand_out(context, document, prizes_json(list));
  if (!context.json) print(draw_document(document, context.style));
  Lines text{summary_in_words(context, club, changed.change)};
  append(text, money_warnings(accounts_of(club, changed.league.name), context.say));
  return report_league(context, changed, prizes_json(list), text, true);
}

int league_awards(Context& context) {
  context.arguments.expect_operands(1, 1);
  club::Club club = context.club();
  const club::Standings standings = standings_of(
      league_results(club, context.arguments.operands[0]), period_query_in(context.arguments));
  return hand_out(context, awards_document(standings, context.say), awards_json(standings));
}

int league_champion(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, 2);
  club::Club club = context.club();
  const std::string& team = arguments.operands[1];
  const club::LeagueChanged changed = set_champion(
      club, arguments.operands[0], team == "auto" ? std::nullopt : std::optional(team));
  return report_league(context, changed, {{"champion", text_or_null(changed.league.champion)}},
                       {summary_in_words(context, club, changed.change)});
}

int league_final(Context& context) {
  const Arguments& arguments = context.arguments;
  const club::Accounts accounts = accounts_asked_for(context, 1, 1);
  const club::Standings standings = standings_of(accounts.results, period_query_in(arguments));
  const auto prizes =
      arguments.has("places")
          ? prizes_document(standings, prizes_of(accounts, prize_query_in(arguments)), context.say)
                .tables.front()
          : paid_prizes_table(accounts.league(), context.say);
  const Document document = final_sheet(standings, prizes, context.say);
  return hand_out(context, document, document_json(document));
}

}  // namespace scorebook::cli
