// Amounts, and the reasons for them, in words.
#pragma once

#include "league/league.hpp"
#include "show/text/style.hpp"

#include "club/leagues/money.hpp"

namespace scorebook {

/// With the currency's sign or code.
std::string amount_in_words(Amount amount, const Currency& currency, const Messages& say);
/// Where it came from, as in `3 games`.
std::string item_in_words(const league::Item& item, const Messages& say);
/// The same in a word or two.
std::string item_label(const league::Item& item, const Messages& say);
/// What the item's bowler now owes, and the cash.
Lines balances_in_words(const club::Accounts& accounts, const league::Item& item,
                        const Messages& say);
/// Says so if the cash is below zero.
Lines money_warnings(const club::Accounts& accounts, const Messages& say);
/// Nothing for rules that charge nothing.
Lines money_rules_in_words(const league::Rules& rules, const Messages& say);

}  // namespace scorebook
