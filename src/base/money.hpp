// Amounts of money. No floating point touches them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace scorebook {

/// A whole number of a currency's smallest unit.
using Amount = std::int64_t;

struct Currency {
  std::string code = {};  ///< Of ISO 4217. Empty for none, which has two decimals.

  /// Throws unless it is three letters or `none`, calling it `what`.
  static Currency named(std::string_view text, std::string_view what);
  [[nodiscard]] int decimals() const;
  /// One dollar, or one won.
  [[nodiscard]] Amount whole_unit() const;
};

struct Money {
  Amount units = 0;
  int decimals = 0;

  Money() = default;
  Money(Amount amount, const Currency& currency) : units(amount), decimals(currency.decimals()) {}
  /// As in `-1,234.50`, which `Price::read` takes.
  [[nodiscard]] std::string text(std::string_view between_thousands = ",") const;
  bool operator==(const Money&) const = default;
};

/// An amount as a person typed it, before its currency is known.
struct Price {
  std::int64_t thousandths = 0;
  /// It has three decimals written, and so may be someone's way of writing thousands.
  bool has_three_decimals = false;
  std::string sign = {};  ///< A currency's sign or code, if one was written.

  /// Takes `15.50`, `$15`, `15,50`, `15,000원` and `1만5천`. Throws otherwise, calling it `what`.
  static Price read(std::string_view text, std::string_view what);
  /// Throws if it is finer than the currency's smallest unit, or has a sign that is not its own.
  [[nodiscard]] Amount in(const Currency& currency) const;
  /// Plain digits that `read` takes.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool is_zero() const { return thousandths == 0; }
};

/// The currency that is set or, while none is, the one that the first sign among the prices names.
Currency currency_for(const Currency& set, std::span<const Price> prices);

}  // namespace scorebook
