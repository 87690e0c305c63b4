#include "show/text/club_tables.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "show/text/charts.hpp"

#include "show/words/commentary.hpp"

namespace scorebook {
namespace {

using std::to_string;

std::string name_cell(const book::Player& player, const Style& style) {
  return shorten(printable(player.name), 24, style.ellipsis());
}

std::string scores_of(const Match& match, const Messages& say) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match)) {
    return fmt::format("{} {}-{} {}", name_of(*duel, 0, say), duel->game.goals(0),
                       duel->game.goals(1), name_of(*duel, 1, say));
  }
  const auto& lane = std::get<BowlingMatch>(match);
  Lines scores;
  for (int seat = 0; const Bowler& bowler : lane.bowlers())
    scores.push_back(name_of(lane, seat++, say) + ' ' + to_string(bowler.total()));
  return join(scores, ", ");
}

/// A column for each of the latest nights, as high as that night's average.
Lines draw_trend(std::span<const club::NightScores> nights, const Style& style) {
  constexpr int height = 6;
  constexpr std::array<std::string_view, 9> eighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  nights = nights.last(std::min<std::size_t>(nights.size(), std::max(style.columns - 8, 12)));
  const int column = std::clamp((style.columns - 8) / static_cast<int>(nights.size()), 1, 4);
  const auto [worst, best] = std::ranges::minmax_element(nights, {}, &club::NightScores::average);
  const int step = ((best->average() - worst->average()) / (5 * (height - 2)) + 1) * 5;
  const int floor = std::max(0, (worst->average() - 1) / step * step);
  Lines lines{style.paint(Ink::bold, style.say("stats.trend"))};
  for (int row = height - 1; row >= 0; --row) {
    if (floor + (row * step) >= best->average() && row > 0) continue;
    std::string bars;
    for (const club::NightScores& night : nights) {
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
  lines.push_back("      " + style.say("stats.span", to_text(nights.front().date),
                                       to_text(nights.back().date)));
  return lines;
}

}  // namespace

std::string rate_text(club::Ratio ratio, const Messages& say) {
  return say("stats.rate", ratio.made, ratio.chances,
             percent(static_cast<double>(ratio.made) / ratio.chances));
}

Lines draw_match_list(const book::MatchList& list, const Style& style) {
  std::vector<Lines> rows;
  for (const book::Saved& saved : list.matches) {
    const std::string state =
        is_over(saved.match) ? "" : ' ' + style.paint(Ink::yellow, style.say("matches.unfinished"));
    const std::string scores =
        shorten(printable(scores_of(saved.match, style.say)),
                std::max(style.columns - 37 - width(state), 20), style.ellipsis());
    rows.push_back({printable(saved.id), to_text(saved.date), std::string(rules_name(saved.match)),
                    scores + state});
  }
  return draw_table(style.say.list("matches.columns"), rows, "llll", style);
}

Lines draw_club_table(const std::vector<club::BowlerStats>& table, const Style& style) {
  std::vector<Lines> rows;
  rows.reserve(table.size());
  for (const club::BowlerStats& stats : table) {
    rows.push_back({to_string(stats.rank), name_cell(stats.player, style), to_string(stats.games),
                    to_string(stats.average()), to_string(stats.handicap),
                    to_string(stats.high_game),
                    stats.high_series ? to_string(*stats.high_series) : "-"});
  }
  return draw_table(style.say.list("stats.columns"), rows, "rlrrrrr", style);
}

Lines draw_bowler(const club::BowlerStats& stats, const Style& style) {
  const Messages& say = style.say;
  const auto& [splits, first_ball_pins, leaves, nights, games] = *stats.details;
  const Lines labels = style.say.list("stats.columns");
  std::vector<Lines> rows{{labels[2], to_string(stats.games)},
                          {labels[3], to_string(stats.average())},
                          {labels[4], to_string(stats.handicap)},
                          {labels[5], to_string(stats.high_game)}};
  if (stats.high_series) rows.push_back({labels[6], to_string(*stats.high_series)});
  if (stats.strikes.chances > 0) {
    rows.push_back({say("stats.strikes"), rate_text(stats.strikes, say)});
    rows.push_back({say("stats.first_ball"),
                    one_decimal(static_cast<double>(first_ball_pins) / stats.strikes.chances)});
  }
  if (stats.spares.chances > 0) rows.push_back({say("stats.spares"), rate_text(stats.spares, say)});
  if (splits.chances > 0) rows.push_back({say("stats.splits"), rate_text(splits, say)});
  for (const auto& [pins, ratio] : leaves)
    rows.push_back({say("stats.leave", pins), rate_text(ratio, say)});
  Lines lines{style.paint(Ink::bold, printable(stats.player.name))};
  append(lines, draw_columns(rows, "ll"));
  if (nights.size() > 1) {
    lines.emplace_back();
    append(lines, draw_trend(nights, style));
  }
  return lines;
}

std::string handicaps_text(const club::NightRow& row) {
  Lines handicaps;
  for (const club::NightGame& game : row.games) handicaps.push_back(to_string(game.handicap));
  if (std::ranges::count(handicaps, handicaps[0]) == std::ssize(handicaps)) handicaps.resize(1);
  return join(handicaps, " ");
}

Lines draw_night(const club::CasualNight& night, const Style& style) {
  std::vector<Lines> rows;
  for (const club::NightRow& row : night.rows) {
    Lines scores;
    for (const club::NightGame& game : row.games) scores.push_back(fmt::format("{:3}", game.total));
    rows.push_back({to_string(row.rank), name_cell(row.player, style), join(scores, " "),
                    to_string(row.scratch), handicaps_text(row), to_string(row.total)});
  }
  Lines lines{to_text(*night.date)};
  append(lines, draw_table(style.say.list("night.columns"), rows, "rllrrr", style));
  return lines;
}

}  // namespace scorebook
