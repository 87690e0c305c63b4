// Keeping a league's money.
#pragma once

#include "club/leagues/change.hpp"
#include "club/leagues/results.hpp"
#include "league/money.hpp"

namespace scorebook::club {

/// A league with its ledger worked out, along its chain of seasons. Its people include those whose
/// debts it was given.
struct Accounts {
  Accounts(Transaction& book, League loaded);

  std::shared_ptr<const LeagueResults> results;
  std::vector<league::Item> ledger;

  [[nodiscard]] const League& league() const { return results->league; }
  [[nodiscard]] Money money(Amount amount) const { return {amount, league().currency()}; }
  [[nodiscard]] league::Balance balance(DateRange dates = {}) const {
    return balance_of(league(), during(ledger, dates));
  }
};

Accounts accounts_of(Club& club, std::string_view name);

struct Settlement {
  league::NightRef ref;
  Date date;
  std::vector<league::Bill> bills;
  /// The night's own, which leaves out what is carried between seasons.
  std::vector<league::Item> items = {};
  league::Balance night = {};
  Amount cash = 0;  ///< As the night ends.
};

/// Without `night`, that of the latest with scores, or else of `today`.
Settlement settlement_of(const Accounts& accounts, std::optional<league::NightRef> night,
                         Date today);

/// The member's number in the book. Throws with a suggestion if the league has no such bowler.
Serial member_named(Club& club, const League& league, std::string_view name);

/// The most frequent hand-entered items, each once, for the page to suggest.
std::vector<league::Item> usual_items(const League& league);

/// An item's fields as a person gave them. A correction keeps the fields that are not given.
struct ItemEdit {
  std::optional<std::string> bowler = std::nullopt;
  std::optional<Price> amount = std::nullopt;
  std::optional<Date> date = std::nullopt;
  std::optional<std::string> note = std::nullopt;
  /// All that the bowler had paid, as the person saw it. It is a `conflict` if that has changed.
  std::optional<Amount> seen_paid = std::nullopt;
};

struct ItemChanged : LeagueChanged {
  league::Item item;
};

/// With no amount, the note names one of the league's items.
ItemChanged add_item(Club& club, std::string_view name, league::Item::Kind kind,
                     const ItemEdit& edit);
/// Records, as one change, that each of these bowlers has paid what is due from them on the night.
/// With no names, it is all who came.
LeagueChanged collect(Club& club, std::string_view name, std::span<const std::string> bowlers,
                      std::optional<league::NightRef> night);
ItemChanged correct_item(Club& club, std::string_view name, Serial number, const ItemEdit& edit);
ItemChanged remove_item(Club& club, std::string_view name, Serial number);

}  // namespace scorebook::club
