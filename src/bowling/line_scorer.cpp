#include "bowling/line_scorer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "bowling/step.hpp"
#include "bowling/tokens.hpp"

namespace scorebook::bowling {
namespace {

/// A character's kind is its place here. `0` is left out, since `10` needs the whole line to read.
constexpr std::string_view alphabet = "-123456789X/ \n";
constexpr std::size_t row_size = 16;
constexpr std::uint32_t lost = 0;
constexpr std::uint32_t at_start = row_size;
constexpr int points_shift = 16;
/// More points than any game has, which the end of an unusual line adds.
constexpr std::uint32_t penalty = 0x4000;

/// The spacings that the line so far could have.
enum Spacing : std::uint8_t { compact = 1, by_frame = 2, by_ball = 4 };

struct State {
  Position position;
  unsigned spacings = compact | by_frame | by_ball;
  bool after_ball = false;
  bool operator==(const State&) const = default;
};

/// The state after a character, and the points that it brings.
std::optional<std::pair<State, int>> after(State state, char c, const Rules& rules) {
  const Position& at = state.position;
  const bool between_frames = at.ball == 0;
  if (c == ' ') {
    // A second space, or one before the first ball or after the last, is unusual.
    if (!state.after_ball || is_over(rules, at)) return std::nullopt;
    state.spacings &= between_frames ? by_frame | by_ball : by_ball;
    state.after_ball = false;
    return state.spacings == 0 ? std::nullopt : std::optional(std::pair(state, 0));
  }
  if (state.after_ball) state.spacings &= between_frames ? compact : compact | by_frame;
  const std::string_view text(&c, 1);
  const auto token = scan(text, rules, Digits::boxes)->front();
  const Result<int> pins = pins_of(token, rules, turn_at(at), text);
  const auto taken = pins ? step(rules, at, *pins) : std::nullopt;
  // A no-tap strike in digits, and a five-pin 1, depend on the character that follows.
  if (!taken || taken->value != *pins || state.spacings == 0) return std::nullopt;
  state.position = taken->next;
  // Frames' scores so far bear on no later ball's points, and would only multiply the states.
  for (Position::Waiting& frame : state.position.waiting) frame.score = 0;
  state.position.frame_score =
      std::min<std::uint8_t>(state.position.frame_score, static_cast<std::uint8_t>(rules.rack()));
  state.after_ball = true;
  return std::pair(state, taken->points);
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
    table_.resize(table_.size() + row_size, lost);
    const bool finished = is_over(rules, states[row].position);
    table_[(row * row_size) + line_end] = at_start | (finished ? 0 : penalty << points_shift);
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
      table_[(row * row_size) + kind] =
          static_cast<std::uint32_t>((*found * row_size) | next->second << points_shift);
    }
  }
}

void LineScorer::score(std::string_view block, std::vector<std::uint16_t>& totals) const {
  // Each step waits for the one before it, so four parts of the block are walked side by side.
  constexpr std::size_t lanes = 4;
  struct Lane {
    const char* next;
    const char* end;
    std::uint16_t* first;
    std::uint16_t* out;
    std::uint32_t state = at_start;
    std::uint32_t points = 0;
  };
  // A lane writes the points so far after every character, and moves on at a line's end.
  const auto advance = [table = table_.data(), kinds = kinds_.data()](Lane& lane, char c) {
    const std::uint32_t entry = table[lane.state + kinds[static_cast<unsigned char>(c)]];
    lane.state = entry & 0xFFFFU;
    lane.points += entry >> points_shift;
    *lane.out = static_cast<std::uint16_t>(lane.points);
    lane.out += c == '\n' ? 1 : 0;
  };

  thread_local std::vector<std::uint16_t> sums;
  sums.resize(std::max(sums.size(), block.size() + lanes));
  std::array<Lane, lanes> all{};
  std::size_t shortest = block.size();
  for (std::size_t i = 0, from = 0; i < lanes; ++i) {
    const std::size_t middle = std::max(from, block.size() * (i + 1) / lanes);
    const std::size_t to = middle >= block.size() ? block.size() : block.find('\n', middle) + 1;
    all.at(i) = {block.data() + from, block.data() + to, &sums[from + i], &sums[from + i]};
    shortest = std::min(shortest, to - std::exchange(from, to));
  }
  auto [a, b, c, d] = all;
  for (std::size_t i = 0; i < shortest; ++i) {
    advance(a, a.next[i]);
    advance(b, b.next[i]);
    advance(c, c.next[i]);
    advance(d, d.next[i]);
  }
  totals.clear();
  for (Lane lane : {a, b, c, d}) {
    for (const char rest : std::string_view(lane.next + shortest, lane.end)) advance(lane, rest);
    std::uint16_t before = 0;
    for (const std::uint16_t sum : std::span(lane.first, lane.out)) {
      const auto total = static_cast<std::uint16_t>(sum - std::exchange(before, sum));
      totals.push_back(total >= penalty ? unusual : total);
    }
  }
}

}  // namespace scorebook::bowling
