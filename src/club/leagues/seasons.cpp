#include "club/leagues/seasons.hpp"

#include <algorithm>
#include <set>

#include "book/ledger.hpp"
#include "book/seasons.hpp"
#include "book/teams.hpp"
#include "club/leagues/money.hpp"
#include "club/leagues/scores.hpp"
#include "league/charges.hpp"

namespace scorebook::club {
namespace {

using league::Item;

/// Copies one term to the new season: its value at `start` applies to all dates, and later changes
/// keep their dates. `first.value` is the default, which needs no term.
template <class State>
void carry_term(Transaction& book, Serial to, league::Term first,
                const std::map<Date, State>& states, Date start, const auto& value_in) {
  for (auto at = std::prev(states.upper_bound(start)); at != states.end(); ++at) {
    if (value_in(at->second) == first.value) continue;
    first.since = at->first > start ? at->first : league::always;
    first.value = value_in(at->second);
    add_term(book, to, first);
  }
}

void add_members(Transaction& book, const League& from, Serial to, const PeriodQuery& query) {
  const league::Averages averages(from);
  std::map<Serial, int> bowled;
  for (const league::BowlerStanding& bowler :
       bowler_standings(averages, period_in(query, from, league::Season(averages))))
    bowled[bowler.person] = bowler.average();
  if (bowled.empty()) fail("not_found.period", from.name);
  const Date start = since_in(from, std::nullopt);
  for (const RosterLine& entry : roster_of(averages)) {
    const auto listed = from.terms.members().find(entry.person);
    auto states = listed == from.terms.members().end()
                      ? std::map<Date, league::Member>{{league::always, {}}}
                      : listed->second;
    for (auto& [since, member] : states) {
      // Someone who bowled without a role joins the new roster. A future member joins on their
      // date.
      if (!member.role && !entry.member.role) member.role = entry.role;
      if (member.added <= start) member.added.reset();
      member.average = bowled.contains(entry.person) ? bowled[entry.person] : entry.basis.average;
      member.pins = member.games = 0;
    }
    const auto carry = [&](std::string_view field) {
      carry_term(book, to, {entry.person, {}, std::string(field), ""}, states, start,
                 [&](const league::Member& member) { return member.get(field); });
    };
    std::ranges::for_each(league::member_fields, carry);
    carry("added");
  }
}

void carry_ways(Transaction& book, const League& from, Serial to) {
  const auto add = [&](const std::string& name, const std::string& value) {
    add_term(book, to, {0, league::always, name, value});
  };
  for (const auto& [kind, terms] : from.terms.kinds()) {
    add(league::kind_term(kind), kind);
    for (const league::Term& term : terms) add(league::kind_term(kind, term.name), term.value);
  }
  for (const auto& [item, price] : from.terms.items()) add(league::item_term(item), price.text());
  for (const auto& [team, division] : from.divisions)
    book::set_team_term(book, to, team, "division", division);
}

/// Before a season is deleted, stores its own share of the carried money as its heir's entries.
void keep_carry(Transaction& book, const Accounts& going) {
  const Accounts heir(book, load_league(book, going.league().heir));
  std::map<league::Person, Item> carry;
  for (const Item& item : heir.ledger) {
    if (item.is_carried() && item.number == 0) carry[item.person] = item;
  }
  for (const Item& item : going.ledger) {
    if (item.is_carried() && item.number == 0)
      carry
          .try_emplace(item.person,
                       Item{item.date, item.kind, 0, item.person, 0, going.league().name})
          .first->second.amount -= item.amount;
  }
  for (const auto& [person, item] : carry) {
    if (item.amount != 0) store_item(book, heir.league().serial, heir.league().currency(), item);
  }
}

/// Records in `other` the months whose dues the deleted season charged, so none is charged twice.
void keep_dues(Transaction& book, const Accounts& going, const League& other) {
  const auto last = going.league().last_night();
  // Only the last month, and the months in which `other` already has nights, can overlap.
  std::set<Date> months{league::month_of(last ? last->date : league::always)};
  for (const League::Night& night : other.nights()) months.insert(league::month_of(night.date));
  for (const Item& item : going.ledger) {
    if (!is_dues(item) || !other.people.contains(item.person)) continue;
    const auto keep = [&](Date month) {
      add_term(book, other.serial, {item.person, league::always, "dues_elsewhere", to_text(month)});
    };
    if (item.kind == Item::Kind::yearly_dues) {
      for (Date month{item.date.year, 1, 1}; month.month <= 12; ++month.month) keep(month);
    } else if (months.contains(league::month_of(item.date))) {
      keep(league::month_of(item.date));
    }
  }
}

/// The seasons that followed this one now follow the one before it, with the figures that they had.
void close_the_gap(Transaction& book, const Accounts& going) {
  const League& league = going.league();
  const std::vector<book::LeagueName> linked = book::linked_seasons(book, league.serial);
  if (league.heir.serial != 0) keep_carry(book, going);
  book::store_link(book, league.serial, {});
  for (const book::LeagueName& season : linked) {
    const League other = load_league(book, season);
    const bool is_next = other.link.follows == league.serial;
    if (is_next)
      book::store_link(book, other.serial,
                       {league.link.follows, league.link.takes_money && other.link.takes_money});
    if (is_next || (other.serial == league.link.follows && league.heir.serial != 0))
      keep_dues(book, going, other);
  }
}

}  // namespace

LeagueChanged next_season(Club& club, std::string_view name, std::string_view new_name,
                          const PeriodQuery& period, bool takes_money) {
  LeagueChanged changed;
  changed.change = club.change([&](Transaction& book) {
    const League last = league_named(club, name);
    const book::LeagueName added = book::add_league(book, new_name);
    if (takes_money && last.heir.serial != 0 && last.keeps_money())
      fail_at("without_money", fault("conflict.has_heir", last.name, last.heir.name));
    for (const league::Rule& rule : league::all_rules())
      carry_term(book, added.serial, {0, {}, std::string(rule.name), rule.get({})},
                 last.terms.rules(), since_in(last, std::nullopt), rule.get);
    add_members(book, last, added.serial, period);
    carry_ways(book, last, added.serial);
    book::store_link(book, added.serial, {last.serial, takes_money && last.heir.serial == 0});
    changed.league = settled(book, load_league(book, added));
    return Summary("league_next", added.name, last.name);
  });
  return changed;
}

LeagueChanged delete_league(Club& club, std::string_view name) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    const Accounts accounts(book, league);
    const auto is_own = [](const Item& item) { return item.number != 0 || !item.is_carried(); };
    if (std::ranges::any_of(accounts.ledger, is_own))
      club.insist(fault("conflict.holds_money", league.name));
    close_the_gap(book, accounts);
    release_seats(book, book::seats_in(book, league.serial, {}));
    book::delete_league(book, league.serial);
    return Summary("league_delete", league.name);
  });
}

}  // namespace scorebook::club
