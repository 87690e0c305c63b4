// Proposes layouts for a block of a shoot-out file.
#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/shootout/cells.hpp"
#include "files/shootout/shootout.hpp"
#include "files/shootout/takers.hpp"

namespace scorebook::files {
namespace {

bool is_score(const Cell& cell) {
  const ScoreCell read = score_in(cell.text);
  return read.score && !read.unordered;
}

bool has_score(const Cell& cell) { return score_in(cell.text).score.has_value(); }

bool is_goals(const Cell& cell) { return cell.kind == CellKind::whole && cell.number < 40; }

bool has_digit(const Cell& cell) { return std::ranges::any_of(cell.text, is_digit); }

/// The left side's column and the right's, if the candidates come down to two.
Columns pair_of(const Block& block, Columns columns) {
  if (columns.size() > 2) {
    std::erase_if(columns, [&](Column column) { return block.headers[column].names(Idea::sum); });
  }
  if (columns.size() > 2) {
    std::erase_if(columns, [&](Column column) {
      const Header& header = block.headers[column];
      return header.numbers.empty() && !header.names_any({Idea::home, Idea::away});
    });
  }
  if (columns.size() != 2) return {};
  if (block.headers[columns[0]].names(Idea::away) && block.headers[columns[1]].names(Idea::home))
    std::swap(columns[0], columns[1]);
  return columns;
}

/// Match scores are often level or low, and a score kept kick by kick only ever rises. A
/// shoot-out's final score is none of these.
bool are_other_scores(const Block& block, const Columns& columns) {
  int level = 0;
  int rising = 0;
  int low = 0;
  int count = 0;
  for (FinalScore last; const Row& row : block.body) {
    std::string text(plain(row.text(columns[0])));
    if (columns.size() == 2) text.append("-").append(plain(row.text(columns[1])));
    const ScoreCell cell = score_in(text);
    if (cell.is_other) return true;
    if (!cell.score) continue;
    const auto [left, right] = *cell.score;
    level += left == right ? 1 : 0;
    rising += count > 0 && left >= last.left && right >= last.right ? 1 : 0;
    low += std::min(left, right) == 0 || std::max(left, right) < 3 ? 1 : 0;
    last = *cell.score;
    ++count;
  }
  if (count > 5 && 2 * low > count) return true;
  return level > 0 && ((count > 3 && (level == count || rising == count - 1)) ||
                       (level > 2 && 5 * level > count) || (level == count && columns.size() == 2));
}

/// Penalties that are given during a match are nearly always one or two.
bool are_penalties_in_play(const Block& block, const Columns& pair) {
  int few = 0;
  int more = 0;
  for (const Row& row : block.body) {
    const int highest = std::max(row.at(pair[0]).number, row.at(pair[1]).number);
    if (highest > 0) ++(highest < 3 ? few : more);
  }
  return few > 5 && few > 9 * more;
}

bool heads_penalties(const Block& block, Column column) {
  const Header& header = block.headers[column];
  return (header.names(Idea::penalty) ||
          (header.names(Idea::kick) && header.names(Idea::outcome)) ||
          (!block.above[column].empty() && Header(block.above[column][0]).names(Idea::penalty))) &&
         !header.names_any({Idea::statistic, Idea::number, Idea::date});
}

/// The columns of final scores, from the plainest sign of them to the faintest.
std::vector<Layout> with_scores(const Block& block, const Layout& layout) {
  if (!score_columns(layout).empty()) return {layout};
  std::vector<Layout> layouts;
  const auto add_each = [&](Basis basis, const ColumnTest& test) {
    for (const Column column : layouts.empty() ? block.free_columns(layout, test) : Columns())
      layouts.push_back(layout.with({column}, Role::score, basis));
  };
  const auto add_pair = [&](Basis basis, const ColumnTest& test) {
    const Columns pair =
        layouts.empty() ? pair_of(block, block.free_columns(layout, test)) : Columns();
    if (!pair.empty() && !are_penalties_in_play(block, pair) &&
        (basis > Basis::hint || !are_other_scores(block, pair)))
      layouts.push_back(layout.with(pair, Role::score, basis));
  };
  const auto says_penalties = [&](const Header& /*header*/, Column c) {
    return heads_penalties(block, c);
  };
  add_pair(Basis::headers, [&](const Header& h, Column c) {
    // A word such as FALSE may stand where there was no shoot-out.
    const double goals = block.share(c, is_goals);
    return says_penalties(h, c) && goals > 0 && goals >= most * block.share(c, has_digit);
  });
  add_each(Basis::headers, [&](const Header& h, Column c) {
    return says_penalties(h, c) && block.share(c, has_score) > 0;
  });
  add_pair(Basis::headers, [&](const Header& h, Column c) {
    return says_penalties(h, c) && block.share(c, is_goals, 1) >= most;
  });
  add_each(Basis::headers, [&](const Header& h, Column c) {
    return says_penalties(h, c) && block.share(c, has_score, 1) == 1;
  });
  add_each(Basis::headers, [&](const Header&, Column c) { return block.share(c, is_marked) > 0; });
  add_pair(Basis::headers,
           [&](const Header&, Column c) { return block.share(c, is_goals_with_brackets) > 0; });
  // With no word for penalties, a score counts only if it does not behave as another kind.
  // A column for them that is empty so far says that these matches had none.
  const auto awaits_penalties = [&](const Header& h, Column c) {
    return says_penalties(h, c) &&
           block.share(c, [](const Cell& cell) { return outcome_in(cell.text) == true; }) < most;
  };
  if (layout.has(Role::kicks) || !block.free_columns(layout, awaits_penalties).empty())
    return layouts;
  add_each(Basis::hint, [&](const Header& h, Column c) {
    return block.share(c, h.names(Idea::score) ? has_score : is_score) >= most &&
           !h.names(Idea::date) && !contains(h.family, "time") && !are_other_scores(block, {c});
  });
  add_pair(Basis::hint, [&](const Header& h, Column c) {
    return h.names_any({Idea::score, Idea::home, Idea::away}) && h.text.size() > 1 &&
           !contains(h.family, "goal") && block.share(c, is_goals) > most;
  });
  return layouts;
}

std::vector<Layout> propose_shootout_rows(const Block& block, Layout layout) {
  layout = layout.with(layout.columns(Role::game), Role::kicks)
               .with(layout.columns(Role::total), Role::score);
  if (!layout.has(Role::kicks)) {
    const Columns found = block.free_columns(layout, [&](const Header& h, Column c) {
      const std::size_t fewest =
          h.names_any({Idea::kick, Idea::penalty, Idea::home, Idea::away}) ? 3 : 6;
      return !h.names(Idea::number) && block.share(c, [&](const Cell& cell) {
        return looks_like_kicks(cell.text, fewest);
      }) >= most;
    });
    layout =
        layout.with(found.size() == 1 ? found : pair_of(block, found), Role::kicks, Basis::headers);
  }
  block.assign(layout, Role::first, [&](const Header& h, Column c) {
    return h.names(Idea::first) && block.share(c, is_goals) < most &&
           block.share(c, is_score) < most;
  });
  const Columns sides = block.free_columns(layout, [&](const Header& h, Column c) {
    return h.names_any({Idea::team, Idea::home, Idea::away}) &&
           !h.names_any({Idea::penalty, Idea::score}) &&
           block.share(c, CellKind::word) + block.share(c, CellKind::marks) > most &&
           block.share(c, has_score) < most;
  });
  layout = layout.with(pair_of(block, sides), Role::side);
  std::vector<Layout> layouts = with_scores(block, layout);
  if (layouts.empty() && layout.has(Role::kicks)) layouts.push_back(layout);
  return layouts;
}

/// Whether the column mostly stays the same from one row to the next.
bool is_steady(const Block& block, Column column) {
  int changes = 0;
  for (std::size_t i = 1; i < block.body.size(); ++i) {
    const std::string_view before = block.body[i - 1].text(column);
    const std::string_view cell = block.body[i].text(column);
    changes += !cell.empty() && !before.empty() && cell != before ? 1 : 0;
  }
  return std::ptrdiff_t{3} * changes <= std::ssize(block.body);
}

/// Whether the column's scores nearly always rise by one goal at most, or begin again.
bool is_kept_kick_by_kick(const Block& block, Column column) {
  constexpr int shortest = 5;
  int steps = 0;
  int others = 0;
  int beginnings = 0;
  int goals = 0;
  for (FinalScore last{}; const Row& row : block.body) {
    const auto score = score_in(row.text(column)).score;
    if (!score) return false;
    const bool is_step = score->left >= last.left && score->right >= last.right &&
                         score->left + score->right - last.left - last.right <= 1;
    const bool begins = score->left + score->right <= 1;
    int& breaks = begins ? beginnings : others;
    ++(is_step ? steps : breaks);
    goals += is_step && score->left + score->right > last.left + last.right ? 1 : 0;
    last = *score;
  }
  return 3 * goals > steps && steps >= shortest * (1 + beginnings) && 10 * others < steps;
}

/// Words show an outcome under any header.
bool holds_outcome_words(const Block& block, Column column) {
  const auto says = [](bool scored) {
    return [scored](const Cell& cell) {
      return cell.text.size() > 3 && !is_among(fold(cell.text), "true false") &&
             outcome_in(cell.text) == scored;
    };
  };
  const double goals = block.share(column, says(true));
  return goals > most && goals < 1 && goals + block.share(column, says(false)) > 0.8;
}

/// A match may be known by one column or by several, and the kicks show which.
std::vector<Layout> propose_kick_rows(const Block& block, Layout layout) {
  const auto is_outcome = [](const Cell& cell) {
    return outcome_in(cell.text).has_value() || is_left_out(cell.text);
  };
  block.assign(layout, Role::scored, [&](const Header& h, Column c) {
    return h.names(Idea::outcome) &&
           !h.names_any({Idea::home, Idea::away, Idea::first, Idea::match}) &&
           block.share(c, is_outcome) > 0.8;
  });
  // A row may be a round, with an outcome for each side.
  const Columns sides = block.free_columns(
      layout, [&](const Header&, Column c) { return holds_outcome_words(block, c); });
  if (!layout.is_chosen() && !sides.empty() && sides.size() <= 2 && !layout.has(Role::scored))
    layout = layout.with(sides, Role::scored);
  if (!layout.has(Role::scored) && score_columns(layout).empty())
    block.assign(layout, Role::running,
                 [&](const Header&, Column c) { return is_kept_kick_by_kick(block, c); });
  if (!layout.has(Role::scored) && !layout.has(Role::running)) return {};
  block.assign(layout, Role::first, [](const Header& h, Column) {
    return h.names(Idea::first) && !h.names(Idea::name);
  });
  const bool is_by_rounds = layout.columns(Role::scored).size() > 1;
  block.assign(layout, Role::team, [&](const Header& h, Column) {
    return !is_by_rounds && h.names(Idea::team) &&
           !h.names_any({Idea::home, Idea::away, Idea::statistic, Idea::best}) &&
           !contains(h.family, "gk") && !contains(h.family, "keeper");
  });
  // A taker may be told by a first name, a surname and a shirt number together.
  const auto is_taker = [](const Header& h, Column) {
    return h.is(Idea::name, {Idea::kick, Idea::penalty, Idea::number}) ||
           is_among(h.family, "takenby kickedby");
  };
  if (!is_by_rounds && !block.free_columns(layout, is_taker).empty()) {
    block.assign_all(layout, Role::name, [&](const Header& h, Column c) {
      return is_taker(h, c) || h.is(Idea::surname) ||
             is_among(h.family, "givenname shirt shirtnumber 등번호");
    });
  }
  const Columns keys = block.free_columns(layout, [&](const Header& h, Column c) {
    return h.names_any({Idea::match, Idea::date, Idea::number}) &&
           !h.names_any({Idea::kick, Idea::team, Idea::name, Idea::ball, Idea::best}) &&
           is_steady(block, c);
  });
  block.assign(layout, Role::order, [&](const Header& h, Column c) {
    return h.names_any({Idea::number, Idea::kick}) &&
           h.names_only({Idea::number, Idea::kick, Idea::penalty, Idea::ball}) &&
           std::ranges::count(keys, c) == 0;
  });
  layout.basis = std::max(layout.basis, Basis::headers);
  if (layout.has(Role::match)) return {layout};
  if (keys.empty() && !layout.has(Role::team) && !layout.is_chosen()) return {};
  // A match's own ID outranks its date, which a spreadsheet's fill may have made drift.
  Columns ids = keys;
  std::erase_if(ids, [&](Column c) { return block.headers[c].names(Idea::date); });
  if (ids.empty()) ids = keys;
  std::vector<Layout> layouts{layout.with(ids, Role::match)};
  if (ids != keys) layouts.push_back(layout.with(keys, Role::match).as_fallback());
  for (const Column key : keys.size() > 1 ? keys : Columns())
    layouts.push_back(layout.with({key}, Role::match).as_fallback());
  return layouts;
}

/// A match has its shoot-out's score once, or not at all. A kick has it again, or as it stands.
bool is_a_matchs_score(const Block& block, const Layout& layout) {
  const Columns columns = score_columns(layout);
  if (!layout.is_named() || columns.empty()) return false;
  const auto filled = std::ranges::count_if(
      block.body, [&](const Row& row) { return has_digit(row.at(columns[0])); });
  if (filled == 0) return columns.size() == 2;
  return 2 * filled < std::ssize(block.body) ||
         (!is_steady(block, columns[0]) && !are_other_scores(block, columns) &&
          !is_kept_kick_by_kick(block, columns[0]));
}

std::vector<Layout> propose_shootouts(const Block& block, const Layout& layout) {
  std::vector<Layout> by_match = propose_shootout_rows(block, layout);
  const auto is_plain = [&](const Layout& each) { return is_a_matchs_score(block, each); };
  if (!layout.has(Role::scored) && std::ranges::any_of(by_match, is_plain)) return by_match;
  const std::vector<Layout> by_kick = propose_kick_rows(block, layout);
  return by_kick.empty() ? by_match : by_kick;
}

}  // namespace

Columns score_columns(const Layout& layout) {
  Columns columns;
  for (const Role role : {Role::score, Role::left, Role::right})
    std::ranges::copy(layout.columns(role), std::back_inserter(columns));
  columns.resize(std::min<std::size_t>(columns.size(), 2));
  return columns;
}

Counts check_shootouts(ByteSource& file, const shootout::Rules& rules, const Overrides& overrides,
                       const Listener& listener) {
  const Subject subject{
      {Role::score, Role::left, Role::right, Role::kicks, Role::first, Role::match, Role::team,
       Role::order, Role::scored, Role::name, Role::game, Role::total},
      propose_shootouts,
      [&](const Block& block, const Layout& layout) {
        return (layout.has(Role::scored) || layout.has(Role::running) ? kick_reader : score_reader)(
            block, layout, rules);
      }};
  return read_file(file, subject, overrides, listener);
}

}  // namespace scorebook::files
