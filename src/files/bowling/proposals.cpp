// Proposes layouts for a block of a bowling file: who and when, and then where the games are.
#include <algorithm>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling/bowling.hpp"

namespace scorebook::files {
namespace {

using enum Idea;

void find_names(const Block& block, Layout& layout, const bowling::Rules& rule_set) {
  const bool is_chosen = layout.has(Role::name);
  block.assign(layout, Role::team, header_is(team, {name, number}));
  block.assign(layout, Role::squad, header_among(squad_words));
  block.assign(layout, Role::division, header_among(division_words));
  // An export's own columns.
  if (block.headers.size() > 3 &&
      is_among(fold(block.headers.back().text), "bakerbowlers 베이커선수")) {
    const auto last = static_cast<Column>(block.headers.size() - 1);
    layout = layout.with({last - 3}, Role::event)
                 .with({last - 2}, Role::stage)
                 .with({last}, Role::baker);
  }
  block.assign(layout, Role::surname, header_is(surname, {name}));
  // Where the bowlers head the columns, the rows are `Game 1` and `Game 2`.
  block.assign(layout, Role::number, [&](const Header&, Column c) {
    return block.share(c, [](const Cell& cell) {
      return cell.kind == CellKind::word && Header(cell.text).is(game) &&
             Header(cell.text).numbers.size() == 1;
    }) > most;
  });
  block.assign(layout, Role::name, [&](const Header& h, Column c) {
    return h.is(name) && (h.numbers.empty() || !could_be_games(block, c, rule_set));
  });
  block.assign(layout, Role::name, [&](const Header& h, Column c) {
    return h.names(name) && !h.names_any({number, score, sum, statistic, best, team, league}) &&
           block.share(c, CellKind::whole) < 1;
  });
  if (const auto only = layout.column(Role::surname); only && !layout.has(Role::name))
    layout.roles[*only] = Role::name;
  // Only an unlabelled column is taken for names by its content: a labelled one may be teams or
  // places.
  block.assign(layout, Role::name, [&](const Header& h, Column c) {
    return (h.text.empty() || is_date(h.text)) && block.share(c, CellKind::word) > most;
  });
  if (is_chosen || !layout.has(Role::name)) return;
  // Bowlers side by side repeat the header, or number it on: `Player 2`.
  const Header& head = block.headers[*layout.column(Role::name)];
  const auto repeats_it = [&](const Header& h, Column) {
    return h.is(name) && h.family == head.family && h.numbers.size() == head.numbers.size();
  };
  layout = layout.with(block.free_columns(layout, repeats_it), Role::name);
}

void find_labels(const Block& block, Layout& layout, const bowling::Rules& rule_set) {
  const auto is_small = [&](Column column, int highest) {
    return block.share(column, [&](const Cell& cell) {
      const Header label(cell.text);
      return label.numbers.size() == 1 && label.names_only({game, week}) && label.numbers[0] >= 1 &&
             label.numbers[0] <= highest;
    }) >= most;
  };
  block.assign(layout, Role::rules, header_is(rules));
  block.assign(layout, Role::league, header_is(league, {name}));
  block.assign(layout, Role::position,
               [&](const Header& h, Column c) { return h.is(position) && is_small(c, 20); });
  block.assign(layout, Role::number, [&](const Header& h, Column c) {
    return h.is(game, {number}) && h.numbers.empty() && !contains(h.family, "id") &&
           !holds_games(block, c, rule_set) && (layout.has(Role::rules) || is_small(c, 20));
  });
  block.assign(layout, Role::week, [&](const Header& h, Column c) {
    return h.is(week, {number}) && h.numbers.empty() && is_small(c, 99);
  });
  block.assign_all(layout, Role::handicap, [&](const Header& h, Column c) {
    return h.names(handicap) && !h.names_any({score, average, with, base}) &&
           block.share_above(c, 250) < most &&
           (h.names_only({handicap}) || !h.names(game) || h.numbers.empty() ||
            !holds_totals(block, c, rule_set));
  });
  block.assign_all(layout, Role::other_date, header_names({stamp}));
  block.assign_all(layout, Role::difference, header_names({difference}));
  block.assign_all(layout, Role::average, header_names({average}));
}

/// The layout with each column that could be the night's date, or as it is if none could.
std::vector<Layout> with_dates(const Block& block, Layout layout) {
  if (layout.has(Role::date)) return {layout};
  const auto reads = [](const Cell& cell) {
    return cell.kind == CellKind::date || read_cell_date(cell.text).any();
  };
  const auto is_part = [&](Idea part) {
    return [&block, part](const Header& h, Column c) {
      return h.is(part) && h.numbers.empty() && block.share(c, CellKind::date) < most;
    };
  };
  if (!block.free_columns(layout, is_part(month)).empty() &&
      !block.free_columns(layout, is_part(day)).empty()) {
    block.assign(layout, Role::year, is_part(year));
    block.assign(layout, Role::month, is_part(month));
    block.assign(layout, Role::day, is_part(day));
  }
  Columns found = block.free_columns(layout, [&](const Header& h, Column c) {
    return h.is(date, {game, match, day}) && block.share(c, reads, 1) >= most;
  });
  if (found.empty() && !layout.has(Role::day)) {
    // Under a dated title, a column that does not call itself a date is someone's own.
    const bool has_dated_title = std::ranges::any_of(block.titles, TitleDate::is_in);
    found = block.free_columns(layout, [&](const Header& h, Column c) {
      return h.names(date) ? block.share(c, reads) >= most
                           : !has_dated_title && block.share(c, CellKind::date) > most;
    });
  }
  std::vector<Layout> layouts;
  for (const Column column : found)
    layouts.push_back(layout.with(found, Role::other_date).with({column}, Role::date));
  return found.empty() ? std::vector{layout} : layouts;
}

/// Whether the header says that its column is one game's scratch total.
bool heads_a_total(const Header& header) {
  if (header.names(scratch)) return true;
  return !header.names_any({handicap, with}) && (header.is(game, {score}) || names_total(header));
}

/// `Points` may be a league's, and `Total` a series'.
bool names_a_game(const Header& header) {
  return header.names_only({score, scratch, sum, game}) && !header.names(points) &&
         header.names_any({score, scratch, game});
}

/// A table of averages has totals too, but they are a season's.
bool is_season_summary(const Block& block) {
  return !block.columns(header_is(count, {sum, date})).empty() &&
         !block.columns(header_names({average, best})).empty();
}

/// Each column that could be the total of the layout's one game.
std::vector<Layout> with_totals(const Block& block, const Layout& layout,
                                const bowling::Rules& rule_set, bool has_balls) {
  constexpr std::size_t most_unnamed = 8;
  if (layout.has(Role::total)) return {with_sums(block, layout, rule_set)};
  std::vector<Layout> layouts;
  const Columns named = block.free_columns(layout, [&](const Header& h, Column c) {
    return heads_a_total(h) && block.share(c, CellKind::whole, 1) >= 0.2 &&
           (has_balls || h.names_any({score, scratch, sum}) || holds_totals(block, c, rule_set));
  });
  const bool has_scratch = std::ranges::any_of(
      named, [&](Column c) { return block.headers[c].is(scratch, {score, sum, game}); });
  const bool has_game =
      std::ranges::any_of(named, [&](Column c) { return names_a_game(block.headers[c]); });
  for (const Column column : named) {
    const Header& header = block.headers[column];
    // Where each row has its game's number, a plain total is that game's.
    const bool is_game =
        names_a_game(header) || (!has_game && layout.has(Role::number) && header.names_only({sum}));
    const bool is_high = has_balls || (is_game ? holds_totals(block, column, rule_set, true)
                                               : could_be_games(block, column, rule_set));
    const Layout one =
        layout.with({column}, Role::total, is_high && is_game ? Basis::headers : Basis::hint);
    layouts.push_back(with_sums(block, one, rule_set)
                          .as_fallback(!is_high || (has_game && !names_a_game(header)) ||
                                       (has_scratch && !header.names(scratch))));
  }
  if (has_balls && (named.empty() || layout.has(Role::handicap)))
    layouts.push_back(with_sums(block, layout, rule_set).as_fallback(!named.empty()));
  Columns unnamed = block.free_columns(layout, [&](const Header& h, Column c) {
    return !heads_a_total(h) && (has_balls || h.names(unknown)) && holds_totals(block, c, rule_set);
  });
  unnamed.resize(std::min(unnamed.size(), named.empty() || has_balls ? most_unnamed : 0));
  for (const Column column : unnamed)
    layouts.push_back(layout.with({column}, Role::total).as_fallback());
  return layouts;
}

/// A column that has a bowler's several games in each cell.
std::optional<Layout> with_lists(const Block& block, const Layout& layout,
                                 const bowling::Rules& rule_set) {
  const auto holds_lists = [&](const Header& /*header*/, Column column) {
    const auto is_list = [&](const Cell& cell) {
      const auto totals = totals_listed(cell.text);
      return !totals.empty() && std::ranges::all_of(totals, [&](std::string_view total) {
        return to_integer(total) > 3 * rule_set.rack() &&
               to_integer(total) <= bowling::Game(rule_set).max();
      });
    };
    return block.share(column, is_list) >= most;
  };
  Columns found = layout.has(Role::total) ? layout.columns(Role::total)
                                          : block.free_columns(layout, holds_lists);
  if (!block.has_header() || found.size() != 1 || !holds_lists(Header(), found[0]))
    return std::nullopt;
  Layout lists = layout.with(found, Role::total,
                             block.headers[found[0]].is_known() ? Basis::headers : Basis::hint);
  lists.has_lists = true;
  block.assign(lists, Role::series, [&](const Header& h, Column c) {
    return names_total(h) && holds_totals(block, c, rule_set);
  });
  return lists;
}

std::vector<Layout> with_games(const Block& block, const Layout& layout,
                               const bowling::Rules& rule_set) {
  if (const auto lists = with_lists(block, layout, rule_set)) return {*lists};
  if (auto logs = propose_log(block, layout, rule_set)) return *std::move(logs);
  std::vector<Layout> layouts = propose_grids(block, layout, rule_set);
  const bool has_plain_grid = std::ranges::any_of(layouts, &Layout::is_named);
  const std::vector<Layout> with_balls = propose_balls(block, layout, rule_set);
  for (const Layout& each : with_balls) {
    if (!has_plain_grid || each.is_named())
      std::ranges::move(with_totals(block, each, rule_set, true), std::back_inserter(layouts));
  }
  if (std::ranges::all_of(layouts, [](const Layout& each) { return each.basis == Basis::cells; }) &&
      with_balls.empty() &&
      (layout.has(Role::total) || (block.has_header() && !is_season_summary(block))))
    std::ranges::move(with_totals(block, layout, rule_set, false), std::back_inserter(layouts));
  return layouts;
}

/// Under `Name,Scores`, each row has as many cells as it needs.
bool runs_on_in_scores(const Block& block) {
  const auto runs_on = [&](const Row& row) {
    return row.at(block.headers.size()).kind == CellKind::whole;
  };
  const auto leads = [](const Header& header) { return header.is(name) || header.is(date); };
  return block.headers.back().names_only({score, game}) &&
         std::all_of(block.headers.begin(), block.headers.end() - 1, leads) &&
         2 * std::ranges::count_if(block.body, runs_on) > std::ssize(block.body);
}

std::vector<Layout> propose(const Block& block, Layout layout, const bowling::Rules& rule_set,
                            bool needs_names) {
  std::vector<Layout> layouts;
  if (block.is_chat || ((!block.has_header() || runs_on_in_scores(block)) && !layout.is_chosen() &&
                        are_lines_of_scores(block.body, rule_set))) {
    Layout& lines = layouts.emplace_back(0);
    lines.is_lines = true;
    lines.basis = block.is_chat ? Basis::headers : Basis::hint;
    if (block.is_chat || block.has_header()) return layouts;
  }
  for (int frame = 0; const Column column : layout.columns(Role::running))
    layout.numbers[column] = ++frame;
  find_names(block, layout, rule_set);
  find_labels(block, layout, rule_set);
  for (const Layout& dated : with_dates(block, layout))
    std::ranges::move(with_games(block, dated, rule_set), std::back_inserter(layouts));
  for (Layout& each : layouts) {
    if (each.is_lines) continue;
    // Games that are to be kept need names, so a column of words is worth a guess.
    if (needs_names && !each.has(Role::name) &&
        (each.is_log || GamePlan(block, each).games[0].heading.empty()))
      block.assign(each, Role::name, [&](const Header& h, Column c) {
        return h.names_only({unknown}) && block.share(c, CellKind::word) > most;
      });
    each = each.with(block.free_columns(each, header_names({handicap})), Role::handicapped);
    const Ideas figures{statistic, best, count, lane, number, sum};
    each = each.with(block.free_columns(each, header_names(figures)), Role::statistic);
  }
  return layouts;
}

}  // namespace

bool holds_totals(const Block& block, Column column, const bowling::Rules& rules, bool if_empty) {
  const auto is_total = [&](const Cell& cell) { return cell.number > rules.rack(); };
  const auto has_digit = [](const Cell& cell) {
    return std::ranges::any_of(cell.text, is_digit) && cell.text != "0";
  };
  const double totals = block.share(column, is_total, if_empty ? 1 : 0);
  return totals > 0 && totals >= most * block.share(column, has_digit, 1);
}

bool could_be_games(const Block& block, Column column, const bowling::Rules& rules) {
  return block.share(column, [&, highest = bowling::Game(rules).max()](const Cell& cell) {
    return cell.number > 3 * rules.rack() && cell.number <= highest;
  }) >= most;
}

bool holds_games(const Block& block, Column column, const bowling::Rules& rules) {
  return block.share(column, [&](const Cell& cell) { return looks_like_game(cell.text, rules); }) >=
         most;
}

std::string bowler_over(const Block& block, Column column) {
  const Header& header = block.headers[column];
  if (header.is(name) && !header.numbers.empty()) return header.text;
  std::vector<std::string_view> words;
  for (const std::string_view word : split(header.text, " _0123456789")) {
    if (Header(word).is(unknown)) words.push_back(word);
  }
  const bool is_above = words.empty() && !block.above[column].empty() &&
                        Header(block.above[column].front()).names_only({unknown}) &&
                        std::ranges::none_of(block.above[column].front(), is_digit);
  return is_above ? block.above[column].front() : join(words, " ");
}

bool names_total(const Header& header) {
  return header.names_any({score, sum}) &&
         !header.names_any({average, statistic, best, count, number, frame, team, running});
}

Counts check_bowling(ByteSource& file, const bowling::Rules& rules, const Overrides& overrides,
                     const Listener& listener) {
  const Subject subject{{Role::game, Role::total, Role::name, Role::date, Role::number,
                         Role::handicap, Role::series, Role::ball, Role::frame, Role::running,
                         Role::week, Role::team, Role::position, Role::squad, Role::division},
                        [&](const Block& block, const Layout& layout) {
                          return propose(block, layout, rules,
                                         overrides.keeps_games && overrides.bowler.empty());
                        },
                        [&](const Block& block, const Layout& layout) {
                          return reshaping_reader(block, layout, rules);
                        },
                        bowling::Game(rules).max()};
  return read_file(file, subject, overrides, listener);
}

}  // namespace scorebook::files
