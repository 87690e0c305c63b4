// Reads the games in each row of a bowling file, once its layout is known.
#include <algorithm>
#include <unordered_map>

#include "base/dates.hpp"
#include "files/bowling/attendance.hpp"
#include "files/bowling/bowling.hpp"
#include "files/bowling/rows_above.hpp"
#include "files/bowling/series_check.hpp"

namespace scorebook::files {
namespace {

/// A spreadsheet's error, or the truth value that it made of a word.
bool is_broken(const Cell& cell) {
  return cell.kind == CellKind::error || cell.text == "TRUE" || cell.text == "FALSE";
}

class BowlingReader : public RowReader {
 public:
  BowlingReader(const Block& block, const Layout& layout, const bowling::Rules& rules)
      : block_(block),
        rules_(rules),
        plan_(block, layout),
        dates_(block, layout),
        above_(plan_, highest_),
        is_log_(layout.is_log),
        games_(plan_.games.size()),
        totals_(plan_.games.size()) {
    for (std::size_t role = 0; role < first_columns_.size(); ++role)
      first_columns_.at(role) = layout.column(static_cast<Role>(role));
    const auto name = plan_.games[0].name;
    std::size_t rows_with_names = 0;
    int named = 0;
    int nameless = 0;
    for (const Row& row : block.body) {
      keeps_trailing_minus_ =
          keeps_trailing_minus_ || std::ranges::any_of(row.cells, [](const Cell& cell) {
            return cell.text.size() == 2 && is_digit(cell.text[0]) && cell.text[1] == '-';
          });
      rows_with_names += row.text(name).empty() ? 0 : 1;
      if (row.at(plan_.games[0].last()).number > 0) ++(row.text(name).empty() ? nameless : named);
    }
    carries_names_ = plan_.games.size() == 1 && named > 0 && nameless >= std::max(named, 2);
    names_each_row_ = 2 * rows_with_names > block.body.size();
    if (name && block.headers[*name].names(Idea::frame))
      frame_bowlers_ = block.columns(
          [&](const Header& h, Column) { return h.family == block.headers[*name].family; });
  }

  bool read(const Row& row, Findings& findings) override {
    if (is_note(row)) {
      above_.clear();
      if (row.cells.size() == 1) team_above_ = team_headed(row.cells[0].text);
      return false;
    }
    if (findings.listener.game && !findings.is_trial && is_shared(row)) {
      findings.leave_out(row, "shared");
      return false;
    }
    // A fix is to a cell of the finding's row, which in a log holds only the first ball.
    finds_fixes_ = !findings.is_trial && !is_log_;
    is_text_ = findings.sheet.is_text();
    is_summed_up_ = {};
    is_away_ = is_absence(row);
    dates_.see(row);
    std::string_view left_out;
    bool any = false;
    for (std::size_t i = 0; i < games_.size(); ++i) {
      left_out = std::max(left_out, read_game(i, row, findings));
      any = any || games_[i].is_there;
    }
    if (!left_out.empty()) findings.leave_out(row, std::string(left_out));
    if (left_out.starts_with("total")) above_.clear();
    for (std::size_t i = 0; i < games_.size() && any && left_out.empty(); ++i) {
      const Column column = plan_.games[i].last();
      if (!games_[i].is_there && !row.at(column).is_repeat &&
          findings.may_hold_a_game(row.text(column)))
        findings.doubt(row, fault("unconfirmed.cell", row.text(column)), header_of(column));
    }
    if (any) report(row, findings);
    return any;
  }

  [[nodiscard]] std::vector<std::string> column_dates() const override {
    std::vector<std::string> dates = dates_.by_column();
    std::erase(dates, "");
    dates.erase(std::ranges::unique(dates).begin(), dates.end());
    return dates;
  }

 private:
  struct Name {
    Label label;
    bool is_vacancy;
    bool is_bowler;
  };

  [[nodiscard]] std::optional<Column> column_of(Role role) const {
    return first_columns_.at(static_cast<std::size_t>(role));
  }

  /// A title or a note between the rows may fall in a game's column.
  [[nodiscard]] bool is_note(const Row& row) const {
    const Cell& last = row.cells.back();
    if (last.kind == CellKind::whole) return false;
    const auto is_heading = [&](const Cell& cell) {
      return cell.kind != CellKind::marks && cell.text.size() > 5 && find_date(cell.text).any() &&
             !looks_like_game(cell.text, rules_);
    };
    const bool is_words =
        row.cells.size() == 1 && last.kind == CellKind::word &&
        !looks_like_game(last.text, rules_) &&
        (block_.headers.size() > 1 || last.text.find_first_of("aeiou") != std::string::npos);
    // A comma may have cut a dated title in two.
    const bool is_dated_title = row.cells.size() == 2 && is_heading(row.cells.front()) &&
                                last.kind == CellKind::word && contains(last.text, " ") &&
                                !looks_like_game(last.text, rules_) && !marked_score(last.text);
    return is_words || is_dated_title || std::ranges::all_of(row.cells, is_heading);
  }

  /// A Baker game can be checked, but is no one bowler's to keep.
  [[nodiscard]] bool is_shared(const Row& row) const {
    return std::ranges::any_of(frame_bowlers_, [&](Column column) {
      return !row.text(column).empty() && row.text(column) != row.text(frame_bowlers_.front());
    });
  }

  /// A league's program fills an absentee's games with one number, and gives them no sum.
  [[nodiscard]] bool is_absence(const Row& row) const {
    const auto is_nothing = [&](const Series& sum) { return row.text(sum.column) == "0"; };
    if (plan_.games.size() < 2 || plan_.series.empty() || !is_nothing(plan_.series[0]))
      return false;
    const auto total_of = [&](const GameColumns& game) { return row.at(game.last()).number; };
    return total_of(plan_.games[0]) > 0 && std::ranges::count(plan_.games, total_of(plan_.games[0]),
                                                              total_of) == std::ssize(plan_.games);
  }

  const Name& meaning_of(const std::string& name, const Knowledge& book) {
    constexpr std::size_t most_remembered = 10'000;
    if (const auto known = names_.find(name); known != names_.end()) return known->second;
    if (names_.size() == most_remembered) names_.clear();
    const bool is_bowler = book.is_bowler(name);
    return names_[name] = {is_bowler ? Label::none : label_in(name), is_vacancy(name), is_bowler};
  }

  void read_name(const GameColumns& columns, const Row& row, std::string& name) const {
    const std::string_view given =
        row.at(columns.name).kind == CellKind::blank ? "" : row.text(columns.name);
    if (given.empty() && carries_names_ && !row.at(plan_.games[0].last()).text.empty()) return;
    name = given;
    const Cell& surname = row.at(column_of(Role::surname));
    if (surname.kind != CellKind::blank && !(contains(name, " ") && contains(name, surname.text)))
      name = trim(name + ' ' + surname.text);
  }

  /// `total` if a label or the arithmetic shows the row to be nobody's, and `total_or_game` if it
  /// has a name, or none at all, that could be a bowler's.
  std::string_view why_nobodys(const GameColumns& columns, const Row& row, Name name) {
    // A row that names its rule set is a game, whatever its bowler is called.
    if (!row.text(column_of(Role::rules)).empty() || name.is_bowler) return {};
    const Cell& number = row.at(column_of(Role::number));
    if (name.label == Label::certain ||
        (number.kind == CellKind::word && label_in(number.text) == Label::certain))
      return "total";
    // A row of nothing but figures may be their averages, with no word to say so.
    const bool is_bare = games_.size() > 1 && row.text(columns.name).empty() &&
                         row.cells.size() == games_.size() && block_.headers.size() > games_.size();
    if (!is_summed_up(columns, row, is_bare ? Label::possible : name.label)) return {};
    return name.label == Label::none && !is_summary(row) ? "total_or_game" : "total";
  }

  /// It is worked out once for a row, however many games that has.
  bool is_summed_up(const GameColumns& columns, const Row& row, Label label) {
    const bool is_nameless = row.text(columns.name).empty();
    // Among named rows, a number with no name that is too high for a game adds others up.
    if (is_nameless && names_each_row_ && row.at(columns.last()).number > highest_ &&
        std::ranges::none_of(cells_, holds_balls))
      return true;
    std::optional<bool>& known =
        is_summed_up_.at(is_nameless ? 2 : static_cast<std::size_t>(label));
    if (!known) known = (is_nameless && is_summary(row)) || above_.are_summed_up_by(row, label);
    return *known;
  }

  /// A remark may have a number in it, but a slip in a total is short, or begins as one.
  [[nodiscard]] bool is_remark(const Cell& cell) const {
    constexpr std::size_t longest_slip = 8;
    return cells_.size() == 1 && cells_[0].role == Role::total && cell.kind == CellKind::word &&
           cell.text.size() > longest_slip && !all_digits(cell.text.substr(0, 2));
  }

  /// Gives the reason why its cells were left out, if they were.
  std::string_view read_game(std::size_t index, const Row& row, const Findings& findings) {
    const GameColumns& columns = plan_.games[index];
    RowGame& game = games_[index];
    game.is_there = false;
    game.score.attendance = Attendance::bowled;
    totals_[index].reset();
    gather(columns, row);
    const Cell& last = row.at(columns.last());
    auto marked = last.kind == CellKind::word ? marked_score(last.text) : std::nullopt;
    if (is_away_) marked = Score{.attendance = Attendance::absent};
    // A formula shows 0 for a game that was not bowled, and a merged cell only repeats one.
    const bool is_filler =
        (last.is_repeat || (last.whole() == 0 && row.text(column_of(Role::rules)).empty())) &&
        std::ranges::none_of(std::span(cells_).first(cells_.size() - 1), [](const GameCell& cell) {
          return holds_balls(cell) || (!plain(cell.text).empty() && cell.text != "0");
        });
    const bool is_meant = marked || holds_game(cells_) ||
                          (is_broken(last) && row.at(columns.name).kind == CellKind::word);
    if (is_filler || (!marked && is_remark(last)) || !is_meant) return {};
    read_name(columns, row, game.name);
    const Name meaning = meaning_of(game.name, findings.overrides.known);
    if (const std::string_view why = why_nobodys(columns, row, meaning); !why.empty()) return why;
    // Once Max has been a bowler, a night on which he has the best scores is still his.
    if (meaning.label == Label::possible) names_[game.name].label = Label::none;
    game.finding.reset();
    game.confirmed = game.handicap_shared_by = 0;
    game.rules = rules_;
    if (marked || meaning.is_vacancy) {
      game.score = marked ? *marked : Score{.total = number_in(last.text)};
      if (meaning.is_vacancy) {
        game.score.attendance = Attendance::vacant;
        game.name.clear();
      }
      game.is_there = (findings.overrides.keeps_absences && !is_log_) ||
                      !row.text(column_of(Role::league)).empty();
      return game.is_there ? "" : "absent";
    }
    game.is_there = true;
    judge_game(columns, row, game);
    if (!game.finding) totals_[index] = game.score.total;
    return {};
  }

  void gather(const GameColumns& columns, const Row& row) {
    cells_.clear();
    for (const auto& [column, role, frame] : columns.parts) {
      const Cell& cell = row.at(column);
      const bool written_out =
          columns.in_grid && cell.kind != CellKind::whole && looks_like_game(cell.text, rules_);
      cells_.push_back(
          {written_out ? Role::game : role, frame, header_of(column), cell.text, cell.is_number});
    }
  }

  [[nodiscard]] std::string_view header_of(Column column) const {
    return block_.headers[column].text;
  }

  /// What is wrong with the row round the game, if anything is.
  [[nodiscard]] std::optional<Finding> fault_in_row(const GameColumns& columns,
                                                    const Row& row) const {
    if (auto error = block_.overflow(row, is_text_)) return Finding{.error = std::move(*error)};
    for (const std::optional<Column> column :
         {columns.name, std::optional(columns.last()), columns.handicap}) {
      const Cell& cell = row.at(column);
      if (column == columns.name ? is_broken(cell) : cell.kind == CellKind::error)
        return Finding{.column = std::string(header_of(*column)),
                       .error = fault(cell.text == "=" ? "bad_mark.formula" : "bad_mark.error_cell",
                                      cell.text)};
    }
    return dates_.finding();
  }

  void judge_game(const GameColumns& columns, const Row& row, RowGame& game) {
    game.score = {};
    game.finding = fault_in_row(columns, row);
    if (const std::string_view own = row.text(column_of(Role::rules));
        !own.empty() && !game.finding) {
      const auto rules = bowling::Rules::named(own, rules_.frames());
      if (rules) game.rules = *rules;
      if (!rules)
        game.finding = {.column = std::string(header_of(*column_of(Role::rules))),
                        .error = fault("bad_mark.rules", own)};
    }
    if (!game.finding && !keeps_trailing_minus_)
      game.finding = settle_minus_signs(cells_, game.rules);
    if (game.finding) return;
    Verdict verdict = judge(cells_, game.rules);
    if (verdict.finding && finds_fixes_)
      verdict.finding->fixes = find_fixes(cells_, game.rules, verdict);
    game.score = std::move(verdict.score);
    game.confirmed = verdict.confirmed;
    game.finding = std::move(verdict.finding);
  }

  void report(const Row& row, Findings& findings) {
    const Finding* last = nullptr;
    for (const RowGame& game : games_) {
      if (!game.is_there) continue;
      ++findings.counts.checked;
      findings.confirmed += game.confirmed;
      if (!game.finding) continue;
      // A fault of the whole row is told once.
      if (last == nullptr || last->column != game.finding->column ||
          last->error.arguments != game.finding->error.arguments)
        findings.add(row.line, *game.finding);
      last = &*game.finding;
    }
    if (last == nullptr && !is_away_)
      SeriesCheck{block_, plan_, row, games_, totals_, finds_fixes_}.report(findings);
    for (std::size_t i = 0; i < games_.size(); ++i) {
      if (games_[i].is_there && games_[i].score.total) above_.add(i, *games_[i].score.total);
      if (games_[i].is_there && findings.listener.game)
        report_game(plan_.games[i], games_[i], row, findings);
    }
  }

  void report_game(const GameColumns& columns, const RowGame& game, const Row& row,
                   const Findings& findings) const {
    const auto [date, is_title] = dates_.of(columns.first(), findings.title);
    const auto text = [&](Role role) { return row.text(column_of(role)); };
    const auto counted = [&](Role role) -> std::optional<int> {
      const Cell& cell = row.at(column_of(role));
      if (cell.kind == CellKind::whole || cell.text.empty()) return cell.whole();
      const Header label(cell.text);
      return label.numbers.empty() ? std::nullopt : std::optional(label.numbers[0]);
    };
    findings.listener.game(
        {findings.sheet.name,
         row.line,
         game.name,
         date,
         is_title,
         findings.title.year,
         game.rules,
         game.score,
         columns.number ? columns.number : counted(Role::number),
         row.at(columns.handicap).whole(),
         game.handicap_shared_by,
         text(Role::league),
         counted(Role::week).value_or(0),
         column_of(Role::team) ? text(Role::team) : std::string_view(team_above_),
         counted(Role::position).value_or(0),
         text(Role::squad),
         game.finding.has_value(),
         columns.heading,
         text(Role::event),
         counted(Role::stage).value_or(0),
         text(Role::division),
         !text(Role::baker).empty()});
  }

  const Block& block_;
  bowling::Rules rules_;
  int highest_ = bowling::Game(rules_).max();
  GamePlan plan_;
  GameDates dates_;
  RowsAbove above_;
  std::array<std::optional<Column>, static_cast<std::size_t>(Role::none)> first_columns_;
  bool is_log_;
  bool finds_fixes_ = false;
  bool keeps_trailing_minus_ = false;
  /// The sheet writes a name once for the rows below it.
  bool carries_names_ = false;
  bool names_each_row_ = false;
  bool is_text_ = true;
  std::string team_above_;
  Columns frame_bowlers_;
  std::unordered_map<std::string, Name> names_;
  // The row at hand.
  bool is_away_ = false;
  std::array<std::optional<bool>, 3> is_summed_up_;
  GameCells cells_;
  std::vector<RowGame> games_;
  std::vector<std::optional<int>> totals_;
};

}  // namespace

std::unique_ptr<RowReader> bowling_reader(const Block& block, const Layout& layout,
                                          const bowling::Rules& rules) {
  return std::make_unique<BowlingReader>(block, layout, rules);
}

}  // namespace scorebook::files
