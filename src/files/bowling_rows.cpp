#include "files/bowling_rows.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/words.hpp"
#include "files/cells.hpp"
#include "files/free_line.hpp"
#include "files/game_dates.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

class BowlingChecker : public SheetChecker {
 public:
  BowlingChecker(const Report& report, const bowling::Rules& rules, BowlingLayout layout,
                 const Table& table)
      : report_(report),
        rules_(rules),
        layout_(std::move(layout)),
        heading_(table),
        dates_(report.sheet.name, table, layout_.date) {
    const auto is_count_and_miss = [](const Cell& cell) {
      return cell.text.size() == 2 && is_digit(cell.text[0]) && cell.text[1] == '-';
    };
    keeps_trailing_minus_ = std::ranges::any_of(table.body, [&](const Row* row) {
      return std::ranges::any_of(row->cells, is_count_and_miss);
    });
  }

  /// From now on, each row is first cut up as a line of plain text.
  void read_free_lines() {
    heading_.headers.resize(free_parts);
    free_lines_ = true;
  }

  void check(const Row& given) override {
    if (free_lines_) {
      check_games(split_free_line(given, report_.sheet.separator, rules_), given);
    } else if (heading_.is_repeated_by(given)) {
      ++report_.counts.skipped;
      dates_.see_header(given, heading_.headers);
    } else if (heading_.headers.size() == 1 && given.cells.size() > 1) {
      // A lone column's separators belong to its games.
      Row joined{given.line, {given.cells.front()}};
      for (const Cell& cell : std::span(given.cells).subspan(1))
        joined.cells[0].text += report_.sheet.separator + cell.text;
      check_games(joined, given);
    } else {
      check_games(given, given);
    }
  }

 private:
  /// A title between the rows may fall in a game's column.
  [[nodiscard]] bool is_title(const Row& row) const {
    const auto is_heading = [&](const Cell& cell) {
      return cell.text.empty() || (cell.text.size() > 5 && find_date(cell.text).any() &&
                                   !looks_like_game(cell.text, rules_));
    };
    const std::string_view last = row.cells.back().text;
    const bool is_note =
        row.cells.size() == 1 && !looks_like_game(last, rules_) && !is_notation(last, rules_) &&
        !number_in(last) &&
        (heading_.headers.size() > 1 || last.find_first_of("aeiou") != std::string_view::npos);
    return is_note || std::ranges::all_of(row.cells, is_heading);
  }

  [[nodiscard]] bool is_labelled_away(const GameColumns& columns, const Row& row) const {
    const std::string_view name = row.text(columns.name);
    if (side_by_side_ && name.empty()) return is_summary(row);
    return labels_no_game(name) || labels_no_game(row.text(layout_.number));
  }

  [[nodiscard]] std::string name_in(const GameColumns& columns, const Row& row) const {
    const std::string_view name = row.text(columns.name);
    const std::string_view surname = plain(row.text(layout_.surname));
    if (surname.empty() || (contains(name, " ") && contains(name, surname)))
      return std::string(name);
    return std::string(trim(std::string(name) + ' ' + std::string(surname)));
  }

  void check_games(const Row& row, const Row& given) {
    std::vector<std::optional<int>> totals(layout_.games.size());
    if (layout_.date) dates_.see_cell(plain(row.text(*layout_.date)));
    const auto findings_before = report_.counts.findings;
    const auto checked_before = report_.counts.checked;
    // A row that names its rule set is a game, whatever its bowler is called.
    const bool names_rules = !row.text(layout_.rules).empty();
    if ((names_rules || side_by_side_ || !is_summary(given)) && (free_lines_ || !is_title(row))) {
      for (std::size_t i = 0; i < totals.size(); ++i) {
        if (names_rules || !is_labelled_away(layout_.games[i], row))
          totals[i] = check_game(layout_.games[i], row);
      }
    }
    if (report_.counts.checked == checked_before) {
      ++report_.counts.skipped;
      dates_.see_title(given);
    } else if (report_.counts.findings == findings_before) {
      check_series(row, totals);
    }
  }

  /// The game's total, unless there is no game or it has a fault.
  std::optional<int> check_game(const GameColumns& columns, const Row& row) {
    GameCells cells = cells_of(columns, row, heading_.headers, rules_);
    // A club's grid shows 0 for a game that was not bowled.
    if (!holds_game(cells) || (columns.in_grid && number_in(cells.front().text) == 0))
      return std::nullopt;
    ++report_.counts.checked;

    const Verdict verdict = judge_in(row, cells);
    const bool repeated = verdict.finding && verdict.finding->error.code() == "extra_cells" &&
                          std::exchange(overflowed_line_, row.line) == row.line;
    if (verdict.finding && !repeated) report_.add(row.line, *verdict.finding);
    report_game(columns, row, verdict);
    return verdict.finding ? std::nullopt : std::optional(verdict.total);
  }

  [[nodiscard]] Verdict judge_in(const Row& row, GameCells& cells) const {
    const auto refuse = [&](Finding finding) {
      return Verdict{.game = bowling::Game(rules_), .finding = std::move(finding)};
    };
    if (auto error = heading_.overflow(row)) return refuse({.error = std::move(*error)});
    const std::string_view own_rules = row.text(layout_.rules);
    const auto rules =
        own_rules.empty() ? rules_ : bowling::Rules::named(own_rules, rules_.frames());
    if (!rules)
      return refuse({.column = heading_.headers[*layout_.rules].text,
                     .error = fault("bad_mark.rules", own_rules)});
    if (auto doubt = keeps_trailing_minus_ ? std::nullopt : settle_minus_signs(cells, *rules))
      return refuse(*doubt);
    Verdict verdict = judge(cells, *rules);
    if (verdict.finding) verdict.finding->fixes = find_fixes(cells, *rules, verdict);
    return verdict;
  }

  void report_game(const GameColumns& columns, const Row& row, const Verdict& verdict) const {
    const auto [date, is_title] =
        dates_.of(columns.in_grid ? std::optional(columns.parts.front().column) : std::nullopt);
    std::optional<int> number = columns.number;
    if (layout_.number && !number) {
      const std::vector<Word> words = words_of(row.text(layout_.number));
      const auto digits =
          std::ranges::find_if(words, [](const Word& word) { return all_digits(word.text); });
      if (digits != words.end()) number = to_integer(digits->text);
    }
    report_.listener.game({report_.sheet.name, row.line, name_in(columns, row), date, is_title,
                           dates_.year(), number, number_in(row.text(columns.handicap)),
                           verdict.game, verdict.total, verdict.finding.has_value()});
  }

  /// A sum may be scratch, or include a handicap once or for each game. A later sum may also be
  /// a grand total of everything before it.
  void check_series(const Row& row, std::span<const std::optional<int>> totals) const {
    for (const auto& [column, first, end] : layout_.series) {
      const std::string_view cell = plain(row.text(column));
      const auto recorded = number_in(cell);
      if (!recorded && std::ranges::none_of(cell, is_digit)) continue;
      if (is_labelled_away(layout_.games[first], row)) continue;
      std::vector<int> sums;
      for (const std::size_t from : {first, std::size_t{0}}) {
        int scratch = 0;
        int games = 0;
        for (const std::optional<int>& total : totals.subspan(from, end - from)) {
          scratch += total.value_or(0);
          games += total ? 1 : 0;
        }
        sums.push_back(scratch);
        for (const Column handicap : layout_.handicaps) {
          const int extra = number_in(row.text(handicap)).value_or(0);
          sums.insert(sums.end(), {scratch + extra, scratch + (extra * games)});
        }
      }
      if (std::ranges::count(sums, recorded) > 0) continue;
      const int computed =
          std::ranges::min(sums, {}, [&](int sum) { return std::abs(sum - recorded.value_or(0)); });
      const std::string& header = heading_.headers[column].text;
      report_.add(row.line,
                  {.column = header,
                   .error = recorded ? fault("wrong_total.series", *recorded, computed)
                                     : fault("bad_mark.total", cell),
                   .recorded = recorded,
                   .computed = computed,
                   .fixes = {{header, std::string(row.text(column)), std::to_string(computed)}}});
      return;
    }
  }

  Report report_;
  bowling::Rules rules_;
  BowlingLayout layout_;
  Heading heading_;
  GameDates dates_;
  std::int64_t overflowed_line_ = 0;
  /// Each bowler's block of a row may be a summary on its own.
  bool side_by_side_ = layout_.games.front().name != layout_.games.back().name;
  bool free_lines_ = false;
  bool keeps_trailing_minus_ = false;
};

}  // namespace

Reading reading_of(const BowlingLayout& layout, const Table& table, const bowling::Rules& rules,
                   bool free_lines) {
  return {layout.strength, layout.recognised, [=](const Report& report) {
            auto checker = std::make_unique<BowlingChecker>(report, rules, layout, table);
            if (free_lines) checker->read_free_lines();
            return checker;
          }};
}

}  // namespace scorebook::files
