// A league's money, and its season's end.
#include "api/league_calls.hpp"
#include "requests/games.hpp"
#include "requests/leagues.hpp"
#include "requests/money.hpp"
#include "show/documents/money_documents.hpp"
#include "show/documents/season_documents.hpp"
#include "show/json/money.hpp"
#include "show/words/money.hpp"

namespace scorebook::api {

namespace {

using league::Item;

club::Accounts accounts_for(const Call& call) {
  club::Accounts accounts = accounts_of(call.club, call.query.text("league"));
  if (!may_see_money(call, accounts.league())) fail("forbidden.money");
  return accounts;
}

club::Settlement settlement_for(const Call& call, const club::Accounts& accounts) {
  return settlement_of(accounts, night_in(call.query, call.query.date("date")), call.query.today);
}

/// With the latest entries, of one `bowler` or of all, newest first.
Response money_page(const Call& call) {
  const club::Accounts accounts = accounts_for(call);
  const league::League& league = accounts.league();
  const DateRange dates{.to = call.query.date("to").value_or(league::end_of_time)};
  const auto bowler = call.query.value("bowler");
  const league::Person person = bowler ? member_named(call.club, league, *bowler) : 0;
  const int limit = call.query.number("limit", 1, 100'000).value_or(20);
  std::vector<Item> latest;
  for (auto entry = league.items.rbegin();
       entry != league.items.rend() && std::ssize(latest) < limit; ++entry) {
    if (person == 0 || entry->person == person) latest.push_back(*entry);
  }
  Json page = balance_json(accounts, dates);
  page["entries"] = items_json(league, latest, call.say);
  page["usual"] = items_json(league, club::usual_items(league), call.say);
  page["report"] = document_json(bowler ? statement_document(accounts, person, dates, call.say)
                                        : money_document(accounts, dates, call.say));
  return json_response(page);
}

Response settlement_page(const Call& call) {
  const club::Accounts accounts = accounts_for(call);
  const club::Settlement settlement = settlement_for(call, accounts);
  Json page = settlement_json(accounts, settlement, call.say);
  page["usual"] = items_json(accounts.league(), club::usual_items(accounts.league()), call.say);
  page["report"] = document_json(settlement_document(accounts, settlement, call.say));
  return json_response(page);
}

Response report_money(const Call& call, const club::LeagueChanged& changed) {
  return report(call, changed,
                money_warnings(accounts_of(call.club, changed.league.name), call.say));
}

Response enter_amount(const Call& call, const std::string& name, const Parameters& given) {
  constexpr std::array<std::string_view, 4> names{"pay", "charge", "receive", "spend"};
  constexpr std::array kinds{Item::Kind::pay, Item::Kind::charge, Item::Kind::receive,
                             Item::Kind::spend};
  club::ItemEdit edit = item_edit_in(given);
  // A phone's number pad may have no minus sign.
  if (edit.amount && given.flag("negative"))
    edit.amount->thousandths = -std::abs(edit.amount->thousandths);
  return report_money(
      call, add_item(call.club, name, kinds.at(one_of(given.text("kind"), "kind", names)), edit));
}

Response correct_amount(const Call& call, const std::string& name, const Parameters& given) {
  const int number = given.needed_number("entry", 1, INT_MAX);
  return report_money(call, given.flag("remove")
                                ? remove_item(call.club, name, number)
                                : correct_item(call.club, name, number, item_edit_in(given)));
}

Response pay_out(const Call& call, const std::string& name, const Parameters& given) {
  return report_money(call, pay_prizes(call.club, name, prize_query_in(given), given.date("date")));
}

Response crown(const Call& call, const std::string& name, const Parameters& given) {
  return report(call, set_champion(call.club, name, given.value("team")));
}

Document prize_list(const Call& call) {
  const club::Accounts accounts = accounts_for(call);
  const club::PrizeQuery query = prize_query_in(call.query);
  return prizes_document(standings_of(accounts.results, query.period), prizes_of(accounts, query),
                         call.say);
}

}  // namespace

bool may_see_money(const Call& call, const league::League& league) {
  return call.request.role == Access::scorer ||
         league.terms.rules_on(league::end_of_time).money_is_public;
}

Documents money_documents(const Call& call) {
  const auto standings = [&call] {
    return standings_of(league_results(call.club, call.query.text("league")),
                        period_query_in(call.query));
  };
  return {
      {"money",
       [&call] { return money_document(accounts_for(call), call.query.dates(), call.say); }},
      {"dues", [&call] { return dues_document(accounts_for(call), call.query.dates(), call.say); }},
      {"ledger",
       [&call] { return ledger_document(accounts_for(call), call.query.dates(), call.say); }},
      {"settlement",
       [&call] {
         const club::Accounts accounts = accounts_for(call);
         return settlement_document(accounts, settlement_for(call, accounts), call.say);
       }},
      {"statement",
       [&call] {
         const club::Accounts accounts = accounts_for(call);
         return statement_document(
             accounts, member_named(call.club, accounts.league(), call.query.text("bowler")),
             call.query.dates(), call.say);
       }},
      {"prizes", [&call] { return prize_list(call); }},
      {"awards", [&call, standings] { return awards_document(standings(), call.say); }},
      {"final", [&call, standings] {
         const club::Standings season = standings();
         std::optional<Table> prizes;
         if (may_see_money(call, season.results->league))
           prizes = paid_prizes_table(season.results->league, call.say);
         if (!prizes && call.query.has("places")) prizes = prize_list(call).tables.front();
         return final_sheet(season, prizes, call.say);
       }}};
}

std::vector<Route> money_routes() {
  return {
      {"GET", "/api/league/money", Access::watcher, Work::reads, money_page},
      {"GET", "/api/league/settlement", Access::watcher, Work::reads, settlement_page},
      change("/api/league/entry", enter_amount),
      change("/api/league/correct", correct_amount),
      change("/api/league/prizes", pay_out),
      change("/api/league/champion", crown),
  };
}

}  // namespace scorebook::api
