// Tries other texts in each cell of a faulty game, and ranks those that work.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/unicode.hpp"
#include "files/bowling/game_cells.hpp"
#include "lib/internal.hpp"
#include "table/cells.hpp"

namespace scorebook::files {
namespace {

using bowling::Game;
using Texts = std::vector<std::string>;

void list_frames(const Game& game, const std::string& so_far, Texts& frames) {
  for (const int pins : game.legal_pins()) {
    Game next = game;
    *next.roll({pins});
    if (next.rolls().back().value != pins) continue;
    const std::string text = so_far + write_roll(next.rolls().back(), game.rules());
    next.turn().frame > 1 ? frames.push_back(text) : list_frames(next, text, frames);
  }
}

Texts changes_of_one_character(std::string_view game) {
  constexpr std::size_t longest_game = 80;
  Texts texts;
  for (std::size_t at = 0; at < game.size() && game.size() <= longest_game && is_ascii(game);
       ++at) {
    if (is_one_of(game[at], " ,|;()[]")) continue;
    const bool zero_for_miss = contains(game, "0");
    for (const char mark : std::string_view(zero_for_miss ? "0123456789X/" : "-123456789X/")) {
      texts.emplace_back(game)[at] = mark;
    }
  }
  return texts;
}

Texts candidates(const GameCell& cell, const bowling::Rules& rules, const Verdict& verdict,
                 bool at_fault) {
  Texts texts;
  if (cell.role == Role::game) return changes_of_one_character(plain(cell.text));
  if (cell.role == Role::frame) {
    thread_local std::map<std::pair<std::string_view, bool>, Texts> known;
    const bool is_last = cell.frame >= rules.frames();
    Texts& frames = known[{rules.name(), is_last}];
    if (frames.empty())
      list_frames(Game(*bowling::Rules::named(rules.name(), is_last ? 1 : 2)), "", frames);
    return frames;
  }
  if (cell.role <= Role::roll) {
    texts.emplace_back();
    for (int pins = 0; pins <= rules.rack(); ++pins) texts.push_back(std::to_string(pins));
  } else if (at_fault && verdict.game.complete()) {
    const auto computed = verdict.finding->computed;
    if (computed || cell.role == Role::total)
      texts.push_back(std::to_string(computed.value_or(verdict.game.total())));
  }
  return texts;
}

/// Whether `plain_score` knows every legal game that a change of one cell could make of these.
bool is_plainly_written(const GameCells& cells, const bowling::Rules& rules) {
  const auto is_plain = [&](const GameCell& cell) {
    const auto words = std::ranges::count(cell.text, ' ') + 1;
    return cell.role > Role::game ||
           (cell.role >= Role::frame &&
            cell.text.find_first_not_of("-123456789Xx/ ") == std::string_view::npos &&
            (cell.role == Role::frame ? cell.frame <= rules.frames() && words == 1
                                      : words == 1 || words == rules.frames()));
  };
  return has_ten_pins(rules) && rule_set(rules).strike_at == rules.rack() &&
         std::ranges::all_of(cells, is_plain);
}

/// The ball of `cells[index]` as a mark, in a row that is written in marks.
std::string as_mark(const GameCells& cells, std::size_t index, const Game& game) {
  const auto filled_before = [&](const GameCell& cell) {
    return cell.role == cells[index].role && cell.frame == cells[index].frame &&
           !plain(cell.text).empty();
  };
  const auto ball = std::ranges::count_if(std::span(cells).first(index), filled_before) + 1;
  for (const bowling::Roll& roll : game.rolls()) {
    const bool same = roll.frame == cells[index].frame && roll.ball_of_frame == ball;
    if (same && roll.mark != bowling::Mark::none) return symbol(roll);
  }
  return std::string(cells[index].text);
}

/// Low for the slips that fingers make: a neighbouring digit, two digits swapped, one left out.
int unlikeliness(std::string_view from, std::string_view to) {
  if (from.empty() || to.empty()) return 2;
  if (from.size() != to.size()) return contains(from, to) || contains(to, from) ? 2 : 6;
  int differences = 0;
  int distance = 0;
  for (std::size_t i = 0; i < from.size(); ++i) {
    differences += from[i] == to[i] ? 0 : 1;
    distance += std::abs(from[i] - to[i]);
  }
  if (differences == 2 && std::ranges::is_permutation(from, to)) return 1;
  if (differences > 1) return 4 + differences;
  return distance == 1 ? 2 : 4;
}

/// A quick test that spares most candidates a full reading.
bool is_hopeless(const GameCells& cells, const bowling::Rules& rules, bool was_plain) {
  const auto score = plain_score(cells, rules);
  const auto total = cells.back().role == Role::total ? number_in(cells.back().text) : std::nullopt;
  return score ? total && total != score->total : was_plain;
}

}  // namespace

bool is_slip(std::string_view from, std::string_view to) { return unlikeliness(from, to) <= 4; }

std::vector<Fix> find_fixes(GameCells cells, const bowling::Rules& rules, const Verdict& verdict) {
  const auto is_mark = [](const GameCell& cell) {
    return cell.role == Role::ball && cell.text.find_first_of("Xx/") == 0;
  };
  const bool in_marks = std::ranges::any_of(cells, is_mark);
  const bool has_balls = std::ranges::any_of(cells, holds_balls);
  const bool is_plain = is_plainly_written(cells, rules);
  std::multimap<int, Fix> ranked;
  for (std::size_t index = 0; index < cells.size() && has_balls; ++index) {
    const GameCell original = cells[index];
    const bool at_fault = index == verdict.faulty_cell;
    // A ball that cannot happen is not mended by anything after its frame.
    const bool too_late = !verdict.game.complete() && original.frame > verdict.game.turn().frame &&
                          original.frame <= rules.frames();
    if (too_late) continue;
    for (const std::string& text : candidates(original, rules, verdict, at_fault)) {
      cells[index].text = text;
      if (is_hopeless(cells, rules, is_plain)) continue;
      const Verdict after = judge(cells, rules);
      if (after.finding) continue;
      const std::string to = in_marks && original.role == Role::ball && !text.empty()
                                 ? as_mark(cells, index, after.game)
                                 : text;
      ranked.emplace((2 * unlikeliness(plain(original.text), to)) - (at_fault ? 1 : 0),
                     Fix{std::string(original.header), std::string(original.text), to});
    }
    cells[index] = original;
  }
  std::vector<Fix> fixes(ranked.size());
  std::ranges::transform(ranked, fixes.begin(), [](const auto& each) { return each.second; });
  return fixes;
}

}  // namespace scorebook::files
