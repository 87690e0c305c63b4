#include "club/leagues/renewal.hpp"

#include <algorithm>
#include <climits>

#include "league/bowlers.hpp"

namespace scorebook::club {

void renew_average(Transaction& book, Serial league, league::Terms& terms, Serial person,
                   Date since, int average) {
  std::optional<Date> next;
  if (terms.members().contains(person)) {
    for (const auto& [date, member] : terms.members().at(person)) {
      if (!next && member.renewed > since) next = date;
    }
  }
  for (const league::Term& term : {league::Term{person, since, "average", std::to_string(average)},
                                   league::Term{person, since, "renewed", to_text(since)}}) {
    if (!terms.would_change(term)) continue;
    for (const league::Term& each :
         next ? terms.ending(term, days_after(*next, -1)) : std::vector{term}) {
      book::add_term(book, league, each);
      terms.add(each);
    }
  }
}

Renewed renew_averages(Club& club, std::string_view name, const RenewalRule& rule) {
  Renewed renewed;
  static_cast<LeagueChanged&>(renewed) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        since = days_after(rule.period.to, 1);
        league::Terms terms = league.terms;
        for (const league::BowlerStanding& bowler :
             bowler_standings(league::Averages(league), {rule.period})) {
          const auto before = league.terms.member_on(bowler.person, since).average;
          const auto exact =
              (bowler.pins + (rule.rounds_to_nearest ? bowler.games / 2 : 0)) / bowler.games;
          const int average = std::clamp(static_cast<int>(exact), 1, rule.most.value_or(INT_MAX));
          const bool has_enough = bowler.games >= rule.fewest_games;
          renewed.bowlers.push_back(
              {bowler.name, bowler.games, before, has_enough ? average : before});
          if (has_enough) renew_average(book, league.serial, terms, bowler.person, since, average);
        }
        if (renewed.bowlers.empty()) fail("not_found.period", league.name);
        if (const auto last = league.last_night(); last && last->date >= since)
          club.doubt(fault("unconfirmed.late_renewal", to_text(since), to_text(last->date)));
        std::ranges::sort(renewed.bowlers, {}, &Renewed::Bowler::name);
        return Summary("renew", league.name, to_text(since));
      });
  return renewed;
}

std::optional<DateRange> quarter_to_renew(const League& league, Date today) {
  std::optional<Date> latest;
  for (const auto& [person, states] : league.terms.members())
    latest = std::max(latest, states.rbegin()->second.renewed);
  const auto quarter_of = [](Date date) {
    return Date{date.year, ((date.month - 1) / 3 * 3) + 1, 1};
  };
  const Date last_day = days_after(quarter_of(today), -1);
  std::optional<Date> last_bowled;
  for (const league::Line& line : league.lines) {
    if (line.was_played() && line.date <= last_day)
      last_bowled = std::max<std::optional<Date>>(last_bowled, line.date);
  }
  if (!latest || last_bowled < latest) return std::nullopt;
  constexpr int past_a_quarter = 95;
  const Date first = quarter_of(*last_bowled);
  return DateRange{first, days_after(quarter_of(days_after(first, past_a_quarter)), -1)};
}

}  // namespace scorebook::club
