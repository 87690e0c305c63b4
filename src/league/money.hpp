// How a league's money stands.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "league/averages.hpp"

namespace scorebook::league {

/// The part of a ledger within the dates.
std::span<const Item> during(std::span<const Item> ledger, DateRange dates);

struct Account {
  Person person = 0;
  std::string name;
  Amount charged = 0;
  Amount paid = 0;
  Amount passed = 0;  ///< To the next season. It has come off `charged`.

  [[nodiscard]] Amount owes() const { return charged - paid; }
};

struct Balance {
  /// Of those with any amount: most owed first, and then by name.
  std::vector<Account> accounts;
  Amount paid = 0;
  Amount received = 0;
  Amount spent = 0;
  Amount carried = 0;  ///< From the season before. It is part of `received`.
  Amount passed = 0;   ///< To the next season. It is part of `spent`.
  Amount prize_fund = 0;

  [[nodiscard]] Amount cash() const { return paid + received - spent; }
};

Balance balance_of(const League& league, std::span<const Item> items);

/// A bowler's part in one night's settlement.
struct Bill {
  Person person = 0;
  std::string name;
  bool came = false;  ///< They bowled that night, or are in its teams and not marked absent.
  std::vector<Item> charges = {};
  Amount tonight = 0;
  Amount before = 0;  ///< Owed from earlier dates.
  Amount paid = 0;
  Amount to_come = 0;  ///< The night's fees for games that are yet to be bowled.

  Amount later = 0;  ///< What was charged on later dates, less what was paid on them.
  /// The most by which later payments have passed later charges, at the end of any day.
  Amount paid_since = 0;
  /// The part of the debt that has passed to the next season.
  Amount passed = 0;
  Amount paid_ever = 0;

  [[nodiscard]] Amount owes() const { return before + tonight - paid; }
  /// The same, less what has been paid of it since.
  [[nodiscard]] Amount still_owes() const {
    return std::max(owes() - paid_since, std::min<Amount>(owes(), 0));
  }
  /// Over the whole season, whatever the night.
  [[nodiscard]] Amount balance() const { return owes() + later - passed; }
  /// What is left to collect, with the fees to come.
  [[nodiscard]] Amount due() const {
    return std::max<Amount>(std::min(owes() - paid_since, balance()) + to_come, 0);
  }
  /// What was left over that night, and is still theirs.
  [[nodiscard]] Amount overpaid() const {
    return std::max<Amount>(-std::max(owes(), balance()), 0);
  }
  /// The same, less the fees to come.
  [[nodiscard]] Amount credit() const { return std::max<Amount>(overpaid() - to_come, 0); }
};

/// First those who are `present`, or were charged or paid on the date, and then the others who are
/// behind. Each part is by name.
std::vector<Bill> bills_on(const League& league, std::span<const Item> ledger, Date date,
                           const std::set<Person>& present);

/// For each month in which a bowler was charged, by its first day, what is still owed for it.
/// Payments go to the oldest charges.
std::map<Person, std::map<Date, Amount>> arrears_by_month(std::span<const Item> items);

}  // namespace scorebook::league
