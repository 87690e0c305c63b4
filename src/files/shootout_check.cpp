// Recognises the columns of a shoot-out file.
#include <algorithm>

#include "base/unicode.hpp"
#include "files/cells.hpp"
#include "files/kick_rows.hpp"
#include "files/shootout_cells.hpp"
#include "files/shootout_rows.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

constexpr std::string_view shootout_roles =
    "score left right kicks first match team order scored game total";

bool is_score(std::string_view cell) {
  const ScoreCell read = score_in(cell);
  return read.score && !read.unordered;
}

bool has_score(std::string_view cell) { return score_in(cell).score.has_value(); }

bool is_marked(std::string_view cell) { return score_in(cell).marked; }

bool is_goals(std::string_view cell) { return number_in(cell).value_or(99) < 40; }

/// The left side's column and the right's, if the candidates come down to two.
Columns pair_of(const Table& table, Columns columns) {
  if (columns.size() > 2) {
    std::erase_if(columns, [&](Column column) {
      const Header& header = table.headers[column];
      return header.numbers.empty() && !header.names_any({Idea::home, Idea::away});
    });
  }
  if (columns.size() != 2) return {};
  if (table.headers[columns[0]].names(Idea::away) && table.headers[columns[1]].names(Idea::home))
    std::swap(columns[0], columns[1]);
  return columns;
}

/// Match scores are often level, and a shoot-out's never are.
bool often_level(const Table& table, const Columns& columns) {
  int level = 0;
  int scores = 0;
  for (const Row* row : table.body) {
    const std::string text =
        std::string(plain(row->text(columns.front()))) +
        (columns.size() == 2 ? '-' + std::string(plain(row->text(columns.back()))) : "");
    const auto score = score_in(text).score;
    scores += score ? 1 : 0;
    level += score && score->left == score->right ? 1 : 0;
  }
  return level > 0 && (level == scores || (level > 2 && 5 * level > scores));
}

/// With no word for penalties, a score counts only if it is the one that is never level.
Columns find_unlabelled_score(const Table& table) {
  Columns found = table.free_columns([&](const Header& header, Column column) {
    const bool scores = header.names(Idea::score) ? table.share(column, has_score) >= most
                                                  : table.share(column, is_score) >= most;
    return scores && !header.names(Idea::date) && !contains(fold(header.text), "time");
  });
  if (found.size() > 1 || table.body.size() > 3)
    std::erase_if(found, [&](Column column) { return often_level(table, {column}); });
  if (!found.empty()) return found.size() == 1 ? found : Columns();
  found = pair_of(table, table.free_columns([&](const Header& header, Column column) {
    return header.names_any({Idea::score, Idea::home, Idea::away}) && header.text.size() > 1 &&
           table.share(column, is_goals) > most;
  }));
  return found.empty() || often_level(table, found) ? Columns() : found;
}

/// Two columns of goals that have any penalties after them in brackets.
Columns find_bracketed_score(const Table& table) {
  const auto has_bracket = [](std::string_view cell) {
    return is_digit(cell.front()) && cell.ends_with(')');
  };
  Columns found = pair_of(table, table.free_columns([&](const Header&, Column column) {
    return table.share(column, has_bracket) > 0;
  }));
  const auto has_penalties = [&](const Row* row) {
    return score_across(row->text(found[0]), row->text(found[1])).marked;
  };
  return !found.empty() && std::ranges::any_of(table.body, has_penalties) ? found : Columns();
}

Columns find_score(const Table& table, bool& marked_only) {
  Columns found = table.chosen("score");
  for (const char* role : {"total", "left", "right"})
    std::ranges::copy(table.chosen(role), std::back_inserter(found));
  if (!found.empty()) return found.size() <= 2 ? found : Columns();

  const auto says_penalties = [&](const Header& header, Column column) {
    return (header.names(Idea::penalty) || (Header(table.above[column]).names(Idea::penalty) &&
                                            table.above[column] != table.above[0])) &&
           !header.names_any({Idea::statistic, Idea::number, Idea::date});
  };
  found = table.free_columns([&](const Header& h, Column c) {
    return says_penalties(h, c) && table.share(c, has_score) > 0;
  });
  if (!found.empty()) return {found.front()};
  found = pair_of(table, table.free_columns([&](const Header& h, Column c) {
    return says_penalties(h, c) && table.share(c, is_goals, 1) > 0;
  }));
  if (!found.empty()) return found;
  found = table.free_columns([&](const Header& h, Column c) {
    return says_penalties(h, c) && table.share(c, has_score, 1) == 1;
  });
  if (found.size() == 1) return found;
  found =
      table.free_columns([&](const Header&, Column c) { return table.share(c, is_marked) > 0; });
  if (!found.empty()) {
    const auto holds_two = [](std::string_view cell) {
      return is_marked(cell) && cell.rfind('(') > 1 && contains(cell, "(");
    };
    marked_only = table.share(found.front(), holds_two) > 0;
    return {found.front()};
  }

  found = find_bracketed_score(table);
  marked_only = !found.empty();
  return marked_only ? found : find_unlabelled_score(table);
}

Columns find_kicks(const Table& table) {
  Columns found = table.chosen("kicks");
  if (found.empty()) found = table.chosen("game");
  if (!found.empty()) return found.size() <= 2 ? found : Columns();
  found = table.free_columns([&](const Header& header, Column column) {
    const std::size_t fewest =
        header.names_any({Idea::kick, Idea::penalty, Idea::home, Idea::away}) ? 3 : 6;
    return !header.names(Idea::number) && table.share(column, [&](std::string_view cell) {
      return looks_like_kicks(cell, fewest);
    }) >= most;
  });
  return found.size() == 1 ? found : pair_of(table, found);
}

std::optional<Reading> recognise(Table& table, const shootout::Rules& rules) {
  if (table.header_row != nullptr) {
    const auto is_data = [](const Cell& cell) {
      return is_score(cell.text) || looks_like_kicks(cell.text, 6);
    };
    if (std::ranges::any_of(table.header_row->cells, is_data)) return std::nullopt;
  }
  Table by_kick = table;
  if (auto reading = recognise_kick_rows(by_kick, rules)) return reading;

  ShootoutColumns columns{.kicks = find_kicks(table)};
  table.take_among("", columns.kicks);
  columns.score = find_score(table, columns.marked_only);
  const bool is_penalty_score = std::ranges::any_of(
      columns.score, [&](Column c) { return table.headers[c].names(Idea::penalty); });
  if (!columns.kicks.empty() && !is_penalty_score && table.chosen("score").empty())
    columns.score.clear();
  if (columns.score.empty() && columns.kicks.empty()) return std::nullopt;
  columns.first = table.take("first", [&](const Header& header, Column column) {
    return header.names(Idea::first) && table.share(column, is_goals) < most &&
           table.share(column, is_score) < most;
  });
  columns.teams = pair_of(table, table.free_columns([&](const Header& header, Column column) {
    return header.names_any({Idea::team, Idea::home, Idea::away}) &&
           table.share(column, is_goals) < most;
  }));

  Reading reading;
  const auto note = [&](const char* role, const Columns& found) {
    if (!found.empty()) reading.columns.emplace_back(role, table.names_of(found));
    for (const Column column : found)
      reading.strength += table.headers[column].names_only({Idea::unknown}) ? 0 : 2;
  };
  note("score", columns.score);
  note("kicks", columns.kicks);
  if (columns.first) note("first", {*columns.first});
  if (table.header_row != nullptr && table.header_row->cells.size() > 1) ++reading.strength;
  reading.start = [=](const Report& report) {
    return check_shootout_rows(report, rules, columns, table);
  };
  return reading;
}

}  // namespace

Counts check_shootouts(ByteSource& file, const shootout::Rules& rules, const Overrides& overrides,
                       const Listener& listener) {
  return check_file(file, overrides, shootout_roles, listener,
                    [&](Table& table, const Sheet&) { return recognise(table, rules); });
}

}  // namespace scorebook::files
