#include "show/documents/event_documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "show/documents/league_tables.hpp"
#include "show/words/event.hpp"
#include "show/words/money.hpp"

namespace scorebook {

namespace {

using tournament::Division;
using tournament::StageResult;
using tournament::Standing;
using tournament::Tournament;

std::span<const Division> divisions_in(const EventScope& scope) {
  return scope.division ? std::span(&scope.results.division(*scope.division), 1)
                        : std::span(scope.results.divisions);
}

std::string joined_title(Lines parts) {
  std::erase(parts, "");
  return join(parts, ", ");
}

/// Takes out each column from `first` on that is blank in every row.
void drop_blank_columns(Table& table, std::size_t first) {
  for (std::size_t column = table.header.size(); column-- > first;) {
    const auto is_blank = [&](const Record& row) { return text_of(row[column]).empty(); };
    if (!table.rows.empty() && std::ranges::all_of(table.rows, is_blank)) table.drop_column(column);
  }
}

Value unless_nothing(double pins) { return pins == 0 ? Value("") : points_value(pins); }

std::string signed_pins(double pins) { return (pins > 0 ? "+" : "") + points_text(pins); }

std::string outlook_of(const Standing& standing, const StageResult& result, const Messages& say) {
  if (standing.who->has_withdrawn_by(result.number)) return say("event.withdrawn");
  if (result.is_finished) return {};
  if (standing.outlook != Standing::Outlook::open)
    return say(standing.outlook == Standing::Outlook::safe ? "event.safe" : "event.out");
  return standing.needs ? say("event.needs", *standing.needs) : "";
}

/// Of those who contest one cut, or of all where there is none.
Table race_table(const StageResult& result, std::span<const Standing* const> race, bool has_cut,
                 const Messages& say) {
  Table table = table_headed("event.rank_columns", "rlrrll", say);
  table.headline = 2;
  std::size_t games = 0;
  const Standing* last_in = nullptr;
  for (const Standing* standing : race) {
    games = std::max(games, standing->games.size());
    if (has_cut && standing->advances.value_or(true)) last_in = standing;
  }
  add_game_columns(table, static_cast<int>(games), say);
  for (const std::string& heading : say.list("event.sum_columns")) table.add_column(heading);
  for (const Standing* standing : race) {
    const std::string from_cut =
        last_in == nullptr ? "" : signed_pins(standing->total() - last_in->total());
    const std::string outlook = outlook_of(*standing, result, say);
    Record row{
        standing->rank, standing->who->name,         points_value(standing->total()), from_cut,
        outlook,        standing->who->first().squad};
    Lines scores;
    for (const tournament::Played& game : standing->games) {
      row.push_back(game.finishers > 0 ? Value(game.scratch) : Value(""));
      if (game.finishers > 0) scores.push_back(std::to_string(game.scratch));
    }
    row.resize(table.header.size() - 4);
    const double added = standing->total() - standing->scratch();
    row.insert(row.end(), {added == 0 ? Value("") : Value(standing->scratch()),
                           unless_nothing(added - standing->carried - standing->bonus),
                           unless_nothing(standing->carried), unless_nothing(standing->bonus)});
    table.rows.push_back(row);
    table.chat.push_back(say("league.chat_placing", standing->rank, standing->who->name,
                             text_of(row[2]), joined_title({join(scores, "/"), outlook})));
    if (standing != last_in || standing == race.back()) continue;
    table.rows.push_back({"", say("event.cut_line")});
    table.rows.back().resize(table.header.size());
    table.chat.push_back(say("event.cut_line"));
  }
  drop_blank_columns(table, 3);
  return table;
}

/// The first few of those who have games left in a stage.
Lines still_bowling(const StageResult& result) {
  constexpr std::size_t most_named = 10;
  Lines names;
  for (const Standing* each : result.field()) {
    const bool is_due =
        each->games_finished() < each->allowed && !each->who->has_withdrawn_by(result.number);
    if (is_due && names.size() < most_named) names.push_back(each->who->name);
  }
  return names;
}

Lines stage_notes(const Tournament& event, const Division& division, const StageResult& result,
                  const Messages& say) {
  Lines notes;
  if (!result.is_open)
    notes.push_back(
        say(result.field().empty() ? "event.not_drawn" : "event.not_open", result.number - 1));
  if (const Lines due =
          result.is_open ? Lines() : still_bowling(division.stages.at(result.number - 2));
      !due.empty())
    notes.push_back(say("event.still_bowling", join(due, ", ")));
  for (const tournament::Tie& tie : ties_in(event, result)) {
    if (!tie.is_settled)
      notes.push_back(say(tie.is_due ? "event.needs_roll_off" : "event.may_roll_off",
                          join(tie.names, ", "), result.number));
  }
  return notes;
}

void add_stage_tables(Document& document, const Tournament& event, const Division& division,
                      int number, const Messages& say) {
  const StageResult& result = division.stages.at(number - 1);
  const tournament::Stage next =
      number < std::ssize(event.stages) ? event.stage(number + 1) : tournament::Stage();
  std::map<std::string_view, std::vector<const Standing*>> races;
  for (const Standing& standing : result.listed)
    races[standing.who->race_for(next)].push_back(&standing);
  for (const auto& [squad, race] : races)
    document.tables.emplace_back(race_table(result, race, next.take.has_value(), say)).title =
        joined_title({division.name,
                      squad.empty() || squad.ends_with("조") || fold(squad).starts_with("squad")
                          ? std::string(squad)
                          : say("event.squad", squad)});
  if (races.empty())
    document.tables.push_back(
        {.title = division.name, .notes = Lines(result.is_open ? 1 : 0, say("event.no_scores"))});
  Lines& notes = document.tables.back().notes;
  append(notes, stage_notes(event, division, result, say));
  append(notes, ties_in_words(result, next.take.has_value(), say));
  if (!result.is_finished && std::ranges::any_of(result.listed, [](const Standing& each) {
        return each.needs.has_value();
      }))
    notes.push_back(say("event.needs_note"));
}

void add_match_row(Table& table, const tournament::Meeting& match, const Messages& say) {
  Record row{match.round};
  Lines posted;
  for (const tournament::Meeting::Side& side : match.sides) {
    row.insert(row.end(),
               {say("event.seeded", side.seed, side.who->name), value_or_blank(side.total)});
    posted.emplace_back(trim(side.who->name + ' ' + text_of(row.back())));
  }
  row.resize(5);
  posted.resize(2, "?");
  if (match.winner == nullptr) {
    row.emplace_back(match.is_walkover ? say("event.withdrawn") : "");
  } else {
    row.emplace_back(
        say(match.is_walkover ? "event.walkover" : "event.winner", match.winner->name));
  }
  table.rows.push_back(row);
  table.chat.push_back(say("event.chat_match", match.round, posted[0], posted[1]) +
                       (match.winner == nullptr ? "" : " -> " + text_of(row.back())));
}

std::string stage_title(const Tournament& event, int stage, const Messages& say) {
  return event.name + ": " + stage_label(event, stage, say);
}

}  // namespace

Document entries_document(const Tournament& event, const Messages& say) {
  Table table = table_headed("event.entry_columns", "llllrrrrl", say);
  for (const tournament::Entrant& entry : event.entries)
    table.add_row(std::to_string(table.rows.size()),
                  {entry.name, entry.team, entry.division, entry.squad, blank_if_zero(entry.lane),
                   value_or_blank(entry.average), blank_if_zero(entry.bonus),
                   blank_if_zero(event.handicap_of(entry)),
                   entry.withdrawn_in ? say("event.withdrawn") : ""});
  drop_blank_columns(table, 1);
  if (table.rows.empty()) table.notes.push_back(say("event.no_entries"));
  return {say("event.entries_title", event.name, event.entries.size()), {table}};
}

Document stage_document(const EventScope& scope, int stage, const Messages& say) {
  Document document{stage_title(scope.results.event, stage, say)};
  for (const Division& division : divisions_in(scope))
    add_stage_tables(document, scope.results.event, division, stage, say);
  return document;
}

Document matches_document(const EventScope& scope, int stage, const Messages& say) {
  const Tournament& event = scope.results.event;
  Document document{stage_title(event, stage, say)};
  for (const Division& division : divisions_in(scope)) {
    const StageResult& result = division.stages.at(stage - 1);
    Table table = table_headed("event.match_columns", "rlrlrl", say, division.name);
    for (const tournament::Meeting& match : result.matches) add_match_row(table, match, say);
    for (int number = 0; const tournament::Round& round : result.rounds) {
      ++number;
      if (round.alone != nullptr)
        table.notes.push_back(say("event.alone", number, round.alone->name));
      if (result.matches_in(number).empty() && !result.listed.empty())
        table.notes.push_back(say("event.by_position", number));
    }
    if (result.rounds.empty() && result.is_open) table.notes.push_back(say("event.no_matches"));
    append(table.notes, stage_notes(event, division, result, say));
    document.tables.push_back(table);
  }
  return document;
}

Document places_document(const EventScope& scope, const Messages& say) {
  const Tournament& event = scope.results.event;
  const Currency& currency = event.rules.currency;
  Document document{say("event.results_title", event.name)};
  for (const Division& division : divisions_in(scope)) {
    const tournament::Places places = places_in(event, division);
    Table table = table_headed("event.place_columns", "rllr", say, division.name);
    table.has_podium = places.is_final;
    for (const auto& [rank, who, stage, won] : places.places) {
      // A prize beside a name reads as won, so none is shown until it is.
      const Amount prize = places.is_final ? won : 0;
      table.rows.push_back({rank, who->name, stage_label(event, stage, say),
                            prize == 0 ? Value("") : Value(Money(prize, currency))});
      table.chat.emplace_back(trim(say("money.chat_prize", rank, who->name,
                                       prize == 0 ? "" : amount_in_words(prize, currency, say))));
    }
    drop_blank_columns(table, 3);
    if (!places.is_final)
      table.notes.push_back(say(places.places.empty() ? "event.no_scores" : "event.so_far"));
    if (places.is_final && places.left_over != 0)
      table.notes.push_back(
          say("event.left_over", amount_in_words(places.left_over, currency, say)));
    document.tables.push_back(table);
  }
  return document;
}

Document score_sheets(const EventScope& scope, int stage, const Messages& say) {
  const Tournament& event = scope.results.event;
  std::map<std::pair<std::string, int>, std::vector<Record>> lanes;
  std::map<std::pair<std::string, int>, std::set<std::string>> teams;
  const auto seat = [&](const tournament::Entrant& entry, const std::string& name, int handicap) {
    const auto place =
        stage == 1 ? std::pair(entry.squad, entry.lane) : std::pair<std::string, int>();
    if (!entry.team.empty() && entry.team != name) teams[place].insert(entry.team);
    lanes[place].push_back(
        {name, place.first, blank_if_zero(place.second), blank_if_zero(handicap)});
  };
  int games = event.stage(stage).games;
  for (const Division& division : divisions_in(scope)) {
    for (const Standing* standing : division.stages.at(stage - 1).field()) {
      games = std::max(games, std::min(standing->allowed, league::max_games));
      if (event.stage(stage).baker) {
        seat(*standing->who->members.front(), standing->who->name, standing->handicap);
        continue;
      }
      for (const tournament::Entrant* entry : standing->who->members)
        seat(*entry, entry->name, event.handicap_of(*entry));
    }
  }
  Document document{.title = stage_title(event, stage, say), .is_form = true};
  for (const auto& [place, rows] : lanes) {
    Table table = table_headed("event.sheet_columns", "llrr", say);
    table.title = join(Lines(teams[place].begin(), teams[place].end()), ", ");
    table.shape = Table::Shape::form;
    table.rows = rows;
    drop_blank_columns(table, 1);
    add_game_columns(table, games, say);
    document.tables.push_back(table);
  }
  return document;
}

}  // namespace scorebook
