// What the rules and the scores make each bowler owe.
#pragma once

#include "league/money.hpp"

namespace scorebook::league {

inline Date month_of(Date date) { return {date.year, date.month, 1}; }

/// The first day of the month or the year for which dues of this kind are charged.
inline Date dues_period(Item::Kind kind, Date date) {
  return {date.year, kind == Item::Kind::yearly_dues ? decltype(date.month){1} : date.month, 1};
}
inline bool is_dues(const Item& item) { return item.kind <= Item::Kind::yearly_dues; }

/// The fines of one night's bowlers.
std::vector<Item> fines_of(const Averages& averages, const League::Night& night);

/// What a bowler who is at a meet has yet to be charged for it, fines aside. Once anyone has bowled
/// all the games, nothing more is asked, and what was paid ahead is held until the next day is out.
Amount fees_to_come(const League& league, std::span<const Item> ledger, const League::Night& night,
                    const Bill& bill, Date today);

/// Every charge and entry of one season, by date, as if no other were linked to it. On one date the
/// charges come first. No charge is 0.
std::vector<Item> ledger_of(const Averages& averages);

}  // namespace scorebook::league
