#include "show/text/sheet.hpp"

#include <algorithm>
#include <functional>

#include "base/unicode.hpp"
#include "lib/internal.hpp"

namespace scorebook {
namespace {

/// A ruled line's left end, the joints at a frame's and at a box's edge, and its right end.
struct Joints {
  std::string_view left, frame, box, right;
};

class SheetDrawing {
 public:
  SheetDrawing(const std::vector<BoardRow>& rows, const bowling::Rules& rules, const Style& style)
      : rows_(rows), rules_(rules), style_(style) {
    constexpr int usual_label = 12;
    for (const BoardRow& row : rows) {
      for (const std::string& line : row.label) {
        if (!line.empty()) label_width_ = std::max(label_width_, width(line) + 2);
      }
    }
    const int beside_frames = style.columns - 2 - frames_width(0, rules.frames());
    label_width_ = std::min(label_width_, std::max(usual_label, beside_frames));
  }

  [[nodiscard]] Lines draw() const {
    Lines lines;
    const int size = frames_per_block();
    for (int first = 0; first < rules_.frames(); first += size) {
      draw_block(lines, first, std::min(first + size, rules_.frames()));
    }
    return lines;
  }

 private:
  /// A box that can open a rack has room for a split's brackets.
  [[nodiscard]] int box_width(int frame, int box) const {
    const bool fills = frame + 1 == rules_.frames() && rules_.boxes(frame + 1) == 3;
    if (box == 0 || fills) return 3;
    return rule_set(rules_).balls == 3 ? 2 : 1;
  }

  [[nodiscard]] int frame_width(int frame) const {
    int inside = rules_.boxes(frame + 1) - 1;
    for (int box = 0; box < rules_.boxes(frame + 1); ++box) inside += box_width(frame, box);
    return inside;
  }

  [[nodiscard]] int frames_width(int first, int end) const {
    int total = 0;
    for (int frame = first; frame < end; ++frame) total += frame_width(frame) + 1;
    return total;
  }

  /// The fewest blocks of equal length that fit.
  [[nodiscard]] int frames_per_block() const {
    const int room = style_.columns - 1 - (label_width_ > 0 ? label_width_ + 1 : 0);
    const int frames = rules_.frames();
    for (int blocks = 1; blocks < frames; ++blocks) {
      const int size = (frames + blocks - 1) / blocks;
      const int last_start = (frames - 1) / size * size;
      if (std::max(frames_width(0, size), frames_width(last_start, frames)) <= room) return size;
    }
    return 1;
  }

  [[nodiscard]] std::string joint(std::string_view fine) const {
    return std::string(style_.glyph(fine, "+"));
  }
  [[nodiscard]] std::string bar() const { return std::string(style_.glyph("│", "|")); }
  [[nodiscard]] std::string dashes(int count) const {
    return repeat(style_.glyph("─", "-"), count);
  }

  [[nodiscard]] std::string rule(Joints joints, int first, int end) const {
    Lines cells;
    if (label_width_ > 0) cells.push_back(dashes(label_width_));
    for (int frame = first; frame < end; ++frame) {
      Lines boxes;
      for (int box = 0; box < rules_.boxes(frame + 1); ++box) {
        boxes.push_back(dashes(box_width(frame, box)));
      }
      cells.push_back(join(boxes, joints.box.empty() ? dashes(1) : joint(joints.box)));
    }
    return joint(joints.left) + join(cells, joint(joints.frame)) + joint(joints.right);
  }

  /// `cell` gives a frame's inside and its right edge.
  [[nodiscard]] std::string line(std::string_view label, int first, int end,
                                 const std::function<std::string(int)>& cell) const {
    std::string text = bar();
    if (label_width_ > 0) text += align_left(label, label_width_) + bar();
    for (int frame = first; frame < end; ++frame) text += cell(frame);
    return text;
  }

  [[nodiscard]] std::string label(const BoardRow& row, std::size_t index) const {
    const bool marked = row.is_up && index == 0;
    const std::string text =
        (marked ? '>' : ' ') + shorten(row.label.at(index), label_width_ - 1, style_.ellipsis());
    return marked ? style_.paint(Ink::bold, text) : text;
  }

  [[nodiscard]] std::string painted(const std::string& mark) const {
    if (mark == "X") return style_.paint(Ink::green, mark);
    if (mark == "/") return style_.paint(Ink::cyan, mark);
    return mark == "F" || mark.starts_with('(') ? style_.paint(Ink::red, mark) : mark;
  }

  [[nodiscard]] std::string boxes(const SheetFrame& content, int frame) const {
    std::string text;
    for (int box = 0; box < rules_.boxes(frame + 1); ++box) {
      const std::string mark = box < std::ssize(content.boxes) ? content.boxes[box] : "";
      text += align_centre(painted(mark), box_width(frame, box)) + bar();
    }
    return text;
  }

  [[nodiscard]] std::string box_floor(int frame) const {
    std::string text = repeat(" ", box_width(frame, 0));
    for (int box = 1; box < rules_.boxes(frame + 1); ++box) {
      text += joint(box == 1 ? "└" : "┴") + dashes(box_width(frame, box));
    }
    return text + joint("┤");
  }

  void draw_block(Lines& lines, int first, int end) const {
    lines.push_back(rule({"┌", "┬", "", "┐"}, first, end));
    lines.push_back(line("", first, end, [&](int frame) {
      return align_centre(std::to_string(frame + 1), frame_width(frame)) + bar();
    }));
    for (const BoardRow& row : rows_) {
      const auto content = [&](int frame) {
        return frame < std::ssize(row.frames) ? row.frames[frame] : SheetFrame{};
      };
      lines.push_back(rule({"├", "┼", "┬", "┤"}, first, end));
      lines.push_back(line(label(row, 0), first, end, [&](int f) { return boxes(content(f), f); }));
      lines.push_back(line(label(row, 1), first, end, [&](int f) { return box_floor(f); }));
      lines.push_back(line(label(row, 2), first, end, [&](int f) {
        return align_right(content(f).running + ' ', frame_width(f)) + bar();
      }));
    }
    lines.push_back(rule({"└", "┴", "", "┘"}, first, end));
  }

  const std::vector<BoardRow>& rows_;
  const bowling::Rules& rules_;
  const Style& style_;
  int label_width_ = 0;
};

}  // namespace

std::vector<SheetFrame> sheet_frames(const bowling::Game& game) {
  std::vector<SheetFrame> frames;
  for (const bowling::Frame& frame : game.frames()) {
    SheetFrame& shown = frames.emplace_back();
    for (const bowling::Roll& roll : frame.rolls) {
      shown.boxes.push_back(roll.ball.split ? '(' + symbol(roll) + ')' : symbol(roll));
    }
    if (frame.running) shown.running = std::to_string(*frame.running);
  }
  return frames;
}

Lines draw_sheet(const std::vector<BoardRow>& rows, const bowling::Rules& rules,
                 const Style& style) {
  return SheetDrawing(rows, rules, style).draw();
}

}  // namespace scorebook
