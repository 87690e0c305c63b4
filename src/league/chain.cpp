#include "league/chain.hpp"

#include <algorithm>
#include <set>

#include "league/charges.hpp"
#include "league/money.hpp"

namespace scorebook::league {
namespace {

/// Moves a year's dues to the season's first night in a later month of that year, if the member
/// still owes them then. Otherwise they lapse.
void put_off(Item& dues, const League& league) {
  Date next = end_of_time;
  for (const League::Night& night : league.nights()) {
    if (month_of(night.date) > month_of(dues.date)) next = std::min(next, night.date);
  }
  if (next.year != dues.date.year ||
      league.terms.member_on(dues.person, next).dues != Dues::yearly ||
      league.role_on(dues.person, next) != Membership::member)
    dues.amount = 0;
  dues.date = next;
}

/// Charges each month's or year's dues once along a chain of seasons. Two seasons that branch from
/// the same one are separate leagues, and each charges its own.
void charge_dues_once(std::span<SeasonLedger> seasons) {
  std::map<std::int64_t, std::set<std::int64_t>> earlier;
  std::multimap<Date, std::pair<Item*, const League*>> dues;
  for (auto& [league, items] : seasons) {
    (earlier[league->serial] = earlier[league->link.follows]).insert(league->link.follows);
    for (Item& item : items) {
      if (is_dues(item)) dues.emplace(item.date, std::pair(&item, league));
    }
  }
  std::map<std::tuple<Person, Item::Kind, Date>, std::vector<std::int64_t>> charged_in;
  while (!dues.empty()) {
    const auto next = dues.extract(dues.begin()).mapped();
    Item& item = *next.first;
    const std::int64_t season = next.second->serial;
    const auto others = [&](Item::Kind kind) -> std::vector<std::int64_t>& {
      return charged_in[{item.person, kind, dues_period(kind, item.date)}];
    };
    const auto is_charged = [&](Item::Kind kind) {
      return std::ranges::any_of(others(kind), [&](std::int64_t other) {
        return earlier[season].contains(other) || earlier[other].contains(season);
      });
    };
    // A year's dues cover its months, and a month that is charged puts the year's off.
    if (is_charged(item.kind) || is_charged(Item::Kind::yearly_dues)) {
      item.amount = 0;
    } else if (!is_charged(Item::Kind::dues)) {
      others(item.kind).push_back(season);
    } else {
      put_off(item, *next.second);
      if (item.amount != 0) dues.emplace(item.date, next);
    }
  }
  for (auto& [league, items] : seasons) {
    std::erase_if(items, [](const Item& item) { return item.amount == 0; });
    sort_by(items, &Item::date);
  }
}

/// The date of the carried amounts: the old season's last night or, if earlier, the day before the
/// new season's first score or amount.
Date opening_date(const SeasonLedger& old, const SeasonLedger& next) {
  const auto last_night = old.league->last_night();
  Date date = last_night ? last_night->date : old.items.back().date;
  if (!next.items.empty()) date = std::min(date, days_after(next.items.front().date, -1));
  for (const Line& line : next.league->lines) {
    if (line.date <= date) date = days_after(line.date, -1);
  }
  return date;
}

void carry(SeasonLedger& old, SeasonLedger& next) {
  using enum Item::Kind;
  if (old.items.empty()) return;
  const Balance balance = balance_of(*old.league, old.items);
  const Date closes = old.items.back().date;
  const Date opens = opening_date(old, next);
  std::vector<Item> opening;
  const auto move = [&](Item::Kind out, Item::Kind in, Amount amount, Person person) {
    if (amount == 0) return;
    old.items.push_back(
        {closes, out, person == 0 ? amount : -amount, person, 0, next.league->name});
    opening.push_back({opens, in, amount, person, 0, old.league->name});
  };
  move(passed_cash, carried_cash, balance.cash(), 0);
  for (const Account& account : balance.accounts)
    move(passed_debt, carried_debt, account.owes(), account.person);
  next.items.insert(next.items.begin(), opening.begin(), opening.end());
}

}  // namespace

void link_ledgers(std::span<SeasonLedger> seasons) {
  if (seasons.size() < 2) return;
  charge_dues_once(seasons);
  for (SeasonLedger& next : seasons) {
    const SeasonLink& link = next.league->link;
    const auto old = std::ranges::find(
        seasons, link.follows, [](const SeasonLedger& each) { return each.league->serial; });
    if (link.takes_money) carry(*old, next);
  }
}

}  // namespace scorebook::league
