#include "league/money.hpp"

#include <algorithm>
#include <unordered_map>

#include "league/charges.hpp"

namespace scorebook::league {

std::span<const Item> during(std::span<const Item> ledger, DateRange dates) {
  const auto first = std::ranges::lower_bound(ledger, dates.from, {}, &Item::date);
  return {first, std::ranges::upper_bound(first, ledger.end(), dates.to, {}, &Item::date)};
}

Balance balance_of(const League& league, std::span<const Item> items) {
  Balance balance;
  std::unordered_map<Person, Account> accounts;
  for (const Item& item : items) {
    balance.prize_fund += item.prize_share;
    if (item.kind == Item::Kind::carried_cash) balance.carried += item.amount;
    if (item.kind == Item::Kind::passed_cash) balance.passed += item.amount;
    if (item.kind == Item::Kind::passed_debt) accounts[item.person].passed -= item.amount;
    if (item.is_charge()) {
      accounts[item.person].charged += item.amount;
    } else if (item.kind == Item::Kind::pay) {
      accounts[item.person].paid += item.amount;
      balance.paid += item.amount;
    } else {
      (item.is_spent() ? balance.spent : balance.received) += item.amount;
    }
  }
  for (const auto& [person, account] : accounts) {
    if (account.charged != 0 || account.paid != 0 || account.passed != 0)
      balance.accounts.push_back(
          {person, league.name_of(person), account.charged, account.paid, account.passed});
  }
  std::ranges::sort(balance.accounts, [](const Account& a, const Account& b) {
    return a.owes() != b.owes() ? a.owes() > b.owes() : a.name < b.name;
  });
  return balance;
}

namespace {

bool is_of_the_night(const Bill& bill) {
  return bill.came || !bill.charges.empty() || bill.paid != 0;
}

void add_to(Bill& bill, const Item& item, Date date) {
  bill.paid_ever += item.cash();
  if (item.is_carried()) {
    bill.before += item.amount;
    return;
  }
  if (item.kind == Item::Kind::passed_debt) {
    bill.passed -= item.amount;
    return;
  }
  if (item.date < date) bill.before += item.owed();
  if (item.date > date) bill.later += item.owed();
  if (item.date != date) return;
  (item.is_charge() ? bill.tonight : bill.paid) += item.amount;
  if (item.is_charge()) bill.charges.push_back(item);
}

}  // namespace

std::vector<Bill> bills_on(const League& league, std::span<const Item> ledger, Date date,
                           const std::set<Person>& present) {
  std::unordered_map<Person, Bill> by_person;
  const auto end_day = [&] {
    for (auto& [person, bill] : by_person) bill.paid_since = std::max(bill.paid_since, -bill.later);
  };
  for (Date day; const Item& item : ledger) {
    if (std::exchange(day, item.date) != item.date) end_day();
    if (item.is_charge() || item.kind == Item::Kind::pay)
      add_to(by_person[item.person], item, date);
  }
  end_day();
  for (const Person person : present) by_person[person].came = true;
  std::vector<Bill> bills;
  for (auto& [person, found] : by_person) {
    if (!is_of_the_night(found) && found.still_owes() <= 0) continue;
    Bill& bill = bills.emplace_back(std::move(found));
    bill.person = person;
    bill.name = league.name_of(person);
  }
  std::ranges::sort(bills, [](const Bill& a, const Bill& b) {
    return is_of_the_night(a) == is_of_the_night(b) ? a.name < b.name : is_of_the_night(a);
  });
  return bills;
}

std::map<Person, std::map<Date, Amount>> arrears_by_month(std::span<const Item> items) {
  std::map<Person, std::map<Date, Amount>> months;
  std::map<Person, Amount> credits;
  for (const Item& item : items) {
    if (item.kind == Item::Kind::passed_debt) continue;
    if (item.owed() > 0) months[item.person][month_of(item.date)] += item.owed();
    if (item.owed() < 0) credits[item.person] -= item.owed();
  }
  for (auto& [person, owed] : months) {
    Amount& credit = credits[person];
    for (auto& [month, amount] : owed) {
      const Amount covered = std::min(credit, amount);
      credit -= covered;
      amount -= covered;
    }
  }
  return months;
}

}  // namespace scorebook::league
