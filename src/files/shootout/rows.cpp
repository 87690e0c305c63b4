// Checks files with a shoot-out in each row.
#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/shootout/cells.hpp"
#include "files/shootout/shootout.hpp"

namespace scorebook::files {
namespace {

/// Whether a column of scores, or a pair of them, has the matches' own as well.
bool holds_match_scores(const Block& block, const Columns& score) {
  if (score.empty() || block.headers[score[0]].names(Idea::penalty)) return false;
  if (score.size() == 2) return block.share(score[0], is_goals_with_brackets) > 0;
  const auto has_both = [](const Cell& cell) {
    return is_marked(cell) && cell.text.rfind('(') > 1 && contains(cell.text, "(");
  };
  const double marked = block.share(score[0], is_marked);
  return block.share(score[0], has_both) > 0 || (marked > 0 && marked < most);
}

class ScoreReader : public RowReader {
 public:
  ScoreReader(const Block& block, const Layout& layout, const shootout::Rules& rules)
      : block_(block),
        rules_(rules),
        score_(score_columns(layout)),
        kicks_(layout.columns(Role::kicks)),
        teams_(layout.columns(Role::side)),
        first_(layout.column(Role::first)),
        marked_only_(!layout.is_chosen() && holds_match_scores(block, score_)) {
    const auto has_half_time = [&](const Row& row) {
      const std::string_view left = row.text(score_[0]);
      const ScoreCell cell =
          score_.size() == 1 ? score_in(left) : score_across(left, row.text(score_[1]));
      return cell.is_half_time && !cell.score;
    };
    has_half_times_ = marked_only_ && std::ranges::any_of(block.body, has_half_time);
  }

  bool read(const Row& row, Findings& findings) override {
    const Result<ScoreCell> score = score_of(row);
    const bool has_score = !score || (score->score && !(score->is_half_time && has_half_times_));
    const bool has_kicks = std::ranges::any_of(kicks_, [&](Column column) {
      const std::string_view kicks = kicks_in(row.text(column));
      return block_.has_header() && row.cells.size() > 1
                 ? !kicks.empty() && kicks != "-"
                 : looks_like_kicks(kicks, 1) || all_digits(kicks);
    });
    if ((!has_score && !has_kicks) || is_summary(row)) return false;
    ++findings.counts.checked;
    const auto refuse = [&](const Columns& columns, Error error) {
      findings.add(row.line, {.column = columns.empty() ? "" : block_.headers[columns.front()].text,
                              .error = std::move(error)});
    };
    if (const auto overflow = block_.overflow(row, findings.sheet.is_text())) {
      refuse({}, *overflow);
    } else if (const auto played = has_kicks ? goals_of(row) : std::optional<FinalScore>();
               !played) {
      refuse(kicks_, played.error());
    } else if (!score) {
      refuse(score_, score.error());
    } else if (const auto error = has_score ? check_score(row, *score, *played) : std::nullopt) {
      refuse(score_, *error);
    } else {
      ++findings.confirmed;
    }
    return true;
  }

 private:
  [[nodiscard]] bool names_only_the_right_side(const Row& row, std::string_view cell) const {
    return teams_.size() == 2 && !row.text(teams_[1]).empty() &&
           contains(fold(cell), fold(row.text(teams_[1]))) &&
           !contains(fold(cell), fold(row.text(teams_[0])));
  }

  [[nodiscard]] Result<ScoreCell> score_in_one_cell(const Row& row, std::string_view text) const {
    ScoreCell cell = score_in(text);
    const bool is_words = !cell.score && (!block_.has_header() || row.cells.size() == 1 ||
                                          std::ranges::none_of(text, is_digit));
    if (is_words || cell.is_other || text == "0" || (marked_only_ && !cell.marked))
      return ScoreCell{};
    if (!cell.score) return fault("bad_mark.score", text);
    // In `4-2 Bury` the winner's goals come first, whichever side that is.
    if (names_only_the_right_side(row, text) && cell.score->left > cell.score->right)
      std::swap(cell.score->left, cell.score->right);
    return cell.score->left == 0 && cell.score->right == 0 ? ScoreCell{} : cell;
  }

  [[nodiscard]] Result<ScoreCell> score_of(const Row& row) const {
    if (score_.empty()) return ScoreCell{};
    const std::string_view left = plain(row.text(score_.front()));
    const std::string_view right = plain(row.text(score_.back()));
    if (std::ranges::none_of(left, is_digit) && std::ranges::none_of(right, is_digit) &&
        is_ascii(left))
      return ScoreCell{};
    // A program may write -1 for none.
    if (left == "-1" && right == "-1") return ScoreCell{};
    if (score_.size() == 1) return score_in_one_cell(row, left);
    if (marked_only_) return score_across(left, right);
    ScoreCell cell;
    cell.score = {number_in(left).value_or(-1), number_in(right).value_or(-1)};
    if (std::min(cell.score->left, cell.score->right) < 0)
      return fault("bad_mark.score",
                   fmt::format("{}-{}", left.empty() ? "?" : left, right.empty() ? "?" : right));
    return cell.score->left == 0 && cell.score->right == 0 ? ScoreCell{} : cell;
  }

  /// The goals of the side that is written first, and of the other.
  [[nodiscard]] Result<std::optional<FinalScore>> goals_of(const Row& row) const {
    const auto goals = kicks_.size() == 1
                           ? read_kicks(row.at(kicks_[0]), rules_)
                           : read_sides(plain(row.text(kicks_[0])), plain(row.text(kicks_[1])),
                                        rules_, first_side(row));
    if (!goals) return goals.error();
    return std::optional(*goals);
  }

  /// 0 if the row says that the left side kicked first, and 1 if the right.
  [[nodiscard]] std::optional<int> first_side(const Row& row) const {
    if (!first_) return std::nullopt;
    const std::string first = fold(plain(row.text(first_)));
    for (int side = 0; side < 2 && teams_.size() == 2 && !first.empty(); ++side) {
      if (fold(row.text(teams_[side])) == first) return side;
    }
    if (is_among(first, "home left 홈")) return 0;
    return is_among(first, "away right 원정") ? std::optional(1) : std::nullopt;
  }

  [[nodiscard]] std::optional<Error> check_score(const Row& row, const ScoreCell& cell,
                                                 std::optional<FinalScore> played) const {
    const auto [left, right] = *cell.score;
    if (played) {
      // One column of kicks does not say which side took the first.
      const bool either_way = kicks_.size() == 1 || cell.unordered;
      if ((left == played->left && right == played->right) ||
          (either_way && left == played->right && right == played->left)) {
        return std::nullopt;
      }
      return fault("wrong_total.kicks", left, right, played->left, played->right);
    }
    const bool left_first = can_end(rules_, left, right);
    const bool right_first = can_end(rules_, right, left);
    if (!left_first && !right_first) return why_impossible(rules_, *cell.score);
    const auto first = cell.unordered ? std::nullopt : first_side(row);
    if (!first || (*first == 0 ? left_first : right_first)) return std::nullopt;
    return fault("impossible_score.first", left, right, row.text(first_));
  }

  const Block& block_;
  shootout::Rules rules_;
  Columns score_;  // One column, or the left side's and the right's.
  Columns kicks_;  // The same.
  Columns teams_;
  std::optional<Column> first_;
  /// The score's column also holds match scores, so only those marked as a shoot-out's count.
  bool marked_only_;
  /// Some brackets can only be half-time scores, so all that could be are.
  bool has_half_times_ = false;
};

}  // namespace

std::unique_ptr<RowReader> score_reader(const Block& block, const Layout& layout,
                                        const shootout::Rules& rules) {
  return std::make_unique<ScoreReader>(block, layout, rules);
}

}  // namespace scorebook::files
