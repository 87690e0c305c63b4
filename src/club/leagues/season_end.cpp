#include "club/leagues/season_end.hpp"

#include <algorithm>

#include "book/ledger.hpp"

namespace scorebook::club {

league::PrizeList prizes_of(const Accounts& accounts, const PrizeQuery& query) {
  const League& league = accounts.league();
  const Currency currency = currency_for(league.currency(), query.prices());
  if (league.keeps_money() && currency.decimals() != league.currency().decimals())
    fail_at("fund", fault("usage.decimals", league.name));
  const auto amount = [&](const std::optional<Price>& price, std::string_view field, Amount usual) {
    return at_field(field, [&] { return price ? price->in(currency) : usual; });
  };
  const league::PrizePlan plan{
      amount(query.fund, "fund", accounts.balance().prize_fund), query.places,
      amount(query.per_point, "per_point", 0),
      std::max<Amount>(amount(query.round, "round", currency.whole_unit()), 1)};
  if (plan.per_point > 0 && !league.is_scheduled()) fail("usage.no_schedule", league.name);
  const Standings standings = standings_of(accounts.results, query.period);
  if (standings.nights.empty()) fail("not_found.period", league.name);
  std::vector<league::Prize> ranked;
  ranked.reserve(standings.teams.size());
  for (const league::TeamStanding& team : standings.teams)
    ranked.push_back({team.rank, team.name, 0, team.won});
  for (const league::BowlerStanding& bowler : qualified_among(standings.bowlers)) {
    if (!league.is_scheduled()) ranked.push_back({bowler.rank, bowler.name, bowler.person});
  }
  return at_field("fund", [&] { return share_fund(ranked, plan, currency); });
}

LeagueChanged pay_prizes(Club& club, std::string_view name, const PrizeQuery& query,
                         std::optional<Date> date) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = league::end_of_time;
    check_not_far_ahead(date.value_or(club.today()), club.today());
    const Accounts accounts(book, league);
    const Currency currency =
        adopt_currency(book, league.serial, league.currency(), query.prices());
    const league::PrizeList list = prizes_of(accounts, query);
    const std::string key =
        nights_note(league, period_in(query.period, league, accounts.results->season));
    // The league's own fund is paid once, and a fund that is given once for the same nights.
    for (const league::Item& entry : league.items) {
      if (entry.kind == league::Item::Kind::prize &&
          (!query.fund || are_same_nights(league, entry.note, key)))
        fail("conflict.prizes_paid", to_text(entry.date));
    }
    if (list.left_over == list.fund) fail_at("fund", fault("usage.no_fund"));
    for (const league::Prize& prize : list.prizes) {
      if (prize.amount > 0)
        store_item(book, league.serial, currency,
                   {date.value_or(club.today()), league::Item::Kind::prize, prize.amount,
                    prize.person, 0, key, prize.person == 0 ? prize.name : ""});
    }
    return Summary("money_prizes", league.name, Money(list.fund - list.left_over, currency).text());
  });
}

LeagueChanged set_champion(Club& club, std::string_view name,
                           const std::optional<std::string>& team) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = league::end_of_time;
    if (!league.is_scheduled()) fail("usage.no_schedule", league.name);
    const std::string champion = team ? known_team(league, *team) : "";
    if (champion != league.champion)
      add_term(book, league.serial, {0, league::always, "champion", champion});
    return Summary(team ? "league_champion" : "league_champion_auto", league.name, champion);
  });
}

}  // namespace scorebook::club
