#include "league/prizes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"

namespace scorebook::league {

namespace {

constexpr int whole_fund = 10'000;

Period period_noted(std::string_view note) {
  const std::vector<std::string_view> words = split(note, " ");
  if (words.size() != 4) return {};
  return {{iso_date(words[0]), iso_date(words[1])},
          to_integer(words[2]).value_or(1),
          to_integer(words[3]).value_or(max_weeks)};
}

}  // namespace

std::vector<Amount> pooled_shares(std::span<const int> ranks, std::span<const Amount> by_place) {
  std::vector<Amount> shares;
  while (shares.size() < ranks.size()) {
    const std::size_t first = shares.size();
    std::size_t end = first;
    Amount pool = 0;
    for (; end < ranks.size() && ranks[end] == ranks[first]; ++end)
      pool += end < by_place.size() ? by_place[end] : 0;
    shares.resize(end, pool / static_cast<Amount>(end - first));
  }
  return shares;
}

std::string nights_note(const League& league, const Period& period) {
  std::vector<League::Night> nights = league.nights();
  std::erase_if(nights,
                [&](const League::Night& night) { return !period.holds(night.date, night.week); });
  if (nights.empty()) return {};
  // Weeks keep their numbers when their dates move.
  const DateRange dates =
      league.is_scheduled() ? DateRange() : DateRange{nights.front().date, nights.back().date};
  return fmt::format("{} {} {} {}", to_text(dates.from), to_text(dates.to),
                     nights.front().week.value_or(1), nights.back().week.value_or(max_weeks));
}

bool are_same_nights(const League& league, std::string_view note, std::string_view other) {
  return nights_note(league, period_noted(note)) == nights_note(league, period_noted(other));
}

std::vector<int> places_in(std::string_view text, std::string_view what) {
  std::vector<int> places;
  std::int64_t sum = 0;
  for (const std::string plain = plain_forms(text);
       const std::string_view word : split(plain, ",/% ")) {
    const std::size_t point = std::min(word.find('.'), word.size());
    std::string decimals(word.substr(std::min(point + 1, word.size())));
    decimals.resize(std::max<std::size_t>(decimals.size(), 2), '0');
    const std::string digits = std::string(word.substr(0, point)) + decimals;
    if (!all_digits(digits) || decimals.size() > 2 || point > 3) fail("usage.places", what, text);
    sum += places.emplace_back(*to_integer(digits));
  }
  if (sum != whole_fund)
    fail("usage.places_sum", what,
         sum % 100 == 0 ? std::to_string(sum / 100) : Money(sum, {}).text());
  return places;
}

PrizeList share_fund(std::vector<Prize> ranked, const PrizePlan& plan, const Currency& currency) {
  // Points come in quarters, so it is all worked in quarters of the smallest unit.
  const auto quarters = [](const Prize& each) { return static_cast<Amount>(4 * each.points); };
  Amount all_quarters = 0;
  for (const Prize& each : ranked) all_quarters += quarters(each);
  if (all_quarters > 0 && plan.per_point > 4 * plan.fund / all_quarters)
    fail("usage.small_fund", Money(plan.fund, currency).text(),
         fmt::format("{}", static_cast<double>(all_quarters) / 4),
         Money(plan.per_point, currency).text());
  const Amount rest = (4 * plan.fund) - (all_quarters * plan.per_point);
  const auto by_place = list_of(plan.places, [&](int share) { return rest * share; });
  const std::vector<Amount> shares = pooled_shares(list_of(ranked, &Prize::rank), by_place);

  PrizeList list{plan.fund, std::move(ranked), plan.fund, currency};
  for (std::size_t i = 0; Prize & prize : list.prizes) {
    prize.amount = ((shares[i++] / whole_fund) + (quarters(prize) * plan.per_point)) / 4 /
                   plan.round * plan.round;
    list.left_over -= prize.amount;
  }
  return list;
}

}  // namespace scorebook::league
