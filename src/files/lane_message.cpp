// [Scorebook] Thursday, 2026-03-05, #3
// Aces:
// Ann (1) 187: X 7/ 9- ...
// #1a2b3c4d
#include "files/lane_message.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/failure.hpp"
#include "base/packing.hpp"
#include "base/unicode.hpp"
#include "table/chat.hpp"

namespace scorebook::files {
namespace {

constexpr std::string_view opening = "[Scorebook] ";

/// A chat may change the spacing or the Unicode form, and nothing else.
std::string closing_of(std::string_view lines) {
  std::string plain;
  for (const std::string_view line : split(lines, "\n")) plain += fold(line);
  return '#' + check_digits(plain);
}

/// The last line of a message, which is all that marks one whose first line was left behind.
bool is_whole_closing(std::string_view line) {
  return line.starts_with('#') && line.size() == closing_of("").size() &&
         line.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

/// Takes what follows the last `mark` off the text, since a name before it may hold anything.
std::string_view take_last(std::string_view& text, std::string_view mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string_view::npos) fail("bad_input.lane_message");
  return std::exchange(text, text.substr(0, at)).substr(at + mark.size());
}

int number_from(std::string_view digits) {
  const auto number = to_integer(digits);
  if (!number || *number < 0 || *number > 1000) fail("bad_input.lane_message");
  return *number;
}

LaneMessage message_in(std::span<const std::string> lines, std::int64_t first_line) {
  LaneMessage message;
  std::string_view head = std::string_view(lines[0]).substr(opening.size());
  std::string_view last = take_last(head, ", ");
  if (last.starts_with('#'))
    message.week = number_from(std::exchange(last, take_last(head, ", ")).substr(1));
  const auto date = read_date(last).certain();
  if (!date || date->year == 0) fail("bad_input.lane_message");
  message.date = *date;
  message.league = head;
  std::string team;
  for (std::int64_t number = first_line; std::string_view line : lines.subspan(1)) {
    ++number;
    if (line.ends_with(':')) team = line.substr(0, line.size() - 1);
    if (line.ends_with(':') || line.empty()) continue;
    const std::string_view balls = take_last(line, ": ");
    const int total = number_from(take_last(line, ") "));
    const int game = number_from(take_last(line, " ("));
    message.games.push_back({std::string(line), team, game, total, std::string(balls), number});
  }
  return message;
}

/// A helper sends all of the lane's games each time, with any corrections.
void keep_latest(std::vector<LaneMessage>& messages) {
  std::set<std::tuple<std::string, Date, std::string, std::string, int>> later;
  for (LaneMessage& message : std::views::reverse(messages)) {
    std::erase_if(message.games, [&](const LaneMessage::Game& game) {
      return !later.emplace(message.league, message.date, game.team, game.name, game.number).second;
    });
  }
}

bool may_have_score(std::string_view line) {
  const auto stamped = read_chat_line(line);
  const std::string_view said = stamped ? stamped->message : line;
  return !read_date(said).any() && std::ranges::adjacent_find(said, [](char a, char b) {
                                     return is_digit(a) && is_digit(b);
                                   }) != said.end();
}

}  // namespace

std::string written(const LaneMessage& message) {
  std::string text = fmt::format("{}{}, {}", opening, message.league, to_text(message.date));
  if (message.week) text += fmt::format(", #{}", *message.week);
  for (std::string team; const LaneMessage::Game& game : message.games) {
    if (std::exchange(team, game.team) != game.team) text += '\n' + team + ':';
    text += fmt::format("\n{} ({}) {}: {}", game.name, game.number, game.total, game.balls);
  }
  return text + '\n' + closing_of(text);
}

bool has_lane_message(std::string_view text) {
  for (std::size_t at = 0; (at = text.find("\n#", at)) != std::string_view::npos;) {
    if (is_whole_closing(trim(text.substr(++at, closing_of("").size() + 1), " \r\n"))) return true;
  }
  return contains(text, trim(opening));
}

LaneMessages read_lane_messages(std::string_view text) {
  LaneMessages found;
  std::vector<std::string> open;
  std::int64_t number = 0;
  const auto first_line = [&] { return number - std::ssize(open); };
  for (const auto piece : std::views::split(text, '\n')) {
    const std::string line = tidy(std::string_view(piece.begin(), piece.end()));
    const std::size_t start = line.find(opening);
    const bool is_closing =
        line.starts_with('#') && line.size() <= closing_of("").size() && !line.ends_with(':');
    ++number;
    if (!open.empty() && (start != std::string::npos || is_closing)) {
      if (line != closing_of(join(open, "\n")))
        throw Failure(at_line(first_line(), fault("bad_input.lane_message")));
      found.messages.push_back(message_in(open, first_line()));
      open.clear();
    } else if (!open.empty() || start != std::string::npos) {
      open.push_back(open.empty() ? line.substr(start) : line);
    } else if (is_whole_closing(line)) {
      throw Failure(at_line(number, fault("bad_input.lane_message")));
    } else if (may_have_score(line)) {
      found.other_lines.push_back(number);
    }
  }
  keep_latest(found.messages);
  if (!open.empty() || found.messages.empty())
    throw Failure(at_line(std::min(first_line() + 1, number), fault("bad_input.lane_message")));
  return found;
}

}  // namespace scorebook::files
