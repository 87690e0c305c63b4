// Files with a row for each ball or each frame, as a lane's log or a database has them.
#include <algorithm>

#include "base/words.hpp"
#include "files/bowling/bowling.hpp"
#include "files/bowling/widened.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

/// The last frame's fill balls may be numbered as frames of their own.
constexpr int fill_frames = 2;
constexpr int most_boxes = 3;

/// Gathers each bowler's balls, and reads their game at the row that ends it or breaks it.
class BallByBallReader : public RowReader {
 public:
  BallByBallReader(const Block& block, const Layout& layout, const bowling::Rules& rules)
      : rules_(rules),
        name_(layout.column(Role::name)),
        ball_(*layout.column(Role::roll)),
        wide_(block, layout, {ball_}, {Role::game, 1}, rules) {}

  bool read(const Row& row, Findings& findings) override {
    const std::string_view ball = row.text(ball_);
    if (ball.empty()) return false;
    const auto open =
        open_.try_emplace(std::string(row.text(name_)), Open{bowling::Game(rules_)}).first;
    auto& [game, text, last] = open->second;
    text.append(ball) += ' ';
    last = row;
    const auto tokens = scan(ball, rules_, bowling::Digits::one_ball);
    if (tokens && tokens->size() == 1 && roll_token(game, *tokens, 0, ball) && !game.complete())
      return true;
    close(open_.extract(open).mapped(), findings);
    return true;
  }

  void finish(Findings& findings) override {
    for (const auto& [name, open] : std::exchange(open_, {})) close(open, findings);
  }

 private:
  struct Open {
    bowling::Game game;
    std::string text = {};
    Row last = {};
  };

  void close(const Open& open, Findings& findings) {
    wide_.read(open.last, std::array{trim(open.text)}, findings);
  }

  bowling::Rules rules_;
  std::optional<Column> name_;
  Column ball_;
  Widened wide_;
  std::map<std::string, Open> open_;
};

/// Gathers each game's rows by their frame numbers, and reads it at the row that began it.
class FrameByFrameReader : public RowReader {
 public:
  FrameByFrameReader(const Block& block, const Layout& layout, const bowling::Rules& rules)
      : frames_(rules.frames()),
        frame_(*layout.column(Role::frame_number)),
        role_(layout.has(Role::frame) ? Role::frame : Role::ball),
        boxes_(role_ == Role::frame ? 1 : most_boxes),
        balls_(layout.columns(role_)),
        keys_(keys_of(block, layout)),
        key_(keys_.size()),
        wide_(block, layout, balls_, {role_, boxes_ * (frames_ + fill_frames), boxes_}, rules) {}

  bool read(const Row& row, Findings& findings) override {
    const int frame = row.at(frame_).number;
    if (frame < 1 || frame > frames_ + fill_frames) return false;
    const Key before = key_;
    // What is written once holds for the rows below it.
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      if (!row.text(keys_[i]).empty()) key_[i] = row.text(keys_[i]);
    }
    if (const auto last = open_.find(before);
        before != key_ && last != open_.end() && last->second.frame >= frames_)
      close(open_.extract(last).mapped(), findings);
    if (const auto own = open_.find(key_); own != open_.end() && own->second.frame > frame)
      close(open_.extract(own).mapped(), findings);
    add(row, frame, open_[key_]);
    return true;
  }

  void finish(Findings& findings) override {
    for (const auto& [key, open] : std::exchange(open_, {})) close(open, findings);
  }

 private:
  using Key = std::vector<std::string>;
  struct Open {
    std::int64_t line = 0;
    int frame = 0;
    int boxes_used = 0;
    std::vector<std::string> boxes;
    /// The latest of each, so that a running total ends as the game's.
    std::map<Column, Cell> cells;
  };

  /// The columns that tell one game from another.
  static Columns keys_of(const Block& block, const Layout& layout) {
    return block.columns([&](const Header& h, Column c) {
      const Role role = layout.roles[c];
      return role == Role::name || role == Role::surname || role == Role::number ||
             (h.names(Idea::number) && h.names_any({Idea::name, Idea::game}));
    });
  }

  void add(const Row& row, int frame, Open& open) const {
    if (open.line == 0) open.line = row.line;
    if (std::exchange(open.frame, frame) != frame) open.boxes_used = 0;
    open.boxes.resize(std::size_t{1} * frame * boxes_);
    for (const Column column : balls_) {
      // Balls beyond a frame's boxes crowd into its last, where they are refused.
      std::string& box =
          open.boxes[((frame - 1) * boxes_) + std::min(open.boxes_used++, boxes_ - 1)];
      if (box.size() < max_game_text)
        box = trim(fmt::format("{} {}", box, plain(row.text(column))));
    }
    for (const Cell& cell : row.cells) {
      if (cell.kind != CellKind::blank) open.cells[cell.column] = cell;
    }
  }

  void close(const Open& open, Findings& findings) {
    Row row{open.line};
    for (const auto& [column, cell] : open.cells) row.cells.push_back(cell);
    const std::vector<std::string_view> boxes(open.boxes.begin(), open.boxes.end());
    wide_.read(std::move(row), boxes, findings);
  }

  int frames_;
  Column frame_;
  Role role_;
  int boxes_;  // For each frame.
  Columns balls_;
  Columns keys_;
  Key key_;
  Widened wide_;
  std::map<Key, Open> open_;
};

bool is_ball(const Cell& cell, const bowling::Rules& rules) {
  return cell.kind == CellKind::whole ? cell.number >= 0 && cell.number <= rules.rack()
                                      : is_among(cell.text, "F X x / -");
}

/// Each run of columns that could be a frame's balls, and each column that could be whole frames.
std::vector<Layout> with_balls(const Block& block, const Layout& layout,
                               const bowling::Rules& rules) {
  constexpr std::size_t most_tried = 12;
  if (layout.has(Role::ball) || layout.has(Role::frame)) return {layout};
  const auto holds_balls = [&](Column column) {
    return column < layout.roles.size() && layout.is_free(column) &&
           block.share(column, [&](const Cell& cell) { return is_ball(cell, rules); }) >= 0.9;
  };
  // Flags and counters hold only the smallest numbers.
  const auto is_telling = [&](const Cell& cell) {
    return cell.kind == CellKind::marks || cell.number > most_boxes;
  };
  Columns firsts = block.free_columns(
      layout, [&](const Header&, Column column) { return block.share(column, is_telling) > 0.2; });
  firsts.resize(std::min(firsts.size(), most_tried));
  std::vector<Layout> layouts;
  for (const Column first : firsts) {
    const Basis basis =
        block.headers[first].names_any({Idea::ball, Idea::score}) ? Basis::hint : Basis::cells;
    if (!holds_balls(first) && block.share(first, CellKind::marks) > 0.2)
      layouts.push_back(layout.with({first}, Role::frame, basis));
    for (Columns run{first}; std::ssize(run) <= most_boxes && holds_balls(run.back());
         run.push_back(run.back() + 1))
      layouts.push_back(layout.with(run, Role::ball, basis));
  }
  return layouts;
}

}  // namespace

std::optional<std::vector<Layout>> propose_log(const Block& block, Layout layout,
                                               const bowling::Rules& rules) {
  constexpr std::size_t most_totals = 6;
  layout.is_log = true;
  block.assign(layout, Role::frame_number, [&](const Header& h, Column c) {
    const auto is_frame = [&](const Cell& cell) {
      return cell.number >= 1 && cell.number <= rules.frames() + fill_frames;
    };
    const auto is_next = [&](const Row& a, const Row& b) {
      return a.at(c).number + 1 == b.at(c).number;
    };
    return h.is(Idea::frame, {Idea::number}) && h.numbers.empty() &&
           block.share(c, is_frame) >= 0.9 &&
           std::ranges::adjacent_find(block.body, is_next) != block.body.end();
  });
  if (!layout.has(Role::frame_number)) {
    const Columns others = layout.columns(Role::none);
    if (block.headers.size() != 2 || !layout.has(Role::name) || others.size() != 1 ||
        std::ssize(block.body) <= rules.frames() ||
        block.share(others[0], [&](const Cell& cell) { return is_ball(cell, rules); }) < 0.9)
      return std::nullopt;
    return std::vector{layout.with(others, Role::roll)};
  }
  std::vector<Layout> layouts = with_balls(block, layout, rules);
  if (layouts.empty() && layout.is_chosen()) return std::nullopt;
  Columns totals = block.free_columns(layout, [&](const Header& h, Column c) {
    return !layout.has(Role::total) && !h.names(Idea::number) &&
           block.share_above(c, 3 * rules.rack()) > 0.2;
  });
  totals.resize(std::min(totals.size(), most_totals));
  for (const Layout& each : std::vector(layouts)) {
    for (const Column column : totals) {
      if (each.is_free(column)) layouts.push_back(each.with({column}, Role::total));
    }
  }
  return layouts;
}

std::unique_ptr<RowReader> log_reader(const Block& block, const Layout& layout,
                                      const bowling::Rules& rules) {
  if (layout.has(Role::frame_number))
    return std::make_unique<FrameByFrameReader>(block, layout, rules);
  return std::make_unique<BallByBallReader>(block, layout, rules);
}

}  // namespace scorebook::files
