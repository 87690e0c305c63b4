#include "show/documents/season_documents.hpp"

#include <algorithm>

#include "league/awards.hpp"
#include "show/documents/league_documents.hpp"
#include "show/documents/league_tables.hpp"
#include "show/words/money.hpp"

namespace scorebook {

namespace {

using league::SeasonAward;

std::string award_working(SeasonAward::Kind kind, const SeasonAward::Claim& claim,
                          const Messages& say) {
  if (kind == SeasonAward::Kind::high_average)
    return say("award.average_working", claim.pins, claim.games);
  if (kind == SeasonAward::Kind::most_improved)
    return say(claim.first_games == 0 ? "award.rise_working" : "award.rise_from_first", claim.pins,
               claim.games, claim.start, claim.first_games);
  if (claim.handicap == 0) return to_text(claim.date);
  return say("award.handicap_working", claim.pins - claim.handicap, claim.handicap,
             to_text(claim.date));
}

std::vector<Table> award_tables(const club::Standings& standings, const Messages& say) {
  std::vector<Table> tables;
  const std::string* group = nullptr;
  const std::vector<SeasonAward> awards =
      season_awards(standings.results->averages, standings.period);
  for (const SeasonAward& award : awards) {
    if (group == nullptr || *group != award.group) {
      tables.push_back(table_headed(
          "award.columns", "llrl", say,
          award.group.empty() ? say("league.awards") : say("award.of_group", award.group)));
      tables.back().headline = 2;
    }
    group = &award.group;
    const std::string label = say("award." + name_in(SeasonAward::kind_names, award.kind));
    for (const SeasonAward::Claim& claim : award.winners) {
      const bool is_average = award.kind == SeasonAward::Kind::high_average ||
                              award.kind == SeasonAward::Kind::most_improved;
      const Value value = is_average ? Value(Money(claim.hundredths(), {})) : Value(claim.pins);
      const std::string working = award_working(award.kind, claim, say);
      tables.back().rows.push_back({label, claim.name, value, working});
      tables.back().chat.push_back(say("award.chat", label, claim.name, text_of(value), working));
    }
  }
  if (tables.empty())
    tables.push_back({.title = say("league.awards"), .notes = {say("award.none")}});
  const league::League& league = standings.results->league;
  tables.back().notes.push_back(say("award.qualifying", qualifying_games(league, standings.period),
                                    games_in(league, standings.period)));
  return tables;
}

std::string leaders_of(std::span<const league::TeamStanding> teams) {
  Lines names;
  for (const league::TeamStanding& team : teams) {
    if (team.rank == 1) names.push_back(team.name);
  }
  return join(names, ", ");
}

/// With no schedule, the champion has the best average of those who qualify.
Lines champion_in_words(const club::Standings& standings, std::span<const int> parts,
                        const Messages& say) {
  const club::LeagueResults& results = *standings.results;
  if (!results.league.is_scheduled()) {
    const auto best =
        std::ranges::find_if(standings.bowlers, &league::BowlerStanding::is_qualified);
    Lines names;
    for (auto each = best; each != standings.bowlers.end(); ++each) {
      if (each->is_qualified && each->rank == best->rank) names.push_back(each->name);
    }
    return {names.empty() ? say("award.none") : say("final.champion", join(names, ", "))};
  }
  Lines lines;
  Lines winners;
  bool is_open = false;
  for (const int part : parts) {
    const std::vector<league::TeamStanding> teams =
        results.season.standings(standings.period, part);
    const bool is_decided =
        teams.front().clinched ||
        std::ranges::all_of(teams, [](const auto& team) { return team.left == 0; });
    is_open = is_open || !is_decided;
    winners.push_back(leaders_of(teams));
    if (parts.size() > 1 || !is_decided)
      lines.push_back(
          say(is_decided ? "final.part_winner" : "final.part_leader", winners.back(), part));
  }
  const bool is_clear = std::ranges::count(winners, winners.front()) == std::ssize(winners) &&
                        !contains(winners.front(), ", ");
  if (!results.league.champion.empty()) {
    lines.insert(lines.begin(), say("final.by_roll_off", results.league.champion));
  } else if (!is_open) {
    lines.insert(lines.begin(),
                 say(is_clear ? "final.champion" : "final.needs_roll_off", winners.front()));
  }
  return lines;
}

std::string period_title(const club::Standings& standings, std::string_view key,
                         const Messages& say) {
  const std::string& name = standings.results->league.name;
  if (standings.nights.empty()) return say("league.no_scores_then", name);
  return say(key, name, to_text(standings.nights.front()), to_text(standings.nights.back()));
}

}  // namespace

Document awards_document(const club::Standings& standings, const Messages& say) {
  return {period_title(standings, "award.title", say), award_tables(standings, say)};
}

Document prizes_document(const club::Standings& standings, const league::PrizeList& list,
                         const Messages& say) {
  const Currency& currency = list.currency;
  const auto words = [&](Amount amount) { return amount_in_words(amount, currency, say); };
  Table table = table_headed("money.prize_columns", "rlr", say, say("money.prizes"));
  table.headline = 2;
  for (const league::Prize& prize : list.prizes) {
    if (prize.amount == 0) continue;
    table.rows.push_back({prize.rank, prize.name, Money(prize.amount, currency)});
    table.chat.push_back(say("money.chat_prize", prize.rank, prize.name, words(prize.amount)));
  }
  table.notes.push_back(say("money.adds_up", words(list.fund - list.left_over),
                            words(list.left_over), words(list.fund)));
  return {period_title(standings, "money.prizes_title", say), {table}};
}

std::optional<Table> paid_prizes_table(const league::League& league, const Messages& say) {
  Table table = table_headed("money.paid_prize_columns", "lrl", say, say("money.prizes"));
  for (const league::Item& entry : league.items) {
    if (entry.kind != league::Item::Kind::prize) continue;
    const std::string name = entry.team + league.name_of(entry.person);
    table.rows.push_back({name, Money(entry.amount, league.currency()), entry.date});
    table.chat.push_back(name + ' ' + amount_in_words(entry.amount, league.currency(), say));
  }
  return table.rows.empty() ? std::nullopt : std::optional(table);
}

Document final_sheet(const club::Standings& standings, const std::optional<Table>& prizes,
                     const Messages& say) {
  const club::LeagueResults& results = *standings.results;
  Document document{period_title(standings, "final.title", say)};
  if (standings.nights.empty()) return document;
  std::vector<int> parts;
  for (const league::WeekResult& result : results.season.weeks()) {
    if (standings.period.holds(result.week.date, result.week.number) &&
        (parts.empty() || parts.back() != result.part))
      parts.push_back(result.part);
  }
  document.tables.push_back(
      {.title = say("final.champion_heading"), .notes = champion_in_words(standings, parts, say)});
  for (const int part : parts)
    add_team_standings(document, results, standings.period, part, false, say);
  std::ranges::move(award_tables(standings, say), std::back_inserter(document.tables));
  if (prizes) document.tables.push_back(*prizes);
  if (!standings.bowlers.empty())
    document.tables.push_back(standings_document(standings, say).tables.back());
  return document;
}

}  // namespace scorebook
