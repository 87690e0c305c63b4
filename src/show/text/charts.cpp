#include "show/text/charts.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "lib/internal.hpp"

#include "show/words/commentary.hpp"

namespace scorebook {
namespace {

std::string bar(double length, const Style& style) {
  constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto parts = static_cast<int>(std::lround(length * 8));
  return repeat(style.glyph("█", "#"), parts / 8).append(style.glyph(eighths.at(parts % 8), ""));
}

}  // namespace

std::string grouped(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string one_decimal(double number) {
  const long tenths = std::lround(number * 10);
  return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

std::string ranges_of(const std::vector<int>& numbers) {
  Lines runs;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    runs.push_back(std::to_string(numbers[first]));
    if (last > first) runs.back() += '-' + std::to_string(numbers[last]);
  }
  return join(runs, ", ");
}

Lines draw_distribution(const bowling::Distribution& distribution, const Style& style) {
  constexpr int most_rows = 31;
  const int totals = static_cast<int>(distribution.counts.size());
  const int span = (totals + most_rows - 1) / most_rows;
  std::vector<double> shares((totals + span - 1) / span);
  std::vector<int> impossible;
  for (int total = 0; total < totals; ++total) {
    shares[total / span] += std::stod(distribution.counts[total]) / std::stod(distribution.games);
    if (distribution.counts[total] == "0") impossible.push_back(total);
  }
  const double scale = std::max(style.columns - 20, 5) / std::ranges::max(shares);
  std::vector<Lines> rows;
  for (int low = 0; const double share : shares) {
    const int high = std::min(low + span, totals) - 1;
    rows.push_back({std::to_string(low) + (high > low ? '-' + std::to_string(high) : ""),
                    percent(share > 0 ? std::max(share, 1e-9) : 0),
                    style.paint(Ink::cyan, bar(share * scale, style))});
    low += span;
  }
  const Messages& say = style.say;
  Lines lines = draw_columns(rows, "rrl");
  add_paragraph(
      lines,
      say("distribution.summary", grouped(distribution.games), distribution.mode,
          grouped(distribution.counts[distribution.mode]), one_decimal(distribution.mean)),
      style);
  add_paragraph(lines,
                impossible.empty() ? say("distribution.all_possible")
                                   : say("distribution.impossible", ranges_of(impossible)),
                style);
  return lines;
}

Lines draw_odds(const ShootoutMatch& duel, const Rates& rates, const Style& style) {
  const Messages& say = style.say;
  const ShootoutOutlook outlook = shootout_outlook(duel.game, rates);
  const std::size_t results = duel.is_coin() ? 3 : 2;
  Lines header{say("odds.chance")};
  for (const int seat : {0, 1})
    header.push_back(shorten(printable(name_of(duel, seat, say)), 20, style.ellipsis()));
  if (duel.is_coin()) header.push_back(say("odds.tie"));
  std::vector<Lines> rows;
  const auto add_row = [&](std::string_view label, const std::optional<Chances>& chances) {
    if (!chances) return;
    rows.push_back({say(label)});
    for (const double chance : std::span(*chances).first(results))
      rows.back().push_back(percent(chance));
  };
  add_row("odds.now", outlook.now);
  add_row(duel.is_coin() ? "odds.heads" : "odds.goal", outlook.if_scored);
  add_row(duel.is_coin() ? "odds.tails" : "odds.miss", outlook.if_missed);
  Lines lines = draw_table(header, rows, "lrrr", style);
  if (!duel.over()) {
    add_paragraph(
        lines,
        say(duel.is_coin() ? "odds.tosses" : "odds.kicks", one_decimal(outlook.expected_kicks)),
        style);
  }
  return lines;
}

}  // namespace scorebook
