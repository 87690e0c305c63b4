#include "show/text/boards.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "show/text/sheet.hpp"
#include "show/words/answers.hpp"
#include "show/words/commentary.hpp"

namespace scorebook {
namespace {

std::string score_label(const Bowler& bowler) {
  if (bowler.handicap() == 0) return std::to_string(bowler.total());
  return fmt::format("{}{:+}={}", bowler.total(), bowler.handicap(), bowler.with_handicap());
}

BoardRow sheet_row(const BowlingMatch& lane, int seat, const Lines& chances, const Messages& say) {
  const Bowler& bowler = lane.bowlers()[seat];
  BoardRow row{{printable(name_of(lane, seat, say)), score_label(bowler), ""},
               sheet_frames(bowler.game),
               lane.next() == seat};
  if (!bowler.complete())
    row.label[2] = bowler.left ? say("board.left") : say("board.max", bowler.max());
  if (!chances.empty() && !bowler.left)
    row.label[2] = bowler.complete() ? chances[seat]
                                     : say("board.max_and_chance", bowler.max(), chances[seat]);
  if (bowler.bare_total) {
    row.frames.resize(lane.rules().frames());
    row.frames.back().running = std::to_string(*bowler.bare_total);
  }
  return row;
}

Lines draw_bowlers(const BowlingMatch& lane, int shown, const Lines& chances, const Style& style) {
  const int seats = static_cast<int>(lane.bowlers().size());
  // The bowler before the one who is up stays in view, to show the ball just entered.
  const int focus = lane.next().value_or(0) - (shown > 1 ? 1 : 0);
  const int first = std::clamp(focus, 0, seats - shown);
  std::vector<BoardRow> rows;
  Lines others;
  for (int seat = 0; seat < seats; ++seat) {
    if (seat >= first && seat < first + shown) {
      rows.push_back(sheet_row(lane, seat, chances, style.say));
    } else {
      others.push_back(name_of(lane, seat, style.say) + ' ' + score_label(lane.bowlers()[seat]));
    }
  }
  Lines lines = draw_sheet(rows, lane.rules(), style);
  if (!others.empty()) add_paragraph(lines, style.say("board.others", join(others, ", ")), style);
  return lines;
}

Lines draw_board(const BowlingMatch& lane, const Style& style, int most_lines,
                 const Lines& chances) {
  for (int shown = static_cast<int>(lane.bowlers().size());; --shown) {
    Lines lines = draw_bowlers(lane, shown, chances, style);
    if (shown == 1 || std::ssize(lines) <= most_lines) return lines;
  }
}

std::string kick_mark(const ShootoutMatch& duel, bool scored, const Style& style) {
  if (duel.is_coin()) return style.say(scored ? "board.heads" : "board.tails");
  return std::string(scored ? style.glyph("○", "O") : style.glyph("×", "X"));
}

/// Rounds that do not fit the width go on in further blocks, of which the latest are kept.
Lines draw_board(const ShootoutMatch& duel, const Style& style, int most_lines) {
  constexpr int longest_name = 20;
  const shootout::Game& game = duel.game;
  std::array<Lines, 2> marks;
  for (const auto& [side, scored] : game.kicks()) {
    marks.at(side).push_back(
        style.paint(scored ? Ink::green : Ink::red, kick_mark(duel, scored, style)));
  }
  const int begun = (static_cast<int>(game.kicks().size()) + (game.over() ? 1 : 2)) / 2;
  const int rounds = std::max(begun, std::min(game.rules().rounds(), begun + 10));
  std::array<std::string, 2> names;
  for (const int side : {0, 1}) {
    names.at(side) =
        shorten(printable(name_of(duel, side, style.say)), longest_name, style.ellipsis());
  }
  const int name_width = std::max(width(names[0]), width(names[1]));
  const int cell = std::max(3, width(std::to_string(rounds)) + 1);
  const int per_block = std::max(1, (style.columns - name_width - 9) / cell);

  std::vector<Lines> blocks;
  for (int first = 0; first < rounds; first += per_block) {
    const int end = std::min(first + per_block, rounds);
    std::string header = repeat(" ", name_width + 3);
    for (int round = first; round < end; ++round)
      header += align_right(std::to_string(round + 1), cell);
    Lines& block = blocks.emplace_back(Lines{style.paint(Ink::dim, header)});
    for (const int side : {0, 1}) {
      std::string row =
          (game.next() == side ? "> " : "  ") + align_left(names.at(side), name_width + 1);
      marks.at(side).resize(rounds, std::string(style.glyph("·", ".")));
      for (int round = first; round < end; ++round) row += align_right(marks.at(side)[round], cell);
      if (end == rounds) {
        row.append(style.glyph(" │ ", " | ")) +=
            style.paint(Ink::bold, std::to_string(game.goals(side)));
      }
      block.push_back(std::move(row));
    }
  }
  Lines lines;
  const auto kept = std::clamp<std::size_t>(std::max(most_lines, 0) / 3, 1, blocks.size());
  for (const Lines& block : std::span(blocks).last(kept)) append(lines, block);
  return lines;
}

}  // namespace

Lines draw_game(const bowling::Game& game, const Style& style) {
  Lines lines = draw_sheet({{.frames = sheet_frames(game)}}, game.rules(), style);
  add_paragraph(lines, standing_line(game, style.say), style,
                game.complete() ? std::optional(Ink::bold) : std::nullopt);
  return lines;
}

Lines draw_verdict(const ScoreVerdict& verdict, const Style& style) {
  Lines lines;
  add_paragraph(lines, join(verdict_lines(verdict, style.say), "\n"), style);
  if (const auto play = play_of(verdict, style.say))
    append(lines, verdict.opener ? draw_match(*play, style) : draw_board(*play, style, INT_MAX));
  return lines;
}

Lines draw_match(const Match& match, const Style& style, int most_lines, const Lines& chances) {
  const auto* duel = std::get_if<ShootoutMatch>(&match);
  Lines status;
  add_paragraph(status, result_line(match, style.say), style, Ink::bold);
  add_paragraph(status, turn_line(match, style.say), style);
  add_paragraph(status, stakes_line(match, style.say), style, Ink::yellow);
  const Lines due = duel == nullptr || duel->over() || duel->surplus()
                        ? Lines()
                        : duel->due(duel->game.next().value_or(0));
  if (!due.empty()) add_paragraph(status, style.say("turn.takers", join(due, ", ")), style);
  if (!chances.empty()) add_paragraph(status, style.say("board.chances"), style, Ink::dim);
  const int room = most_lines - static_cast<int>(status.size());
  Lines lines = duel != nullptr ? draw_board(*duel, style, room)
                                : draw_board(std::get<BowlingMatch>(match), style, room, chances);
  append(lines, status);
  return lines;
}

Lines draw_final_scores(const shootout::Rules& rules, const Style& style) {
  const int all = rules.rounds() + (rules.has_sudden_death() ? 2 : 0);
  const int most = std::min(all, std::max(3, (style.columns - 6) / 3) - 1);
  const std::string_view yes = style.glyph("●", "#");
  Lines lines;
  add_paragraph(lines, style.say("grid.title", rules.name(), rules.rounds(), yes), style);
  std::string header = "   ";
  for (int second = 0; second <= most; ++second) header += align_right(std::to_string(second), 3);
  lines.push_back(style.paint(Ink::bold, header));
  for (int first = 0; first <= most; ++first) {
    std::string row = style.paint(Ink::bold, align_right(std::to_string(first), 3));
    for (int second = 0; second <= most; ++second) {
      row += "  " + (can_end(rules, first, second) ? style.paint(Ink::green, yes)
                                                   : style.paint(Ink::dim, style.glyph("·", ".")));
    }
    lines.push_back(std::move(row));
  }
  if (most < all) add_paragraph(lines, style.say("grid.cut", most), style);
  if (rules.has_sudden_death()) add_paragraph(lines, style.say("grid.sudden_death"), style);
  return lines;
}

}  // namespace scorebook
