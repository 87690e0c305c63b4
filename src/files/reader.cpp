// Walks each sheet from block to block.
#include "files/reader.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "files/sheet_rows.hpp"
#include "files/sheets.hpp"
#include "files/verdicts.hpp"

namespace scorebook::files {
namespace {

constexpr std::size_t most_names_kept = 200;

/// What one file's sheets share.
struct FileState {
  const Subject& subject;
  /// The games of the latest blocks, with their dates.
  std::deque<Trial> read = {};
  std::set<std::string> choices_met = {};
  /// Some block has been read whose columns more than its cells speak for.
  bool has_plain_block = false;
  std::set<std::string> asked = {};
  /// The first of the rows that could not be read.
  std::vector<std::string> seen = {};
};

class SheetReader {
 public:
  SheetReader(FileState& file, Sheet& sheet, Findings& findings)
      : file_(file), rows_(sheet), findings_(findings) {
    findings_.title.see(sheet.name);
  }

  void read() {
    open_first_block();
    for (Row row; rows_.next(row); last_line_ = row.line) {
      if (!findings_.sheet.is_chat() && header_like(row) == HeaderLike::plainly) {
        findings_.counts.skipped += block_ ? 1 : 0;
        open({titles_, row, without_other_tables(rows_.block_from(0))});
        continue;
      }
      if (shapes_ && shapes_->see(row)) look_again(row);
      if (reader_ && !layout().is_lines && !layout().is_log && follows_a_break(row) &&
          has_numbers(row))
        left_out_for_ = is_another_table(row) ? "other_table" : "";
      if (read_row(row)) {
        columns_->see(row);
        if (names_.size() < most_names_kept) names_.insert(std::string(row.text(name_)));
        titles_.clear();
      } else {
        pass_over(row);
      }
    }
    close();
  }

 private:
  bool read_row(const Row& row) {
    if (!reader_ || !left_out_for_.empty() || block_->is_headed_by(row)) return false;
    if (block_->header_row.cells.size() == 1 && row.cells.size() > 1)
      return reader_->read(as_one_cell(row, findings_.sheet.separator), findings_);
    return reader_->read(row, findings_);
  }

  [[nodiscard]] const Layout& layout() const { return reading_->layout; }
  [[nodiscard]] bool follows_a_break(const Row& row) const {
    return row.line > block_->body.front().line &&
           (!titles_.empty() ||
            (row.line > last_line_ + 1 &&
             !is_skipped(findings_.overrides, findings_.sheet.name, row.line - 1)));
  }

  /// What matters may be rare and late, as a cup's first shoot-out is. So a block in which nothing
  /// has been found is judged again, from each row of a kind that it has not had.
  void look_again(const Row& row) {
    std::vector<Row> rows = rows_.block_from(0);
    rows.insert(rows.begin(), row);
    const std::size_t earlier = std::min<std::size_t>(block_->body.size(), 100);
    rows.insert(rows.end(), block_->body.begin(),
                block_->body.begin() + static_cast<std::ptrdiff_t>(earlier));
    block_ = Block(block_->titles, block_->header_row, std::move(rows));
    settle_reading();
    begin_reading();
    if (reader_) findings_.left_out.erase("no_scores");
  }

  /// Without a plain header, any of the first rows may be one. Failing that, there is none.
  void open_first_block() {
    constexpr std::size_t most_titles = 30;
    std::vector<Row> titles;
    for (const Row* row = rows_.peek(0); row != nullptr && titles.size() < most_titles;
         row = rows_.peek(titles.size())) {
      HeaderLike likeness = is_chosen_header(*row) ? HeaderLike::labelled : header_like(*row);
      if (findings_.sheet.is_chat()) likeness = HeaderLike::no;
      if (likeness == HeaderLike::plainly) return;
      if (likeness != HeaderLike::no && open_under(titles, *row, likeness)) return;
      titles.push_back(*row);
    }
    if (titles.empty()) return;
    Block block({}, {}, rows_.block_from(0));
    block.is_chat = findings_.sheet.is_chat();
    open(std::move(block));
  }

  bool open_under(const std::vector<Row>& titles, Row header, HeaderLike likeness) {
    std::vector<Row> body = rows_.block_from(titles.size() + 1);
    const bool heads_rows =
        std::ranges::any_of(body, [&](const Row& row) { return row.width() == header.width(); });
    if (header.cells.size() == 1) {
      for (Row& row : body) row = as_one_cell(row, findings_.sheet.separator);
    } else if (std::ranges::all_of(body, [](const Row& row) { return row.width() == 1; })) {
      return false;
    }
    Block block(titles, header, without_other_tables(body));
    const auto reading =
        block.body.empty() ? std::nullopt : decide(file_.subject, block, findings_);
    const bool rules_the_rows =
        heads_rows && header.cells.size() > 1 && (reading || likeness == HeaderLike::labelled);
    if (!rules_the_rows && (!reading || is_faint(*reading))) return false;
    for (Row row; last_line_ < header.line && rows_.next(row); last_line_ = row.line) {
      if (row.line < header.line) pass_over(row);
    }
    open(std::move(block));
    return true;
  }

  [[nodiscard]] bool is_chosen_header(const Row& row) const {
    return std::ranges::any_of(findings_.overrides.columns, [&](const auto& choice) {
      return !all_digits(choice.second) &&
             std::ranges::count(row.cells, fold(choice.second),
                                [](const Cell& cell) { return fold(cell.text); }) > 0;
    });
  }

  static bool is_faint(const Reading& reading) {
    return reading.grade == Grade::guess && reading.layout.basis == Basis::cells;
  }

  void open(Block block) {
    // The upper row of a two-row header is a title, and so is a header that no rows follow.
    if (block.body.empty()) {
      findings_.title.see(titles_.emplace_back(block.header_row));
      return;
    }
    close();
    repeats_header_ = reading_ && std::ranges::equal(block.headers, block_->headers, {},
                                                     &Header::text, &Header::text);
    block_ = std::move(block);
    if (!repeats_header_) settle_reading();
    shapes_.reset();
    begin_reading();
  }

  /// An answer is remembered unless it needed lines to be left out, since the next file's are
  /// others.
  void close() {
    if (!reader_) return;
    std::exchange(reader_, nullptr)->finish(findings_);
    if ((columns_->close() || layout().is_chosen()) && findings_.overrides.skipped.empty())
      remember(file_.subject, *block_, layout(), findings_.listener);
  }

  void settle_reading() {
    reading_ = decide(file_.subject, *block_, findings_);
    // Numbers that nothing speaks for are guessed at only where the file has nothing plainer.
    if (reading_ && is_faint(*reading_) && (file_.has_plain_block || rows_.has_header_ahead()))
      reading_.reset();
    for (const auto& [role, header] : findings_.overrides.columns) {
      if (!columns_named(*block_, header).empty()) file_.choices_met.insert(header);
    }
    if (reading_ || !file_.seen.empty()) return;
    for (const Cell& cell :
         (block_->has_header() ? block_->header_row : block_->body.front()).cells)
      file_.seen.push_back('"' + shorten(printable(cell.text), 24, "...") + '"');
  }

  void begin_reading() {
    left_out_for_ = reading_ ? why_left_out() : "no_scores";
    titles_.clear();
    if (left_out_for_ != "no_scores") {
      shapes_.reset();
    } else if (shapes_ || rows_.goes_on()) {
      if (!shapes_) shapes_.emplace();
      for (const Row& row : block_->body) shapes_->see(row);
    }
    if (!left_out_for_.empty()) return;
    file_.has_plain_block = file_.has_plain_block || !is_faint(*reading_);
    reader_ = file_.subject.reader(*block_, layout());
    columns_.emplace(*block_, layout(), reading_->grade, findings_);
    Recognition seen = recognition_of(*block_, layout(), findings_.file, findings_.sheet);
    seen.grade = reading_->grade;
    seen.dates = reader_->column_dates();
    if (seen.dates.empty() && !layout().has(Role::date) && !findings_.title.text.empty())
      seen.dates = {findings_.title.text};
    findings_.listener.recognised(seen);
  }

  [[nodiscard]] bool is_under_title_of_figures() const {
    return std::ranges::any_of(titles_, [](const Row& row) {
      return row.cells.size() <= 2 && !has_numbers(row) &&
             announces_figures(row.cells.front().text);
    });
  }

  /// Whether these are bowlers whose games have been read already, on no new date.
  [[nodiscard]] bool is_of_the_same_people(const Trial& trial) const {
    const auto again = std::ranges::count_if(trial.names, [&](const std::string& name) {
      return !name.empty() && names_.contains(name);
    });
    return 2 * again > std::ssize(trial.names) && !layout().has(Role::date) &&
           std::ranges::none_of(titles_, TitleDate::is_in);
  }

  [[nodiscard]] Trial try_on(std::span<const Row> rows) const {
    return try_layout(file_.subject, *block_, layout(), rows, findings_);
  }

  std::string why_left_out() {
    const std::span<const Row> body = block_->body;
    const Trial trial = try_on(body);
    if (trial.counts.checked == 0 && trial.rows_read.empty() && !layout().is_lines)
      return shapes_ || rows_.goes_on() ? "no_scores" : "template";
    const auto run = first_run({std::ranges::find_if(body, has_numbers), body.end()});
    const Trial top = try_on({body.data(), run.data() + run.size()});
    const bool is_one_figure = layout().columns(Role::total).size() == 1 && trial.confirmed == 0;
    if (!layout().is_chosen() &&
        (is_under_title_of_figures() || announces_figures(findings_.sheet.name)) &&
        (is_one_figure || !layout().is_named() ||
         (top.confirmed == 0 && is_of_the_same_people(top))))
      return "figures";
    const auto has_them_all = [&](const Trial& earlier) {
      return (earlier.dates == top.dates || earlier.dates == trial.dates ||
              top.dates == std::set<std::string>{""}) &&
             std::ranges::includes(earlier.games, top.games);
    };
    if (top.games.size() > 2 && std::ranges::any_of(file_.read, has_them_all)) return "copy";
    if (!layout().is_chosen() && !repeats_header_ && is_one_figure && is_of_the_same_people(top))
      return "other_table";
    constexpr std::size_t most_blocks_kept = 100;
    if (file_.read.size() == most_blocks_kept) file_.read.pop_front();
    file_.read.push_back({.games = trial.games, .dates = trial.dates});
    first_row_ = top.rows_read.empty() ? Row() : *top.rows_read[0];
    name_ = layout().column(Role::name);
    names_.clear();
    return {};
  }

  /// Rows after a blank or a title go on under the same header, unless many fail or hold no game,
  /// or all lack a score that the block's first row has.
  bool is_another_table(const Row& first) {
    const std::vector<Row> rows = rows_.section_from(first);
    const Trial trial = try_on(rows);
    const auto lacks_a_score = [&](const Row* row) {
      return std::ranges::any_of(first_row_.cells, [&](const Cell& cell) {
        return cell.column < layout().roles.size() && holds_scores(layout().roles[cell.column]) &&
               row->text(cell.column).empty();
      });
    };
    if (4 * trial.confirmed >= std::max<std::int64_t>(std::ssize(trial.rows_read), 1)) return false;
    if (!left_out_for_.empty() && !layout().has(Role::date) &&
        std::ranges::none_of(titles_, TitleDate::is_in))
      return true;
    const auto with_numbers = std::ranges::count_if(rows, has_numbers);
    if (with_numbers > 3 && 2 * std::ssize(trial.rows_read) < with_numbers) return true;
    if (trial.rows_read.empty()) return false;
    const bool are_the_same = is_of_the_same_people(trial);
    const bool all_lack_one = std::ranges::all_of(trial.rows_read, lacks_a_score);
    return is_under_title_of_figures() ||
           (trial.rows_read.size() > 1 && 3 * trial.faulty_games > trial.counts.checked) ||
           (layout().has(Role::series) ? are_the_same || all_lack_one
                                       : are_the_same && all_lack_one);
  }

  void pass_over(const Row& row) {
    constexpr std::size_t most_titles_kept = 4;
    findings_.counts.skipped += reading_ || findings_.counts.checked > 0 ? 1 : 0;
    const bool has_figures = has_numbers(row) && !TitleDate::is_title(row);
    if (reader_ && left_out_for_.empty()) {
      if (findings_.last_left_out != row.line && !layout().is_lines &&
          findings_.may_hold_a_game(row) && !block_->is_headed_by(row))
        findings_.leave_out(row, "no_game");
    } else if (has_figures || findings_.may_hold_a_game(row)) {
      findings_.leave_out(row, block_ ? left_out_for_ : "above_header",
                          reader_ || !block_ ? nullptr : &*block_);
    }
    if (has_figures) {
      titles_.clear();
    } else if (!findings_.sheet.is_chat()) {
      findings_.title.see(row);
      if (titles_.size() == most_titles_kept) titles_.erase(titles_.begin());
      titles_.push_back(row);
    }
  }

  FileState& file_;
  SheetRows rows_;
  Findings& findings_;
  std::optional<Block> block_;
  std::optional<Reading> reading_;
  std::unique_ptr<RowReader> reader_;
  std::optional<ColumnLedger> columns_;
  bool repeats_header_ = false;
  std::string left_out_for_;  // Why the rows at hand are not being read.
  std::vector<Row> titles_;   // The rows with nothing to check since the last one that had.
  std::int64_t last_line_ = 0;
  /// Set while nothing has been found in a block that goes on.
  std::optional<Shapes> shapes_;
  // Of the last block that was read.
  Row first_row_;
  std::optional<Column> name_;
  std::set<std::string> names_;
};

}  // namespace

Counts read_file(ByteSource& file, const Subject& subject, const Overrides& overrides,
                 const Listener& listener) {
  constexpr std::size_t most_shown = 12;
  check_roles(subject.roles, overrides.columns);
  FileState state{subject};
  Counts counts;
  in_file(file.name(), 0, [&] {
    read_chosen_sheets(file, overrides, listener, [&](Sheet& sheet) {
      Findings findings{overrides, listener, file.name(), sheet, state.asked, subject.highest_game};
      SheetReader(state, sheet, findings).read();
      counts += findings.counts;
      if (findings.counts.checked == 0 && findings.left_out.empty() && !sheet.name.empty())
        listener.left_out({file.name(), sheet.name, "no_scores"});
      for (const auto& [reason, rows] : findings.left_out) listener.left_out(rows);
    });
    for (const auto& [role, header] : overrides.columns) {
      if (!state.choices_met.contains(header)) fail("unrecognised.chosen", header);
    }
    if (counts.checked > 0) return;
    if (state.seen.empty()) fail("unrecognised.nothing");
    state.seen.resize(std::min(state.seen.size(), most_shown));
    fail("unrecognised.columns", join(state.seen, ", "));
  });
  return counts;
}

}  // namespace scorebook::files
