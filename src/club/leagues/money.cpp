#include "club/leagues/money.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/ledger.hpp"
#include "book/players.hpp"
#include "book/seasons.hpp"
#include "club/leagues/ways.hpp"
#include "league/chain.hpp"
#include "league/charges.hpp"
#include "league/lineup.hpp"
#include "league/sides.hpp"

namespace scorebook::club {
namespace {

using league::Item;

bool is_a_bowlers(const Item& item) { return item.is_charge() || item.kind == Item::Kind::pay; }

Item item_numbered(const League& league, Serial number) {
  const auto found = std::ranges::find(league.items, number, &Item::number);
  if (found == league.items.end()) fail("not_found.entry", league.name, number);
  return *found;
}

/// Stores the item with the edit made, and gives it.
Item store_edited(Club& club, Transaction& book, const League& league, Item item,
                  const ItemEdit& edit) {
  constexpr int longest_note = 200;
  if (edit.bowler && !is_a_bowlers(item)) fail("usage.no_bowler");
  if (edit.bowler)
    item.person = at_field("bowler", [&] {
      return known_member(book, league.link.brings_money ? Accounts(book, league).league() : league,
                          *edit.bowler);
    });
  if (item.person == 0 && is_a_bowlers(item)) fail_at("bowler", fault("usage.needs", "bowler"));
  const Currency currency = adopt_currency(book, league.serial, league.currency(),
                                           std::array{edit.amount.value_or(Price())});
  at_field("amount", [&] {
    if (edit.amount) item.amount = edit.amount->in(currency);
    if (item.amount == 0) fail("usage.no_amount");
  });
  item.date = edit.date.value_or(item.date);
  if (edit.date) at_field("date", [&] { check_not_far_ahead(item.date, club.today()); });
  if (edit.date > club.today()) club.doubt(fault("unconfirmed.future", to_text(item.date)));
  if (edit.amount && item.amount < 0 && !is_a_bowlers(item))
    club.doubt(fault("unconfirmed.negative", Money(item.amount, currency).text()));
  if (edit.note && item.kind != Item::Kind::prize) item.note = tidy(*edit.note);
  if (printable(item.note) != item.note || width(item.note) > longest_note)
    fail_at("for", fault("usage.reason", longest_note));
  item.number = store_item(book, league.serial, currency, item);
  return item;
}

/// The league, the bowler, the amount and the date, and then any more.
Summary item_summary(Transaction& book, const League& league, const std::string& kind,
                     const Item& item, const auto&... more) {
  return Summary(kind, league.name,
                 item.person == 0 ? "" : book::player_numbered(book, item.person).name,
                 Money(item.amount, book::load_outline(book, {league.serial}).currency()).text(),
                 to_text(item.date), more...);
}

/// `work` fills in the item and returns a summary.
ItemChanged change_item(Club& club, std::string_view name,
                        const std::function<Summary(Transaction&, const League&, Item&)>& work) {
  ItemChanged changed;
  static_cast<LeagueChanged&>(changed) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        since = league::end_of_time;
        return work(book, league, changed.item);
      });
  return changed;
}

std::set<league::Person> present_on(const League& league, const League::Night& night) {
  std::set<league::Person> present;
  for (const league::TeamLineup& team :
       league.is_scheduled() ? league::Lineup() : teams_of(league, night)) {
    for (const league::Place& place : team.places) present.insert(place.person);
  }
  // An absence takes a bowler out, unless they also bowled.
  for (const league::Line& line : night.lines) present.erase(line.person);
  for (const league::Line& line : night.lines) {
    if (line.was_played()) present.insert(line.person);
  }
  present.erase(0);
  return present;
}

/// Winnings come off what is owed, but only once they are decided.
void question_open_sides(Club& club, const Accounts& accounts, league::NightRef night) {
  std::set<std::string> awaited;
  for (league::SideResult& side : decide_sides(accounts.results->averages, night)) {
    if (!side.game->fee.is_zero() || !side.game->prizes.empty()) awaited.merge(side.awaited);
  }
  // Entries are often paid for before the first game.
  if (!awaited.empty() && !accounts.league().night_of(night).lines.empty())
    club.doubt(fault("unconfirmed.open_sides", join(awaited, ", ")));
}

}  // namespace

Accounts::Accounts(Transaction& book, League loaded) {
  const auto own = std::make_shared<LeagueResults>(std::move(loaded));
  results = own;
  std::deque<League> others;
  std::vector<league::SeasonLedger> seasons;
  for (const book::LeagueName& season : book::linked_seasons(book, league().serial)) {
    if (season.serial == league().serial) {
      seasons.push_back({&league(), ledger_of(own->averages)});
    } else {
      const League& other = others.emplace_back(load_league(book, season));
      seasons.push_back({&other, ledger_of(league::Averages(other))});
    }
  }
  link_ledgers(seasons);
  ledger = std::move(std::ranges::find(seasons, &league(), &league::SeasonLedger::league)->items);
  for (const Item& item : ledger) {
    if (item.kind != Item::Kind::carried_debt || league().people.contains(item.person)) continue;
    const book::Player player = book::player_numbered(book, item.person);
    own->league.people[item.person] = {player.name, player.id};
  }
}

Accounts accounts_of(Club& club, std::string_view name) {
  return club.book.read(
      [&](Transaction& book) { return Accounts(book, league_named(club, name)); });
}

Settlement settlement_of(const Accounts& accounts, std::optional<league::NightRef> night,
                         Date today) {
  const League& league = accounts.league();
  if (const auto last = league.last_night(); !night) night = last ? last->ref() : today;
  const Date* day = std::get_if<Date>(&*night);
  // Money also moves on days that are no week's.
  const bool is_a_week =
      day == nullptr || std::ranges::count(league.schedule, *day, &league::Week::date) == 1;
  const League::Night meant =
      is_a_week ? night_meant(league, *night) : league.night_of(*day, std::nullopt);
  const std::set<league::Person> present = present_on(league, meant);
  Settlement settlement{meant.ref(), meant.date,
                        bills_on(league, accounts.ledger, meant.date, present)};
  // The night's fees can be collected before its games are bowled.
  for (league::Bill& bill : settlement.bills) {
    if (present.contains(bill.person) && !league.is_scheduled())
      bill.to_come = league::fees_to_come(league, accounts.ledger, meant, bill, today);
  }
  for (const Item& item : accounts.ledger) {
    if (item.kind == Item::Kind::passed_cash || item.kind == Item::Kind::passed_debt) continue;
    if (item.date <= meant.date || item.is_carried()) settlement.cash += item.cash();
    if (item.date == meant.date && !item.is_carried()) settlement.items.push_back(item);
  }
  settlement.night = balance_of(league, settlement.items);
  return settlement;
}

Serial member_named(Club& club, const League& league, std::string_view name) {
  return club.book.read([&](Transaction& book) { return known_member(book, league, name); });
}

std::vector<Item> usual_items(const League& league) {
  constexpr std::size_t most_of_a_kind = 6;
  std::map<std::pair<Item::Kind, std::string_view>, std::pair<int, const Item*>> uses;
  for (const Item& item : league.items) {
    const bool is_by_hand = item.kind == Item::Kind::charge || item.kind == Item::Kind::receive ||
                            item.kind == Item::Kind::spend;
    if (!is_by_hand || item.note.empty()) continue;
    auto& [count, latest] = uses[{item.kind, item.note}];
    ++count;
    latest = &item;
  }
  std::vector<std::pair<int, const Item*>> by_use;
  by_use.reserve(uses.size());
  for (const auto& [what, use] : uses) by_use.push_back(use);
  std::ranges::sort(by_use, std::greater());
  std::vector<Item> usual;
  std::map<Item::Kind, std::size_t> offered;
  for (const auto& [count, latest] : by_use) {
    if (++offered[latest->kind] <= most_of_a_kind) usual.push_back(*latest);
  }
  return usual;
}

ItemChanged add_item(Club& club, std::string_view name, Item::Kind kind, const ItemEdit& edit) {
  return change_item(club, name, [&](Transaction& book, const League& league, Item& item) {
    ItemEdit whole = edit;
    if (!edit.amount && !edit.note) fail_at("amount", fault("usage.no_amount"));
    if (!edit.amount)
      std::tie(whole.note, whole.amount) = known_item(league, edit.note.value_or(""));
    item = store_edited(club, book, league, {club.today(), kind}, whole);
    Amount paid = 0;
    for (const Item& earlier : league.items)
      paid += earlier.kind == Item::Kind::pay && earlier.person == item.person ? earlier.amount : 0;
    if (edit.seen_paid && *edit.seen_paid != paid)
      fail("conflict.paid", league.name_of(item.person));
    return item.is_refund()
               ? item_summary(book, league, "money_paid_out",
                              {item.date, item.kind, -item.amount, item.person})
               : item_summary(book, league, "money_" + std::string(item.kind_name()), item);
  });
}

LeagueChanged collect(Club& club, std::string_view name, std::span<const std::string> bowlers,
                      std::optional<league::NightRef> night) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = league::end_of_time;
    const Accounts accounts(book, league);
    std::set<league::Person> named;
    for (const std::string& bowler : bowlers)
      named.insert(known_member(book, accounts.league(), bowler));
    const Settlement settlement = settlement_of(accounts, night, club.today());
    question_open_sides(club, accounts, settlement.ref);
    Amount sum = 0;
    int payers = 0;
    for (const league::Bill& bill : settlement.bills) {
      if (bill.due() == 0 || (named.empty() ? !bill.came : !named.contains(bill.person))) continue;
      store_item(book, league.serial, league.currency(),
                 {settlement.date, Item::Kind::pay, bill.due(), bill.person});
      sum += bill.due();
      ++payers;
    }
    return Summary("money_collected", league.name, payers, accounts.money(sum).text(),
                   to_text(settlement.date));
  });
}

ItemChanged correct_item(Club& club, std::string_view name, Serial number, const ItemEdit& edit) {
  return change_item(club, name, [&](Transaction& book, const League& league, Item& item) {
    const Item was = item_numbered(league, number);
    item = store_edited(club, book, league, was, edit);
    return item_summary(book, league, item.person == 0 ? "money_corrected" : "money_corrected_of",
                        item, Money(was.amount, league.currency()).text());
  });
}

ItemChanged remove_item(Club& club, std::string_view name, Serial number) {
  return change_item(club, name, [&](Transaction& book, const League& league, Item& item) {
    item = item_numbered(league, number);
    book::remove_item(book, number);
    return item_summary(book, league, item.person == 0 ? "money_removed" : "money_removed_of",
                        item);
  });
}

}  // namespace scorebook::club
