#include "show/documents/member_documents.hpp"

#include <algorithm>
#include <ranges>

#include "show/documents/league_documents.hpp"
#include "show/documents/league_tables.hpp"
#include "show/documents/money_documents.hpp"
#include "show/documents/side_documents.hpp"

namespace scorebook {
namespace {

Table figures_table(const club::Card& card, const Messages& say) {
  Table table{.alignment = "lr"};
  const auto add = [&](std::string_view key, const Value& value) {
    table.rows.push_back({say(key), value});
    table.chat.push_back(say(key) + ' ' + text_of(value));
  };
  if (card.next.average) add("card.next_average", *card.next.average);
  add("card.next_handicap", card.next.handicap);
  if (!card.standing) return table;
  const league::BowlerStanding& standing = *card.standing;
  if (standing.rank > 0) add("card.rank", say("card.rank_of", standing.rank, card.ranked));
  add("card.season", say("card.average_over", text_of(standing.tenths() / 10.0), standing.games));
  add("card.high_game", standing.high_game);
  return table;
}

Table nights_table(std::span<const club::Card::Night> nights, std::size_t most_rows,
                   const Messages& say) {
  constexpr std::size_t most_points = 30;
  Table table = table_headed("card.night_columns", "lrrrr", say, say("card.nights"));
  table.gain = 3;
  for (const club::Card::Night& night :
       nights.last(std::min(nights.size(), std::max(most_rows, most_points))))
    table.trend.push_back({night.date, night.scores});
  for (std::size_t back = 1; back <= std::min(nights.size(), most_rows); ++back) {
    const auto& [date, scores, rank, gain] = nights[nights.size() - back];
    const std::string games = bowling::write_numbers(scores, " ");
    table.rows.push_back({date, games, Table::Point{date, scores}.average(), value_or_blank(gain),
                          blank_if_zero(rank)});
    table.chat.push_back(to_text(date) + ' ' + games + (gain ? fmt::format(" ({:+})", *gain) : ""));
  }
  return table;
}

/// The last nights' average against that of as many before them.
Lines trend_note(std::span<const club::Card::Night> nights, const Messages& say) {
  const std::size_t count = std::min<std::size_t>(nights.size() / 2, 4);
  if (count == 0) return {};
  const auto average = [](std::span<const club::Card::Night> some) {
    Table::Point all;
    for (const club::Card::Night& night : some)
      std::ranges::copy(night.scores, std::back_inserter(all.scores));
    return all.average();
  };
  return {say("card.trend", count, average(nights.last(count)),
              average(nights.last(2 * count).first(count)))};
}

std::vector<Table> card_tables(const club::Card& card, std::size_t most_nights,
                               const Messages& say) {
  std::vector<Table> tables{figures_table(card, say)};
  if (!card.nights.empty())
    tables.emplace_back(nights_table(card.nights, most_nights, say)).notes =
        trend_note(card.nights, say);
  return tables;
}

/// What came before the last few items is one row.
Table recent_statement(const club::Accounts& accounts, league::Person person, const Messages& say) {
  constexpr int most_items = 8;
  DateRange dates;
  int items = 0;
  for (auto item = accounts.ledger.rbegin(); item != accounts.ledger.rend() && items < most_items;
       ++item) {
    if (item->person == person && item->owed() != 0 && ++items == most_items)
      dates.from = item->date;
  }
  Table table = statement_document(accounts, person, dates, say).tables.at(0);
  // An entry's number is of use only to the treasurer.
  table.header.pop_back();
  table.alignment.pop_back();
  for (Record& row : table.rows) row.pop_back();
  table.title = std::exchange(table.notes, {}).at(0);
  return table;
}

}  // namespace

Document card_document(const club::LeagueResults& results, league::Person person,
                       const club::Accounts* accounts, const Messages& say) {
  constexpr std::size_t last_nights = 6;
  const club::Card card = cards_of(results).at(person);
  Document document{say("card.title", card.name, results.league.name),
                    card_tables(card, last_nights, say), Readers::owner};
  if (accounts != nullptr) document.tables.push_back(recent_statement(*accounts, person, say));
  return document;
}

std::string club_page(const std::shared_ptr<const club::LeagueResults>& results,
                      std::span<const club::LeagueNight> nights, const club::Accounts* accounts,
                      const Messages& say) {
  Chapter all_nights{say("card.all_nights")};
  for (const club::LeagueNight& night : std::views::reverse(nights))
    all_nights.documents.push_back(night_document(night, say));
  Chapter bowlers{say("league.bowlers")};
  for (const auto& [person, card] : cards_of(*results)) {
    if (!card.nights.empty())
      bowlers.documents.push_back({card.name, card_tables(card, card.nights.size(), say)});
  }
  std::ranges::sort(bowlers.documents, {}, &Document::title);
  std::vector<Chapter> chapters{
      {say("league.standings"), {standings_document(standings_of(results, {}), say)}},
      std::move(all_nights)};
  if (results->league.is_scheduled())
    chapters.push_back({say("card.schedule"), {schedule_document(*results, say)}});
  Chapter sides{say("web.side.tab")};
  const league::League& league = results->league;
  if (!league.sides.empty())
    sides.documents.push_back(side_season_document(*results, accounts != nullptr, say));
  for (auto night = league.sides.rbegin(); night != league.sides.rend(); ++night)
    sides.documents.push_back(sides_document(league, night->first,
                                             decide_sides(results->averages, night->first),
                                             accounts != nullptr, say));
  chapters.push_back(std::move(sides));
  chapters.push_back(std::move(bowlers));
  if (accounts != nullptr)
    chapters.push_back({say("card.money"), {money_document(*accounts, {}, say)}});
  return site_of(results->league.name, chapters, say);
}

}  // namespace scorebook
