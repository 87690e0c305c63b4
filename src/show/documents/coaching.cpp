#include "show/documents/coaching.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/unicode.hpp"
#include "show/documents/league_tables.hpp"
#include "show/json/club.hpp"
#include "show/text/charts.hpp"
#include "show/text/club_tables.hpp"
#include "show/words/commentary.hpp"
#include "show/words/outlook.hpp"

namespace scorebook {
namespace {

using club::Practice;

constexpr std::array<std::pair<const char*, club::Ratio Practice::*>, 6> practice_rates{
    {{"strikes", &Practice::strikes},
     {"after_a_strike", &Practice::after_a_strike},
     {"single_pins", &Practice::single_pins},
     {"non_splits", &Practice::non_splits},
     {"splits", &Practice::splits},
     {"clean", &Practice::clean}}};

std::string average_text(const book::Tally& tally, const Messages& say) {
  return tally.games == 0 ? "-" : say("practice.average_of", tally.pins / tally.games, tally.games);
}

/// A column for each bowler. What nobody has had a chance at gets no row.
Table figures_table(std::span<const Practice> bowlers, const Messages& say) {
  Table table{.alignment = 'l' + std::string(bowlers.size(), 'r')};
  const auto add_row = [&](const std::string& label,
                           const std::function<std::string(const Practice&)>& cell) {
    Record row{label};
    for (const Practice& bowler : bowlers) row.emplace_back(cell(bowler));
    if (std::ranges::count(row, Value("-")) < std::ssize(bowlers)) table.rows.push_back(row);
  };
  add_row(say("practice.average"),
          [&](const Practice& each) { return average_text(each.all, say); });
  std::set<int> numbers;
  for (const Practice& bowler : bowlers) {
    for (const auto& [number, tally] : bowler.by_number) numbers.insert(number);
    if (bowler.clean.chances < bowler.all.games)
      table.notes.push_back(say("practice.totals_only", bowler.name,
                                bowler.all.games - bowler.clean.chances, bowler.all.games));
  }
  for (const int number : numbers)
    add_row(say("practice.in_game", number), [&](const Practice& each) {
      return average_text(
          each.by_number.contains(number) ? each.by_number.at(number) : book::Tally(), say);
    });
  for (const auto& [name, rate] : practice_rates)
    add_row(say(std::string("practice.") + name), [&, field = rate](const Practice& each) {
      return (each.*field).chances == 0 ? "-" : rate_text(each.*field, say);
    });
  add_row(say("practice.longest_run"), [](const Practice& each) {
    return each.clean.chances == 0 ? "-" : std::to_string(each.longest_run);
  });
  if (table.rows.empty()) table.notes.push_back(say("practice.none"));
  return table;
}

/// Four lines, each seven columns wide.
Lines draw_pins(bowling::Leave pins, const Style& style) {
  Lines lines;
  for (int row = 4, first = 6; row > 0; first -= --row) {
    Lines marks;
    for (int pin = first; pin < first + row; ++pin)
      marks.emplace_back(pins.test(pin) ? style.glyph("●", "O") : style.glyph("·", "."));
    lines.push_back(align_centre(join(marks, " "), 7));
  }
  return lines;
}

double rounded(double number, int places) {
  return std::round(number * std::pow(10, places)) / std::pow(10, places);
}

/// `percent` takes what is within rounding of 0 or 1 for certain, which a forecast seldom is.
std::string chance_text(double chance) {
  return percent(chance == 0 || chance == 1 ? chance : std::clamp(chance, 1e-9, 1 - 1e-9));
}

}  // namespace

Document practice_document(const Practice& practice, const Messages& say) {
  Table table = figures_table({&practice, 1}, say);
  if (practice.gain)
    table.notes.push_back(say(*practice.gain > 0 ? "practice.gain" : "practice.no_gain",
                              one_decimal(*practice.gain)));
  if (practice.leaves.empty() && practice.clean.chances > 0 &&
      has_ten_pins(practice.games.front().rules))
    table.notes.push_back(say("practice.no_leaves"));
  return {say("practice.title", practice.name), {table}};
}

Lines draw_leaves(const Practice& practice, const Style& style) {
  constexpr int cell = 38;
  if (practice.leaves.empty()) return {};
  const Messages& say = style.say;
  Lines lines{"", style.paint(Ink::bold, say("practice.leaves"))};
  const std::size_t across = std::max(style.columns / cell, 1);
  for (std::size_t i = 0; i < practice.leaves.size(); ++i) {
    const auto& [pins, picked_up, cost] = practice.leaves[i];
    if (i % across == 0) lines.resize(lines.size() + 5);
    const Lines words{bowling::write_leave(pins), rate_text(picked_up, say),
                      cost == 0 ? "" : say("practice.cost", cost), ""};
    for (std::size_t row = 0; const std::string& drawn : draw_pins(pins, style)) {
      std::string& line = lines[lines.size() - 4 + row];
      line = fmt::format("{}{}  {}", align_left(line, static_cast<int>(i % across) * cell), drawn,
                         words[row++]);
      line.erase(line.find_last_not_of(' ') + 1);
    }
  }
  return lines;
}

Json practice_json(const Practice& practice) {
  const auto average = [](const book::Tally& tally) {
    return tally.games == 0 ? Json() : Json(tally.pins / tally.games);
  };
  Json json{{"name", practice.name},
            {"games", practice.all.games},
            {"written_games", practice.clean.chances},
            {"average", average(practice.all)}};
  json["by_game"] = json_list(practice.by_number, [&](const auto& each) {
    return Json{
        {"number", each.first}, {"games", each.second.games}, {"average", average(each.second)}};
  });
  for (const auto& [name, rate] : practice_rates) json[name] = ratio_json(practice.*rate);
  json["longest_run"] = practice.clean.chances == 0 ? Json() : Json(practice.longest_run);
  json["single_pin_gain"] = practice.gain ? Json(rounded(*practice.gain, 1)) : Json();
  json["leaves"] = json_list(practice.leaves, [](const Practice::Leave& leave) {
    return Json{{"pins", bowling::write_leave(leave.pins)},
                {"split", bowling::is_split(leave.pins)},
                {"made", leave.picked_up.made},
                {"chances", leave.picked_up.chances},
                {"cost", leave.cost}};
  });
  return json;
}

Document versus_document(const club::HeadToHead& pair, const Messages& say) {
  const auto& [first, second] = pair.bowlers;
  Table table = figures_table(pair.bowlers, say);
  table.header = {"", first.name, second.name};
  const int met = pair.won[0] + pair.won[1] + pair.tied;
  if (met > 0)
    table.rows.insert(table.rows.begin(), {say("practice.won"), pair.won[0], pair.won[1]});
  table.notes.insert(table.notes.begin(),
                     say(met > 0 ? "practice.met" : "practice.never_met", met, pair.tied));
  return {say("league.versus", first.name, second.name), {table}};
}

Json versus_json(const club::HeadToHead& pair) {
  return {
      {"bowlers", json_list(pair.bowlers, practice_json)}, {"won", pair.won}, {"tied", pair.tied}};
}

Document forecast_document(const BowlingMatch& lane, const club::Forecast& forecast,
                           std::optional<int> target, const Messages& say) {
  Table table = table_headed("forecast.columns", "lrrrr", say);
  if (target) table.add_column(say("forecast.reach", *target));
  for (int seat = 0; const club::Forecast::Seat& each : forecast.seats) {
    Record& row = table.rows.emplace_back(
        Record{name_of(lane, seat, say), lane.bowlers()[seat].handicap(), chance_text(each.win),
               one_decimal(each.expected()),
               fmt::format("{}-{}", each.percentile(0.1), each.percentile(0.9))});
    if (target) row.emplace_back(chance_text(each.reach(*target)));
    ++seat;
  }
  if (forecast.seats.size() > 1)
    table.notes.push_back(say("forecast.tie", chance_text(forecast.tie)));
  append(table.notes, basis_lines(lane, forecast, say));
  return {say("forecast.title"), {table}};
}

Json forecast_json(const BowlingMatch& lane, const club::Forecast& forecast,
                   std::optional<int> target, const Messages& say) {
  int seat = 0;
  const auto seat_json = [&](const club::Forecast::Seat& each) {
    return Json{{"name", name_of(lane, seat++, say)},
                {"win", each.win},
                {"expected", rounded(each.expected(), 2)},
                {"low", each.percentile(0.1)},
                {"high", each.percentile(0.9)},
                {"reach", target ? Json(each.reach(*target)) : Json()},
                {"games", each.games},
                {"written_games", each.written_games}};
  };
  return {{"players", json_list(forecast.seats, seat_json)}, {"tie", forecast.tie}};
}

bool is_open_race(const Match& match) {
  const auto* lane = std::get_if<BowlingMatch>(&match);
  return lane != nullptr && lane->bowlers().size() > 1 && lane->winners().empty();
}

Lines chances_for_board(const club::Forecast& forecast) {
  Lines chances;
  for (const club::Forecast::Seat& seat : forecast.seats) {
    const long whole = std::min(std::lround(100 * seat.win), 99L);
    chances.push_back(whole == 0 && seat.win > 0 ? "<1%" : fmt::format("{}%", whole));
  }
  return chances;
}

Lines basis_lines(const BowlingMatch& lane, const club::Forecast& forecast, const Messages& say) {
  Lines lines;
  for (int seat = 0; const club::Forecast::Seat& each : forecast.seats) {
    const std::string name = name_of(lane, seat++, say);
    lines.push_back(
        each.games == 0
            ? say("forecast.no_games", name, rule_set(lane.rules()).usual_average)
            : say("forecast.basis", name, each.games, each.average, each.written_games));
    if (!each.near.empty()) lines.push_back(say("forecast.near", each.near));
  }
  return lines;
}

}  // namespace scorebook
