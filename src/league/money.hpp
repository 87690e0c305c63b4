// How a league's money stands.
#pragma once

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
  Amount passed = 0;  ///< To the next season. It is part of `spent`.
  Amount prize_fund = 0;

  [[nodiscard]] Amount cash() const { return paid + received - spent; }
};

Balance balance_of(const League& league, std::span<const Item> items);

/// A bowler's part in one night's settlement.
struct Bill {
  Person person = 0;
  std::string name;
  bool came = false;  ///< They bowled, or were charged or paid, that night.
  std::vector<Item> charges = {};
  Amount tonight = 0;
  Amount before = 0;  ///< Owed from earlier dates.
  Amount paid = 0;    ///< That night.
  /// What is left to collect of `before` and `tonight`, allowing for later payments.
  Amount due = 0;
  Amount paid_since = 0;
  /// The part of the debt that has passed to the next season.
  Amount passed = 0;
  Amount paid_ever = 0;

  [[nodiscard]] Amount owes() const { return before + tonight - paid; }
  /// The same, less what has been paid of it since.
  [[nodiscard]] Amount still_owes() const {
    return std::max(owes() - paid_since, std::min<Amount>(owes(), 0));
  }
};

/// Bills in three groups, each sorted by name: those charged or paying on the date, those `present`
/// with any balance, and everyone else who is behind.
std::vector<Bill> bills_on(const League& league, std::span<const Item> ledger, Date date,
                           std::span<const Person> present);

/// For each month in which a bowler was charged, by its first day, what is still owed for it.
/// Payments go to the oldest charges.
std::map<Person, std::map<Date, Amount>> arrears_by_month(std::span<const Item> items);

}  // namespace scorebook::league
