#include "bowling/line_scorer.hpp"

#include <algorithm>
#include <utility>

#include "bowling/step.hpp"
#include "bowling/tokens.hpp"

namespace scorebook::bowling {
namespace {

/// A character's kind is its place here.
constexpr std::string_view alphabet = "-0123456789X/ \n";
constexpr std::size_t row_size = 16;

/// Packs a walk's state. From the low bits up: its row in the table, its points, and its line's
/// slot. A step is then a single addition.
using Tally = std::uint64_t;
constexpr int points_shift = 16;
constexpr int slot_shift = 42;
constexpr Tally at_start = row_size;
/// Added at the end of an unusual line to mark it. No game has this many points.
constexpr Tally has_penalty = 512;

/// The spacings that the line so far could have.
enum Spacing : std::uint8_t { compact = 1, by_frame = 2, by_ball = 4 };

struct State {
  Position position;
  unsigned spacings = compact | by_frame | by_ball;
  bool after_ball = false;
  bool operator==(const State&) const = default;
};

struct Gain {
  int points = 0;
  std::uint32_t counts = 0;
};

/// The state after a character, and what it brings.
std::optional<std::pair<State, Gain>> after(State state, char c, const Rules& rules) {
  const Position& at = state.position;
  const bool between_frames = at.ball == 0;
  if (c == ' ') {
    // A second space, or one before the first ball or after the last, is unusual.
    if (!state.after_ball || is_over(rules, at)) return std::nullopt;
    state.spacings &= between_frames ? by_frame | by_ball : by_ball;
    state.after_ball = false;
    return state.spacings == 0 ? std::nullopt : std::optional(std::pair(state, Gain()));
  }
  // The word `10` needs the whole line to be read.
  if (c == '0' && state.after_ball && at.standing == rules.rack() - 1) return std::nullopt;
  if (state.after_ball) state.spacings &= between_frames ? compact : compact | by_frame;
  const std::string_view text(&c, 1);
  const auto token = scan(text, rules, Digits::boxes)->front();
  const Result<int> pins = pins_of(token, rules, turn_at(at), text);
  const auto taken = pins ? step(rules, at, *pins) : std::nullopt;
  // A no-tap strike in digits, and a five-pin 1, depend on the character that follows.
  if (!taken || taken->value != *pins || state.spacings == 0) return std::nullopt;
  const std::uint32_t of_rack =
      at.rack_ball > 1 ? 0 : (taken->mark == Mark::none ? 0x100U : 0x101U) << (16U * at.rack_ball);
  state.position = taken->next;
  // Frames' scores so far bear on no later ball's points, and would only multiply the states.
  for (Position::Waiting& frame : state.position.waiting) frame.score = 0;
  state.position.frame_score =
      std::min<std::uint8_t>(state.position.frame_score, static_cast<std::uint8_t>(rules.rack()));
  state.after_ball = true;
  return std::pair(state, Gain{taken->points, of_rack});
}

}  // namespace

LineScorer::LineScorer(const Rules& rules) {
  const std::size_t line_end = alphabet.find('\n');
  kinds_.fill(row_size - 1);
  for (std::size_t kind = 0; kind < alphabet.size(); ++kind) {
    kinds_.at(static_cast<unsigned char>(alphabet[kind])) = static_cast<std::uint8_t>(kind);
  }
  kinds_['x'] = kinds_['X'];

  // The first row is for a line that is already unusual.
  std::vector<State> states{{.spacings = 0}, {start(rules)}};
  std::vector<std::vector<std::uint32_t>> by_frame(rules.frames() + 1U);
  for (std::size_t row = 0; row < states.size(); ++row) {
    const std::size_t here = row * row_size;
    table_.resize(table_.size() + row_size, -Tally{here});
    counts_.resize(table_.size());
    const bool finished = is_over(rules, states[row].position);
    table_[here + line_end] +=
        at_start + (finished ? 0 : has_penalty << points_shift) + (Tally{1} << slot_shift);
    for (std::size_t kind = 0; kind < line_end && row > 0; ++kind) {
      const auto next = after(states[row], alphabet[kind], rules);
      if (!next) continue;
      std::vector<std::uint32_t>& known = by_frame[next->first.position.frame];
      auto found =
          std::ranges::find(known, next->first, [&](std::uint32_t i) { return states[i]; });
      if (found == known.end()) {
        found = known.insert(found, static_cast<std::uint32_t>(states.size()));
        states.push_back(next->first);
      }
      table_[here + kind] +=
          (*found * row_size) + (static_cast<Tally>(next->second.points) << points_shift);
      counts_[here + kind] = next->second.counts;
    }
  }
}

std::optional<LineScorer::Line> LineScorer::score_line(std::string_view line) const {
  Tally tally = at_start;
  std::uint32_t counts = 0;
  const auto advance = [&](char c) {
    const std::size_t cell =
        static_cast<std::uint16_t>(tally) + std::size_t{kinds_[static_cast<unsigned char>(c)]};
    tally += table_[cell];
    counts += counts_[cell];
  };
  for (const char c : line) {
    advance(c);
    if (static_cast<std::uint16_t>(tally) == 0 || c == '\n') return std::nullopt;
  }
  advance('\n');
  const auto total = static_cast<std::uint16_t>(tally >> points_shift);
  if (total >= has_penalty) return std::nullopt;
  const auto count = [&](unsigned byte) { return static_cast<std::uint8_t>(counts >> (8 * byte)); };
  return Line{total, count(0), count(1), count(2), count(3)};
}

void LineScorer::score(std::string_view block, std::vector<std::uint16_t>& totals) const {
  // Each step waits for the one before it, so several parts of the block are walked side by side.
  constexpr std::size_t lanes = 6;
  std::array<std::string_view, lanes> parts;
  std::array<Tally, lanes> tallies{};
  std::array<std::size_t, lanes> first_slots{};
  for (std::size_t i = 0, from = 0; i < lanes; from += parts[i++].size()) {
    const std::size_t middle = std::max(from, block.size() * (i + 1) / lanes);
    parts[i] = block.substr(
        from, middle >= block.size() ? block.size() : block.find('\n', middle) + 1 - from);
    first_slots[i] = from + i;
    tallies[i] = at_start + (Tally{first_slots[i]} << slot_shift);
  }

  // Every character stores the points so far in its line's slot, which needs no branch.
  thread_local std::vector<std::uint32_t> slots;
  slots.resize(std::max(slots.size(), block.size() + lanes));
  const auto advance = [table = table_.data(), kinds = kinds_.data(), out = slots.data()](
                           Tally& tally, char c) {
    const Tally slot = tally >> slot_shift;
    tally += table[static_cast<std::uint16_t>(tally) +
                   std::size_t{kinds[static_cast<unsigned char>(c)]}];
    out[slot] = static_cast<std::uint32_t>(tally);
  };
  const std::size_t shortest = std::ranges::min(parts, {}, &std::string_view::size).size();
  for (std::size_t at = 0; at < shortest; ++at) {
#pragma GCC unroll 6
    for (std::size_t i = 0; i < lanes; ++i) advance(tallies[i], parts[i][at]);
  }

  totals.clear();
  for (std::size_t i = 0; i < lanes; ++i) {
    Tally tally = tallies[i];
    for (const char c : parts[i].substr(shortest)) advance(tally, c);
    std::uint32_t before = 0;
    for (std::size_t slot = first_slots[i]; slot < tally >> slot_shift; ++slot) {
      const std::uint32_t points = slots[slot] >> points_shift;
      const auto total = static_cast<std::uint16_t>(points - std::exchange(before, points));
      totals.push_back(total >= has_penalty ? unusual : total);
    }
  }
}

}  // namespace scorebook::bowling
