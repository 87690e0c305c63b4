#include "league/awards.hpp"

#include <algorithm>
#include <map>

#include "league/series.hpp"

namespace scorebook::league {

namespace {

using Claim = SeasonAward::Claim;

struct Contender {
  std::string name;
  std::map<SeasonAward::Kind, Claim> claims = {};
  int first_games = 0;
  int first_pins = 0;

  void offer(SeasonAward::Kind kind, std::optional<int> pins, std::optional<int> scratch,
             Date date) {
    if (pins && (!claims.contains(kind) || *pins > claims[kind].pins))
      claims[kind] = {
          .name = name, .pins = *pins, .handicap = *pins - scratch.value_or(0), .date = date};
  }

  void add(const SheetRow& row, Date date, int most_first_games, bool compares_series) {
    using enum SeasonAward::Kind;
    Series scratches(static_cast<int>(row.games.size()));
    Series totals = scratches;
    for (const std::optional<Slot>& slot : row.games) {
      if (!slot || slot->attendance != Attendance::bowled) continue;
      const auto series = scratches.add(slot->score);
      offer(high_game, slot->score, slot->score, date);
      offer(high_game_with_handicap, slot->total(), slot->score, date);
      if (compares_series) {
        offer(high_series, series, series, date);
        offer(high_series_with_handicap, totals.add(slot->total()), series, date);
      }
      if (first_games == most_first_games) continue;
      ++first_games;
      first_pins += slot->score;
    }
  }
};

std::map<Person, Contender> contenders_in(const Averages& averages, const Period& period) {
  const League& league = averages.league();
  const std::vector<BowlerStanding> bowlers = qualified_among(bowler_standings(averages, period));
  std::map<Person, Contender> contenders;
  for (const BowlerStanding& bowler : bowlers) contenders[bowler.person] = {bowler.name};
  const int first_games = games_in(league, period) > 30 ? 21 : 12;
  Date first_night = end_of_time;
  for (const League::Night& night : league.nights()) {
    if (!period.holds(night.date, night.week)) continue;
    first_night = std::min(first_night, night.date);
    for (const SheetRow& row : rows_of(averages, night)) {
      if (const auto found = contenders.find(row.person); found != contenders.end())
        found->second.add(row, night.date, first_games,
                          period.compares_series(league.terms, night.date));
    }
  }
  for (const BowlerStanding& bowler : bowlers) {
    Contender& contender = contenders[bowler.person];
    Claim claim = contender.claims[SeasonAward::Kind::high_average] = {bowler.name, bowler.pins,
                                                                       bowler.games};
    const auto entering = league.terms.member_on(bowler.person, first_night).average;
    claim.first_games = entering ? 0 : contender.first_games;
    claim.start = entering.value_or(contender.first_pins / std::max(contender.first_games, 1));
    if (claim.gain() > 0) contender.claims[SeasonAward::Kind::most_improved] = claim;
  }
  return contenders;
}

std::vector<Claim> best_claims(std::span<const Contender> contenders, SeasonAward::Kind kind) {
  std::vector<Claim> best;
  for (const Contender& contender : contenders) {
    const auto found = contender.claims.find(kind);
    if (found == contender.claims.end()) continue;
    const Claim& claim = found->second;
    const std::int64_t lead =
        best.empty() ? 0 : (claim.gain() * best[0].games) - (best[0].gain() * claim.games);
    if (lead > 0) best.clear();
    if (lead >= 0) best.push_back(claim);
  }
  std::ranges::sort(best, {}, &Claim::name);
  return best;
}

}  // namespace

std::vector<SeasonAward> season_awards(const Averages& averages, const Period& period) {
  const Terms& terms = averages.league().terms;
  std::map<std::string, std::vector<Contender>> groups;
  for (const auto& [person, contender] : contenders_in(averages, period))
    groups[terms.member_on(person, period.dates.to).group].push_back(contender);

  std::vector<SeasonAward> awards;
  for (auto& [group, contenders] : groups) {
    for (std::size_t kind = 0; kind < SeasonAward::kind_names.size(); ++kind) {
      const std::vector<Claim> winners = best_claims(contenders, SeasonAward::Kind(kind));
      if (!winners.empty()) awards.push_back({SeasonAward::Kind(kind), group, winners});
      if (!terms.rules_on(period.dates.to).has_one_award_each) continue;
      std::erase_if(contenders, [&](const Contender& each) {
        return std::ranges::count(winners, each.name, &Claim::name) > 0;
      });
    }
  }
  return awards;
}

}  // namespace scorebook::league
