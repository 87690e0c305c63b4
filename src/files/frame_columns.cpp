// Finds the columns that are numbered by ball or by frame.
#include <algorithm>

#include "base/dates.hpp"
#include "files/bowling_survey.hpp"
#include "files/cells.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

using Role = GameCell::Role;
using Part = GameColumns::Part;

class FrameColumns {
 public:
  explicit FrameColumns(Survey& survey)
      : survey_(survey), table_(survey.table), rules_(survey.rules) {}

  std::pair<std::vector<Part>, std::vector<Part>> find() && {
    find_balls();
    find_running_totals();
    find_frames();
    return {std::move(balls_), std::move(totals_)};
  }

 private:
  /// The header's numbers, led by those of a merged cell above it such as "Frame 3".
  [[nodiscard]] std::vector<int> numbers_at(Column column) const {
    const Header& header = table_.headers[column];
    if (const auto date = header.numbers.size() == 3 || header.names(Idea::unknown)
                              ? read_date(header.text).under(DateOrder::mdy)
                              : std::nullopt) {
      return {date->month, date->day};  // A spreadsheet made a date of `1-2`.
    }
    if (!header.names_only({Idea::frame, Idea::ball, Idea::number}) &&
        (!header.names(Idea::frame) || header.numbers.size() != 2)) {
      return {};
    }
    const Header upper(table_.above[column]);
    const bool under_frame =
        upper.numbers.size() == 1 && upper.names_only({Idea::frame}) && !header.names(Idea::frame);
    if (under_frame && header.numbers.size() == 1) return {upper.numbers[0], header.numbers[0]};
    return header.numbers;
  }

  /// Takes columns numbered 1, 2, 3 and so on, if there are `least` or more.
  Columns take_numbered(std::string_view role, std::size_t least,
                        const std::function<bool(const Header&, Column)>& passes) {
    Columns found;
    for (int number = 1; std::ssize(found) == number - 1; ++number) {
      for (Column column = 0; column < table_.headers.size() && std::ssize(found) < number;
           ++column) {
        const Header& header = table_.headers[column];
        if (table_.is_free(column) && header.numbers == std::vector{number} &&
            passes(header, column))
          found.push_back(column);
      }
    }
    if (found.size() < least) found.clear();
    const Columns taken = table_.take_among(role, found);
    return table_.chosen(role).empty() && !taken.empty() ? found : taken;
  }

  void find_balls() {
    std::vector<std::pair<std::vector<int>, Column>> boxes;
    for (Column column = 0; column < table_.headers.size(); ++column) {
      const std::vector<int> numbers = numbers_at(column);
      if (numbers.size() == 2 && table_.is_free(column) && !survey_.holds_totals(column))
        boxes.emplace_back(numbers, column);
    }
    const auto ball_first = [](const auto& box) { return box.first[1] > 3; };
    if (std::ranges::any_of(boxes, ball_first)) {
      for (auto& [numbers, column] : boxes) std::swap(numbers[0], numbers[1]);
    }
    std::erase_if(boxes, [](const auto& box) { return box.first[0] < 1 || box.first[0] > 12; });
    std::ranges::sort(boxes);
    if (boxes.size() < 2 || !table_.chosen("ball").empty() || !table_.chosen("game").empty()) {
      find_rolls();
      return;
    }
    for (const auto& [numbers, column] : boxes) balls_.push_back({column, Role::ball, numbers[0]});
    survey_.note("ball", table_.take_all("ball", [&](const Header&, Column column) {
      return std::ranges::count(balls_, column, &Part::column) > 0;
    }));
    find_fill_balls();
  }

  void find_fill_balls() {
    const Columns fills = table_.take_all("", [&](const Header& header, Column column) {
      return column > balls_.back().column && column <= balls_.back().column + 2 &&
             header.names(Idea::ball) && header.names_only({Idea::ball, Idea::frame}) &&
             !survey_.holds_totals(column);
    });
    for (const Column column : fills)
      balls_.push_back({column, balls_.back().role, rules_.frames() + 1});
    survey_.note("ball", fills);
  }

  /// Balls numbered through the game have a place for every box, or else follow on without gaps.
  void find_rolls() {
    const int per_frame = rule_set(rules_).balls;
    const Columns columns = take_numbered(
        "ball", (std::size_t{2} * rules_.frames()), [&](const Header& header, Column column) {
          return header.names_only({Idea::ball, Idea::number}) && !survey_.holds_totals(column);
        });
    std::vector<Part> following;
    for (int index = 0; const Column column : columns) {
      balls_.push_back({column, Role::ball, std::min((index++ / per_frame) + 1, rules_.frames())});
      following.push_back({column, Role::roll});
    }
    if (!columns.empty() && survey_.sound_rows(following) > survey_.sound_rows(balls_))
      balls_ = following;
    survey_.note("ball", columns);
  }

  [[nodiscard]] bool mostly_rises(const Columns& columns) const {
    int rising = 0;
    int other = 0;
    for (const Row* row : table_.body) {
      for (std::size_t i = 1; i < columns.size(); ++i) {
        if (plain(row->text(columns[i])).empty()) continue;
        const auto before = number_in(row->text(columns[i - 1]));
        const auto after = number_in(row->text(columns[i]));
        ++(before && after && *after > *before && *after - *before <= 3 * rules_.rack() ? rising
                                                                                        : other);
      }
    }
    return rising > 2 * other;
  }

  void find_running_totals() {
    const Columns columns =
        take_numbered("running", std::max(rules_.frames(), 2), [&](const Header& header, Column) {
          return header.names_any({Idea::score, Idea::sum, Idea::running}) &&
                 header.names_only({Idea::frame, Idea::score, Idea::sum, Idea::running}) &&
                 (header.names_any({Idea::frame, Idea::running}) || !balls_.empty());
        });
    if (columns.empty()) return;
    const auto above_one_frame = [&](std::string_view cell) {
      return number_in(cell).value_or(0) > 3 * rules_.rack();
    };
    const bool runs =
        mostly_rises(columns) || table_.share(columns.back(), above_one_frame, 1) >= most;
    add_frame_totals(columns, runs ? Role::running : Role::frame_score);
  }

  void add_frame_totals(const Columns& columns, Role role) {
    for (int frame = 1; const Column column : columns) totals_.push_back({column, role, frame++});
    survey_.note(role == Role::running ? "running" : "frame_score", columns);
  }

  void find_frames() {
    // Bare numbers head frames only if there is one for each. Fewer are a night's games.
    const auto is_high = [](std::string_view cell) { return number_in(cell).value_or(0) > 99; };
    Columns columns = take_numbered("frame", 1, [](const Header& header, Column) {
      return header.names(Idea::frame) && header.names_only({Idea::frame});
    });
    if (columns.empty()) {
      columns = take_numbered("frame", rules_.frames(), [&](const Header& header, Column column) {
        return header.names_only({}) &&
               (header.numbers[0] > 1 || table_.share(column, is_high) < most);
      });
    }
    if (columns.empty()) return;
    if (totals_.empty() && table_.chosen("frame").empty() && mostly_rises(columns)) {
      add_frame_totals(columns, Role::running);
    } else if (balls_.empty()) {
      for (int frame = 1; const Column column : columns)
        balls_.push_back({column, Role::frame, frame++});
      survey_.note("frame", columns);
      find_fill_balls();
    }
  }

  Survey& survey_;
  Table& table_;
  const bowling::Rules& rules_;
  std::vector<Part> balls_;
  std::vector<Part> totals_;
};

}  // namespace

std::pair<std::vector<Part>, std::vector<Part>> find_frame_columns(Survey& survey) {
  return FrameColumns(survey).find();
}

}  // namespace scorebook::files
