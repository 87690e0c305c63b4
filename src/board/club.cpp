#include "board/club.hpp"

#include <algorithm>

#include "board/charts.hpp"
#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace scorebook {
namespace {

using std::to_string;

Lines columns_named(std::string_view key, const Style& style) {
  const std::string list = style.say(key);
  const auto names = split(list, ",");
  return {names.begin(), names.end()};
}

std::string name_cell(const book::Player& player, const Style& style) {
  return shorten(printable(player.name), 24, style.ellipsis());
}

std::string scores_of(const Match& match, const Messages& say) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match)) {
    return duel->name(0, say) + ' ' + to_string(duel->game.goals(0)) + '-' +
           to_string(duel->game.goals(1)) + ' ' + duel->name(1, say);
  }
  const auto& lane = std::get<BowlingMatch>(match);
  Lines scores;
  for (int seat = 0; const Bowler& bowler : lane.bowlers())
    scores.push_back(lane.name(seat++, say) + ' ' + to_string(bowler.total()));
  return join(scores, ", ");
}

std::string rate(book::Ratio ratio, const Messages& say) {
  return say("stats.rate", ratio.made, ratio.chances,
             percent(static_cast<double>(ratio.made) / ratio.chances));
}

/// A column for each of the latest nights, as high as that night's average.
Lines draw_trend(std::span<const book::NightScores> nights, const Style& style) {
  constexpr int height = 6;
  constexpr std::array<std::string_view, 9> eighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  nights = nights.last(std::min<std::size_t>(nights.size(), std::max(style.columns - 8, 12)));
  const int column = std::clamp((style.columns - 8) / static_cast<int>(nights.size()), 1, 4);
  const auto [worst, best] = std::ranges::minmax_element(nights, {}, &book::NightScores::average);
  const int step = ((best->average() - worst->average()) / (5 * (height - 2)) + 1) * 5;
  const int floor = std::max(0, (worst->average() - 1) / step * step);
  Lines lines{style.paint(Ink::bold, style.say("stats.trend"))};
  for (int row = height - 1; row >= 0; --row) {
    if (floor + (row * step) >= best->average() && row > 0) continue;
    std::string bars;
    for (const book::NightScores& night : nights) {
      const int filled =
          std::clamp(((night.average() - floor - (row * step)) * 8 + step - 1) / step, 0, 8);
      bars +=
          repeat(style.glyph(eighths.at(filled), filled > 0 ? "#" : " "), std::max(column - 1, 1)) +
          (column > 1 ? " " : "");
    }
    bars.erase(bars.find_last_not_of(' ') + 1);
    lines.push_back(
        align_right(to_string(floor + ((row + 1) * step)), 4).append(style.glyph(" ┤", " |")) +
        style.paint(Ink::cyan, bars));
  }
  lines.push_back("      " + style.say("stats.span", nights.front().date, nights.back().date));
  return lines;
}

}  // namespace

Lines draw_match_list(const book::MatchList& list, const Style& style) {
  std::vector<Lines> rows;
  for (const book::Saved& saved : list.matches) {
    const std::string state =
        is_over(saved.match) ? "" : ' ' + style.paint(Ink::yellow, style.say("matches.unfinished"));
    const std::string scores =
        shorten(printable(scores_of(saved.match, style.say)),
                std::max(style.columns - 37 - width(state), 20), style.ellipsis());
    rows.push_back({printable(saved.id), printable(saved.date),
                    std::string(rules_name(saved.match)), scores + state});
  }
  return draw_table(columns_named("matches.columns", style), rows, "llll", style);
}

Lines draw_club_table(const std::vector<book::BowlerStats>& table, const Style& style) {
  std::vector<Lines> rows;
  for (const book::BowlerStats& stats : table) {
    const auto ahead = std::ranges::count_if(table, [&](const book::BowlerStats& other) {
      return other.pins * stats.games > stats.pins * other.games;
    });
    rows.push_back({to_string(ahead + 1), name_cell(stats.player, style), to_string(stats.games),
                    to_string(stats.average()), to_string(stats.handicap),
                    to_string(stats.high_game),
                    stats.high_series ? to_string(*stats.high_series) : "-"});
  }
  return draw_table(columns_named("stats.columns", style), rows, "rlrrrrr", style);
}

Lines draw_bowler(const book::BowlerStats& stats, const Style& style) {
  const Messages& say = style.say;
  const Lines labels = columns_named("stats.columns", style);
  std::vector<Lines> rows{{labels[2], to_string(stats.games)},
                          {labels[3], to_string(stats.average())},
                          {labels[4], to_string(stats.handicap)},
                          {labels[5], to_string(stats.high_game)}};
  if (stats.high_series) rows.push_back({labels[6], to_string(*stats.high_series)});
  if (stats.strikes.chances > 0) {
    rows.push_back({say("stats.strikes"), rate(stats.strikes, say)});
    rows.push_back(
        {say("stats.first_ball"),
         one_decimal(static_cast<double>(stats.first_ball_pins) / stats.strikes.chances)});
  }
  if (stats.spares.chances > 0) rows.push_back({say("stats.spares"), rate(stats.spares, say)});
  if (stats.splits.chances > 0) rows.push_back({say("stats.splits"), rate(stats.splits, say)});
  for (const auto& [pins, ratio] : stats.commonest_leaves())
    rows.push_back({say("stats.leave", pins), rate(ratio, say)});
  Lines lines{style.paint(Ink::bold, printable(stats.player.name))};
  append(lines, draw_columns(rows, "ll"));
  if (stats.nights.size() > 1) {
    lines.emplace_back();
    append(lines, draw_trend(stats.nights, style));
  }
  return lines;
}

Lines draw_night(const book::Night& night, const Style& style) {
  std::vector<Lines> rows;
  for (const book::NightRow& row : night.rows) {
    const auto ahead = std::ranges::count_if(
        night.rows, [&](const book::NightRow& other) { return other.total() > row.total(); });
    Lines scores;
    for (const auto& [number, total] : row.games)
      scores.push_back(align_right(to_string(total), 3));
    rows.push_back({to_string(ahead + 1), name_cell(row.player, style), join(scores, " "),
                    to_string(row.scratch), to_string(row.handicap), to_string(row.total())});
  }
  Lines lines{night.date.value_or("")};
  append(lines, draw_table(columns_named("night.columns", style), rows, "rllrrr", style));
  return lines;
}

}  // namespace scorebook
