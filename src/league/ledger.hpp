// What a league's money is made of.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/money.hpp"
#include "league/terms.hpp"

namespace scorebook::league {

/// One amount, and where it came from.
struct Item {
  /// The kinds up to `fine` are derived from the rules and the scores. Carried and passed amounts
  /// are derived from the link between seasons, and stored only if the earlier one is deleted.
  enum class Kind : std::uint8_t {
    dues,
    yearly_dues,
    side_fee,
    side_prize,  ///< Below zero.
    night_fee,
    game_fee,
    fine,
    charge,
    carried_debt,  ///< From the season before.
    passed_debt,   ///< To the season after.
    pay,
    receive,
    carried_cash,
    spend,
    prize,
    passed_cash,
  };
  static constexpr auto kind_names = std::to_array<std::string_view>(
      {"dues", "yearly_dues", "side_fee", "side_prize", "night_fee", "game_fee", "fine", "charge",
       "carried_debt", "passed_debt", "pay", "receive", "carried_cash", "spend", "prize",
       "passed_cash"});

  Date date;
  Kind kind = Kind::pay;
  Amount amount = 0;
  Person person = 0;
  /// An entry's number in the book, and 0 for what follows from the rules.
  std::int64_t number = 0;
  /// What it was for, the other season's name, or the period of a prize.
  std::string note = {};
  std::string team = {};  ///< That won a prize.
  int decimals = 0;       ///< Those of an entry's currency when it was made.
  // What a fee or a fine rests on.
  int games = 0;
  int pins = 0;
  int average = 0;
  Amount prize_share = 0;

  [[nodiscard]] std::string_view kind_name() const {
    return kind_names.at(static_cast<std::size_t>(kind));
  }
  [[nodiscard]] bool is_charge() const { return kind < Kind::pay; }
  [[nodiscard]] bool is_refund() const { return kind == Kind::pay && amount < 0; }
  [[nodiscard]] bool is_carried() const {
    return kind == Kind::carried_debt || kind == Kind::carried_cash;
  }
  [[nodiscard]] bool is_spent() const { return kind >= Kind::spend; }
  /// What it adds to its bowler's debt.
  [[nodiscard]] Amount owed() const {
    if (kind == Kind::pay) return -amount;
    return is_charge() ? amount : 0;
  }
  /// What it adds to the cash.
  [[nodiscard]] Amount cash() const {
    if (is_charge()) return 0;
    return is_spent() ? -amount : amount;
  }
};

}  // namespace scorebook::league
