#include "show/documents/side_documents.hpp"

#include <algorithm>

#include "base/ranks.hpp"
#include "show/documents/league_tables.hpp"
#include "show/words/money.hpp"

namespace scorebook {
namespace {

using league::SideGame;
using league::SideResult;

std::string side_title(const SideGame& side, const Messages& say) {
  std::string kind = say("web.side." + name_in(SideGame::kind_names, side.kind));
  if (side.game != 0) kind = say("side.of_game", kind, side.game);
  return say("side.title", side.number, kind,
             say("web.side.by_" + name_in(SideGame::measure_names, side.by)));
}

Table side_table(const SideResult& side, const Currency* currency, const Messages& say) {
  Table table = table_headed("league.rank_columns", "rl", say, side_title(*side.game, say));
  table.shape = Table::Shape::half;
  side.game->kind == SideGame::Kind::pot
      ? table.add_column(say("side.score"))
      : add_game_columns(table, static_cast<int>(side.rounds.size()), say);
  if (currency != nullptr) table.add_column(say("side.prize"));
  for (const SideResult::Place& place : side.places) {
    Record& row = table.add_row(place.name, {blank_if_zero(place.rank), place.name});
    std::ranges::transform(place.scores, std::back_inserter(row), value_or_blank);
    row.resize(table.header.size(), "");
    const bool is_paid = currency != nullptr && place.prize != 0;
    if (is_paid) row.back() = Money(place.prize, *currency);
    if (is_paid || place.rank == 1)
      table.chat.emplace_back(
          trim(say("money.chat_prize", place.rank, place.name,
                   is_paid ? amount_in_words(place.prize, *currency, say) : "")));
  }
  if (table.chat.empty()) table.chat = {say("side.open")};
  if (currency != nullptr && side.prizes.front() != 0 && !side.awaited.empty()) {
    const auto in_words = [&](Amount amount) { return amount_in_words(amount, *currency, say); };
    table.notes = {say("side.stakes", in_words(side.game->fee.in(*currency)),
                       join(list_of(side.prizes, in_words), " / "))};
  }
  const bool has_begun = std::ranges::any_of(
      side.places, [](const auto& place) { return !place.scores.empty() && place.scores[0]; });
  if (has_begun && !side.awaited.empty())
    table.notes.push_back(say("side.awaits", join(side.awaited, ", ")));
  return table;
}

struct SideRecord {
  std::string name;
  int entries = 0;
  int wins = 0;
  Amount winnings = 0;
  int rank = 0;
};

void add_records(std::map<std::string, SideRecord>& records, std::span<const SideResult> sides) {
  for (const SideResult& side : sides) {
    for (const SideResult::Place& place : side.places) {
      SideRecord& record = records.try_emplace(place.name, SideRecord{place.name}).first->second;
      ++record.entries;
      record.wins += place.rank == 1 ? 1 : 0;
      record.winnings += place.prize;
    }
  }
}

Table records_table(const std::map<std::string, SideRecord>& records, const Currency* currency,
                    const Messages& say) {
  std::vector<SideRecord> all;
  for (const auto& [name, record] : records)
    all.emplace_back(record).winnings *= currency == nullptr ? 0 : 1;
  rank(all, [](const SideRecord& a, const SideRecord& b) {
    return std::tie(a.winnings, a.wins) > std::tie(b.winnings, b.wins);
  });
  Table table = table_headed("side.record_columns", "rlrr", say, say("side.in_all"));
  if (currency != nullptr) table.add_column(say("side.winnings"));
  table.headline = table.header.size() - 1;
  for (const SideRecord& record : all) {
    Record& row =
        table.add_row(record.name, {record.rank, record.name, record.entries, record.wins});
    if (currency != nullptr) row.emplace_back(Money(record.winnings, *currency));
  }
  return table;
}

}  // namespace

Document sides_document(const league::League& league, league::NightRef night,
                        std::span<const SideResult> sides, bool with_money, const Messages& say) {
  const league::League::Night own = league.night_of(night);
  const Currency* currency = with_money && league.keeps_money() ? &league.currency() : nullptr;
  Document document{say("side.night_title", night_title(league, own.date, own.week, say))};
  for (const SideResult& side : sides) document.tables.push_back(side_table(side, currency, say));
  if (sides.empty()) document.tables.push_back({.notes = {say("side.none")}});
  std::map<std::string, SideRecord> records;
  add_records(records, sides);
  std::erase_if(
      records, [](const auto& each) { return each.second.wins == 0 && each.second.winnings == 0; });
  if (sides.size() > 1 && !records.empty())
    document.tables.push_back(records_table(records, currency, say));
  return document;
}

Document side_season_document(const club::LeagueResults& results, bool with_money,
                              const Messages& say) {
  const league::League& league = results.league;
  std::map<std::string, SideRecord> records;
  for (const auto& [night, sides] : league.sides)
    add_records(records, decide_sides(results.averages, night));
  Table table = records_table(
      records, with_money && league.keeps_money() ? &league.currency() : nullptr, say);
  if (records.empty()) table.notes = {say("side.none")};
  return {say("side.night_title", league.name), {table}};
}

Document renewal_document(const club::Renewed& renewed, const Messages& say) {
  Table table = table_headed("side.renewal_columns", "lrrrr", say);
  table.headline = 3;
  table.gain = 4;
  for (const auto& [name, games, before, after] : renewed.bowlers)
    table.rows.push_back({name, games, value_or_blank(before), value_or_blank(after),
                          blank_if_zero(before && after ? *after - *before : 0)});
  return {say("side.renewal_title", renewed.league.name, to_text(renewed.since)), {table}};
}

}  // namespace scorebook
