#include "league/charges.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "league/sides.hpp"

namespace scorebook::league {
namespace {

/// One bowler's part in a night.
struct Turnout {
  int played = 0;
  int games = 0;  // Those that count in an average.
  int pins = 0;
  Date day;
};

std::map<Person, Turnout> turnouts_in(const League::Night& night) {
  std::map<Person, Turnout> turnouts;
  for (const Line& line : night.lines) {
    if (!line.was_played()) continue;
    Turnout& turnout = turnouts.try_emplace(line.person, Turnout{.day = line.date}).first->second;
    ++turnout.played;
    if (line.attendance != Attendance::bowled) continue;
    ++turnout.games;
    turnout.pins += line.total;
  }
  return turnouts;
}

std::optional<Item> fine_for(const Averages& averages, const League::Night& night, Person person,
                             const Turnout& turnout) {
  const League& league = averages.league();
  const Rules& rules = league.terms.rules_on(night.date);
  if (rules.fines.empty() || turnout.games == 0 ||
      league.role_on(person, night.date) == Membership::guest)
    return std::nullopt;
  const int average = averages.basis(person, turnout.day, night.date).average.value_or(0);
  const auto step =
      std::ranges::find_if(rules.fines.rbegin(), rules.fines.rend(), [&](const Fine& fine) {
        return (average * turnout.games) - turnout.pins >= std::max(fine.under * turnout.games, 1);
      });
  if (step == rules.fines.rend()) return std::nullopt;
  return Item{.date = night.date,
              .kind = Item::Kind::fine,
              .amount = step->price.in(rules.currency),
              .person = person,
              .games = turnout.games,
              .pins = turnout.pins,
              .average = average};
}

/// What the member's dues come to under these rules, which may be nothing.
Item dues_of(Person person, const Member& member, const Rules& rules, Date night) {
  const bool is_yearly = member.dues == Dues::yearly;
  const Amount amount = (is_yearly ? rules.yearly_dues : rules.monthly_dues).in(rules.currency);
  return {std::max(night, member.joined.value_or(night)),
          is_yearly ? Item::Kind::yearly_dues : Item::Kind::dues,
          member.dues == Dues::none ? 0 : amount, person};
}

/// Works out a season's charges, given its nights in the order of their dates.
class Charges {
 public:
  explicit Charges(const Averages& averages) : averages_(averages), league_(averages.league()) {
    items.reserve(league_.items.size() + league_.lines.size());
  }

  void add(const League::Night& night) {
    for (const Line& line : night.lines) seen_.insert(line.person);
    const Rules& rules = league_.terms.rules_on(night.date);
    if (!rules.charges_anything()) return;
    if (!rules.monthly_dues.is_zero() || !rules.yearly_dues.is_zero()) add_dues(night.date, rules);
    const std::map<Person, Turnout> turnouts = turnouts_in(night);
    const Amount night_fee = rules.night_fee.in(rules.currency);
    const Amount prize_share = rules.prize_share.in(rules.currency);
    const Amount game_fee = rules.game_fee.in(rules.currency);
    for (const Person person : who_owes_the_fee(night, turnouts))
      charge({.date = night.date,
              .kind = Item::Kind::night_fee,
              .amount = night_fee,
              .person = person,
              .prize_share = prize_share});
    for (const auto& [person, turnout] : turnouts) {
      charge({.date = night.date,
              .kind = Item::Kind::game_fee,
              .amount = game_fee * turnout.played,
              .person = person,
              .games = turnout.played});
      if (const auto fine = fine_for(averages_, night, person, turnout)) charge(*fine);
    }
  }

  std::vector<Item> items;

 private:
  void charge(Item item) {
    if (item.amount != 0) items.push_back(std::move(item));
  }

  /// A person owes from the day on which they join the roster, or from their first score.
  [[nodiscard]] bool is_in(Person person, const Member& member, Date date) const {
    return seen_.contains(person) || (member.role && member.added <= date);
  }

  /// With a schedule, the members of each team that has a row. Otherwise, those who bowled.
  [[nodiscard]] std::vector<Person> who_owes_the_fee(
      const League::Night& night, const std::map<Person, Turnout>& turnouts) const {
    if (!night.week) return list_of(turnouts, [](const auto& each) { return each.first; });
    std::vector<Person> people;
    std::set<std::string_view> teams;
    for (const Line& line : night.lines) teams.insert(league_.line_teams[line.team]);
    for (const Person person : league_.terms.listed()) {
      const Member& member = league_.terms.member_on(person, night.date);
      const bool has_joined = seen_.contains(person) || member.joined <= night.date;
      if (member.role == Membership::member && teams.contains(member.team) && has_joined &&
          is_in(person, member, night.date))
        people.push_back(person);
    }
    return people;
  }

  void add_dues(Date date, const Rules& rules) {
    for (const auto& [person, identity] : league_.people) {
      // A year's dues cover its months, and a month that is charged puts the year's off.
      if (date < paid_up_to_[person] || league_.role_on(person, date) != Membership::member)
        continue;
      const Member& member = league_.terms.member_on(person, date);
      const Item dues = dues_of(person, member, rules, date);
      const auto period_of = [&](Date day) { return dues_period(dues.kind, day); };
      if (dues.amount == 0 || month_of(member.joined.value_or(always)) > month_of(date) ||
          !is_in(person, member, date) ||
          std::ranges::count(member.dues_elsewhere, month_of(date), month_of) > 0)
        continue;
      paid_up_to_[person] =
          period_of(days_after(period_of(date), dues.kind == Item::Kind::dues ? 31 : 366));
      charge(dues);
    }
  }

  const Averages& averages_;
  const League& league_;
  std::unordered_set<Person> seen_;
  std::unordered_map<Person, Date> paid_up_to_;  // The first day that their dues do not cover.
};

}  // namespace

std::vector<Item> fines_of(const Averages& averages, const League::Night& night) {
  std::vector<Item> fines;
  for (const auto& [person, turnout] : turnouts_in(night)) {
    if (const auto fine = fine_for(averages, night, person, turnout)) fines.push_back(*fine);
  }
  return fines;
}

Amount fees_to_come(const League& league, std::span<const Item> ledger, const League::Night& night,
                    const Bill& bill, Date today) {
  const Rules& rules = league.terms.rules_on(night.date);
  const std::map<Person, Turnout> turnouts = turnouts_in(night);
  const Item dues =
      dues_of(bill.person, league.terms.member_on(bill.person, night.date), rules, night.date);
  const auto covers_the_night = [&](const Item& item) {
    return is_dues(item) && item.person == bill.person &&
           dues_period(item.kind, item.date) == dues_period(item.kind, night.date);
  };
  // An earlier season may have charged the month, which only the night's scores will show.
  const bool owes_dues = turnouts.empty() &&
                         league.role_on(bill.person, night.date) == Membership::member &&
                         (league.link.follows == 0 || league.last_night()) &&
                         std::ranges::none_of(ledger, covers_the_night);
  const Amount games_left = std::max<Amount>(
      rules.games - std::ranges::count(night.lines, bill.person, &Line::person), 0);
  const Amount fees = (turnouts.contains(bill.person) ? 0 : rules.night_fee.in(rules.currency)) +
                      (games_left * rules.game_fee.in(rules.currency)) +
                      (owes_dues ? dues.amount : 0);
  if (std::ranges::none_of(turnouts,
                           [&](const auto& each) { return each.second.played >= rules.games; }))
    return fees;
  return today > days_after(night.date, 1)
             ? 0
             : std::clamp<Amount>(bill.paid, 0, std::min(bill.overpaid(), fees));
}

std::vector<Item> ledger_of(const Averages& averages) {
  const League& league = averages.league();
  if (!league.keeps_money()) return {};
  std::vector<League::Night> nights = league.nights();
  std::ranges::stable_sort(nights, {}, &League::Night::date);
  // A long league's items are too many to sort, so they are made in order.
  Charges charges(averages);
  std::vector<Item>& items = charges.items;
  std::vector<Item> entries = side_items(averages);
  entries.insert(entries.end(), league.items.begin(), league.items.end());
  std::ranges::stable_sort(entries, {}, &Item::date);
  auto next_entry = entries.begin();
  for (const League::Night& night : nights) {
    for (; next_entry != entries.end() && next_entry->date < night.date; ++next_entry)
      items.push_back(std::move(*next_entry));
    charges.add(night);
  }
  items.insert(items.end(), next_entry, entries.end());
  // Only the dues of one who joined in mid-month can be out of place.
  sort_by(items, &Item::date);
  return std::move(items);
}

}  // namespace scorebook::league
