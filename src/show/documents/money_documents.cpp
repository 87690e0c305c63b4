#include "show/documents/money_documents.hpp"

#include <algorithm>
#include <set>

#include "show/documents/league_tables.hpp"
#include "show/words/money.hpp"

namespace scorebook {

namespace {

using league::Item;

Value money_or_blank(const club::Accounts& accounts, Amount amount) {
  return amount == 0 ? Value("") : Value(accounts.money(amount));
}

/// Labelled amounts, one to a row.
Table sums_table(const club::Accounts& accounts,
                 const std::vector<std::pair<std::string, Amount>>& sums, std::string title,
                 const Messages& say) {
  Table table{.title = std::move(title), .alignment = "lr"};
  for (const auto& [label, amount] : sums) {
    table.rows.push_back({label, accounts.money(amount)});
    table.chat.push_back(label + ' ' + amount_in_words(amount, accounts.league().currency(), say));
  }
  return table;
}

std::string money_title(const club::Accounts& accounts, std::string_view key,
                        const std::string& detail, const Messages& say) {
  const std::string title(trim(say(key, accounts.league().name, detail)));
  const std::string& code = accounts.league().currency().code;
  return code.empty() ? title
                      : say("money.in_currency", title,
                            code == "KRW" ? std::string(trim(say("money.won", ""))) : code);
}

/// Without a date, the last twelve.
void keep_months_from(std::set<Date>& months, Date from) {
  constexpr std::size_t usual_months = 12;
  std::erase_if(months, [&](Date month) { return month < Date{from.year, from.month, 1}; });
  while (from == league::always && months.size() > usual_months) months.erase(months.begin());
}

std::string up_to(DateRange dates, const Messages& say) {
  return dates.to == league::end_of_time ? "" : say("money.up_to", to_text(dates.to));
}

}  // namespace

Document money_document(const club::Accounts& accounts, DateRange dates, const Messages& say) {
  if (!accounts.league().keeps_money())
    return {say("money.none", accounts.league().name), {{.notes = {say("money.begin")}}}};
  const league::Balance balance = accounts.balance(dates);
  Table bowlers = table_headed("money.account_columns", "lrrr", say, say("money.by_bowler"));
  const std::string& next = accounts.league().heir.name;
  if (std::ranges::any_of(balance.accounts, &league::Account::passed))
    bowlers.header.back() = say("money.passed");
  bowlers.headline = 3;
  Amount owed = 0;
  for (const league::Account& account : balance.accounts) {
    bowlers.add_row(account.name, {account.name, accounts.money(account.charged + account.passed),
                                   accounts.money(account.paid),
                                   accounts.money(account.owes() + account.passed)});
    owed += std::max<Amount>(account.owes(), 0);
    if (account.owes() > 0)
      bowlers.chat.push_back(
          say("money.chat_owes", account.name,
              amount_in_words(account.owes(), accounts.league().currency(), say)));
  }
  if (owed == 0 && next.empty()) bowlers.chat = {say("money.nobody_behind")};
  std::vector<std::pair<std::string, Amount>> sums{
      {say("money.paid"), balance.paid},
      {say("money.received"), balance.received - balance.carried},
      {say("money.spent"), balance.spent - balance.passed}};
  if (balance.carried != 0) sums.emplace(sums.begin(), say("money.brought_in"), balance.carried);
  if (balance.passed != 0) sums.emplace_back(say("money.passed"), balance.passed);
  sums.insert(sums.end(), {{say("money.cash"), balance.cash()}, {say("money.still_owed"), owed}});
  if (balance.prize_fund != 0) sums.emplace_back(say("money.prize_fund"), balance.prize_fund);
  Document document{money_title(accounts, "money.title", up_to(dates, say), say),
                    {sums_table(accounts, sums, "", say)},
                    Readers::owner};
  if (!next.empty()) document.tables[0].notes.push_back(say("money.moved_to", next));
  if (!bowlers.rows.empty()) document.tables.push_back(bowlers);
  return document;
}

Document settlement_document(const club::Accounts& accounts, const club::Settlement& settlement,
                             const Messages& say) {
  const league::League& league = accounts.league();
  const Date date = settlement.date;
  std::vector<std::pair<std::string, Amount>> in;
  std::vector<std::pair<std::string, Amount>> out;
  const league::Balance& night = settlement.night;
  if (night.paid != 0) in.emplace_back(say("money.paid"), night.paid);
  for (const Item& entry : settlement.items) {
    if (entry.is_charge() || entry.kind == Item::Kind::pay) continue;
    (entry.is_spent() ? out : in)
        .emplace_back(
            trim(item_in_words(entry, say) + ' ' + entry.team + league.name_of(entry.person)),
            entry.amount);
  }
  const Amount cash = settlement.cash;
  Document document{
      money_title(accounts, "money.settlement_title", to_text(date), say), {}, Readers::owner};
  if (!in.empty()) document.tables.push_back(sums_table(accounts, in, say("money.in"), say));
  if (!out.empty()) document.tables.push_back(sums_table(accounts, out, say("money.out"), say));
  document.tables.push_back(sums_table(accounts,
                                       {{say("money.cash_before"), cash - night.cash()},
                                        {say("money.in"), night.paid + night.received},
                                        {say("money.out"), night.spent},
                                        {say("money.cash"), cash}},
                                       say("money.balance"), say));

  Table bills = table_headed("money.bill_columns", "lrrrr", say, say("money.by_bowler"));
  bills.headline = 4;
  for (const league::Bill& bill : settlement.bills) {
    bills.rows.push_back({bill.name, money_or_blank(accounts, bill.tonight),
                          money_or_blank(accounts, bill.before),
                          money_or_blank(accounts, bill.before + bill.tonight - bill.still_owes()),
                          accounts.money(bill.still_owes())});
    if (bill.still_owes() > 0)
      bills.chat.push_back(say("money.chat_owes", bill.name,
                               amount_in_words(bill.still_owes(), league.currency(), say)));
  }
  if (bills.chat.empty()) bills.chat = {say("money.nobody_behind")};
  if (!league.heir.name.empty())
    document.tables.back().notes = {say("money.moved_to", league.heir.name)};
  if (!bills.rows.empty()) document.tables.push_back(bills);
  return document;
}

Document statement_document(const club::Accounts& accounts, league::Person person, DateRange dates,
                            const Messages& say) {
  Table table = table_headed("money.statement_columns", "llrrrr", say);
  table.headline = 4;
  Amount owes = 0;
  Amount passed = 0;
  for (const Item& item : league::during(accounts.ledger, {.to = dates.to})) {
    if (item.person != person || item.owed() == 0) continue;
    if (item.kind == Item::Kind::passed_debt) passed -= item.amount;
    owes += item.owed();
    if (item.date < dates.from) {
      table.rows = {{"", say("money.from_before"), "", "", accounts.money(owes), ""}};
      continue;
    }
    table.rows.push_back({item.date, item_in_words(item, say),
                          money_or_blank(accounts, item.is_charge() ? item.amount : 0),
                          money_or_blank(accounts, item.cash()), accounts.money(owes),
                          blank_if_zero(item.number)});
    table.chat.push_back(to_text(item.date) + ' ' + item_in_words(item, say) + ' ' +
                         accounts.money(item.owed()).text());
  }
  const std::string& name = accounts.league().name_of(person);
  const std::string_view key = owes < 0 ? "money.is_ahead" : "money.is_behind";
  table.notes = {say(owes == 0 ? "money.is_even" : key, name,
                     amount_in_words(std::abs(owes), accounts.league().currency(), say))};
  if (passed != 0 && owes == 0)
    table.notes = {say("money.is_carried", name,
                       amount_in_words(passed, accounts.league().currency(), say),
                       accounts.league().heir.name)};
  return {money_title(accounts, "money.statement_title", name, say), {table}, Readers::owner};
}

Document dues_document(const club::Accounts& accounts, DateRange dates, const Messages& say) {
  const auto arrears = league::arrears_by_month(league::during(accounts.ledger, {.to = dates.to}));
  std::set<Date> months;
  std::map<std::string, league::Person> by_name;
  for (const auto& [person, owed] : arrears) {
    by_name[accounts.league().name_of(person)] = person;
    for (const auto& [month, amount] : owed) months.insert(month);
  }
  keep_months_from(months, dates.from);

  Table table = table_headed("money.name_column", "l", say);
  for (const Date month : months) table.add_column(to_text(month).substr(0, 7));
  table.add_column(say("money.owes_column"));
  table.headline = table.header.size() - 1;
  for (const auto& [name, person] : by_name) {
    const std::map<Date, Amount>& owed = arrears.at(person);
    Record row{name};
    Lines open;
    for (const Date month : months) {
      const auto found = owed.find(month);
      row.emplace_back("");
      if (found == owed.end()) continue;
      row.back() = found->second == 0 ? Value(say("money.month_paid"))
                                      : Value(accounts.money(found->second));
      if (found->second > 0) open.push_back(to_text(month).substr(0, 7));
    }
    Amount sum = 0;
    for (const auto& [month, amount] : owed) sum += amount;
    row.emplace_back(accounts.money(sum));
    table.add_row(name, row);
    if (sum > 0)
      table.chat.push_back(
          say("money.chat_owes", name, amount_in_words(sum, accounts.league().currency(), say)) +
          (open.empty() ? "" : " (" + join(open, ", ") + ')'));
  }
  if (table.chat.empty()) table.chat = {say("money.nobody_behind")};
  table.notes = {say("money.dues_note")};
  if (const std::string next = accounts.league().heir.name; !next.empty())
    table.notes.push_back(say("money.moved_to", next));
  return {
      money_title(accounts, "money.dues_title", up_to(dates, say), say), {table}, Readers::owner};
}

Document ledger_document(const club::Accounts& accounts, DateRange dates, const Messages& say) {
  Table table = table_headed("money.ledger_columns", "rlllrrrr", say);
  Amount cash = 0;
  for (const Item& item : league::during(accounts.ledger, {.to = dates.to})) {
    cash += item.cash();
    if (item.date < dates.from) continue;
    table.rows.push_back(
        {blank_if_zero(item.number), item.date, item.team + accounts.league().name_of(item.person),
         item_in_words(item, say), money_or_blank(accounts, item.is_charge() ? item.amount : 0),
         money_or_blank(accounts, item.is_spent() ? 0 : item.cash()),
         money_or_blank(accounts, item.is_spent() ? item.amount : 0), accounts.money(cash)});
  }
  return {
      money_title(accounts, "money.ledger_title", up_to(dates, say), say), {table}, Readers::owner};
}

Table arrears_table(const club::Accounts& accounts, Date date, const Messages& say) {
  Lines behind;
  for (const league::Account& account : accounts.balance({.to = date}).accounts) {
    if (account.owes() > 0)
      behind.push_back(account.name + ' ' +
                       amount_in_words(account.owes(), accounts.league().currency(), say));
  }
  return {.title = say("money.arrears"),
          .notes = {behind.empty() ? say("money.nobody_behind") : join(behind, "; ")}};
}

}  // namespace scorebook
