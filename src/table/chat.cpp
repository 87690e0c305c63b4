#include "table/chat.hpp"

#include <fmt/format.h>

#include <deque>

#include "base/dates.hpp"
#include "lib/internal.hpp"

namespace scorebook {
namespace {

/// Takes any of these words off one end of the text, with the spaces round it.
bool take_word(std::string_view& text, std::initializer_list<std::string_view> words, bool at_end) {
  text = trim(text);
  for (const std::string_view word : words) {
    if (at_end ? !text.ends_with(word) : !text.starts_with(word)) continue;
    text = trim(at_end ? text.substr(0, text.size() - word.size()) : text.substr(word.size()));
    return true;
  }
  return false;
}

struct Time {
  std::string_view before;
  int hour = 0;
  std::string_view after;
};

std::optional<Time> first_time_in(std::string_view line) {
  constexpr std::size_t longest_stamp = 120;
  // Some languages write 20.31, and a dotted date then comes first, before a space.
  const auto is_time_at = [&](std::size_t at) {
    const bool is_dotted = line[at] == '.' && at > 8 && contains(line.substr(at - 3, 2), " ");
    return (line[at] == ':' || is_dotted) && is_digit(line[at - 1]) &&
           all_digits(line.substr(at + 1, 2));
  };
  std::size_t colon = 0;
  do {
    colon = line.find_first_of(":.", colon + 1);
    if (colon > longest_stamp || colon + 2 >= line.size()) return std::nullopt;
  } while (!is_time_at(colon));
  const std::size_t start = colon > 1 && is_digit(line[colon - 2]) ? colon - 2 : colon - 1;
  Time time{line.substr(0, start), to_integer(line.substr(start, colon - start)).value_or(0),
            line.substr(colon + 3)};
  if (time.after.size() > 2 && time.after[0] == line[colon] && all_digits(time.after.substr(1, 2)))
    time.after.remove_prefix(3);
  if (take_word(time.before, {"오전"}, true) ||
      take_word(time.after, {"AM", "am", "a.m.", "a. m."}, false)) {
    time.hour %= 12;
  } else if (take_word(time.before, {"오후"}, true) ||
             take_word(time.after, {"PM", "pm", "p.m.", "p. m."}, false)) {
    time.hour = (time.hour % 12) + 12;
  }
  return time;
}

}  // namespace

std::optional<ChatLine> read_chat_line(std::string_view line) {
  constexpr int dawn = 6;
  auto time = first_time_in(line);
  if (!time) return std::nullopt;
  auto& [before, hour, after] = *time;
  // KakaoTalk on a computer writes `[sender] [time] message`.
  if (before.starts_with('[') && before.ends_with("] [") && after.starts_with(']'))
    return ChatLine{{}, before.substr(1, before.size() - 4), trim(after.substr(1)), hour < dawn};
  // WhatsApp Web writes `[time, date] sender: message`.
  if (const std::size_t end = after.find(']'); before == "[" && end != std::string_view::npos) {
    before = after.substr(0, end);
    after.remove_prefix(end);
  }
  take_word(before, {" at", " um", " klo"}, true);
  const std::string_view written = trim(before, " [,");
  const DateReadings date = read_date(written);
  if (!date.any() || !(after.empty() || take_word(after, {"]", ",", "-", ":"}, false)))
    return std::nullopt;
  const auto certain = date.certain();
  ChatLine read{certain && certain->year > 0 && hour < dawn ? to_text(days_after(*certain, -1))
                                                            : std::string(written)};
  const std::size_t colon =
      std::min(after.find(": "), after.ends_with(':') ? after.size() - 1 : after.size());
  if (colon < after.size() && !contains(after.substr(0, colon), ",")) {
    read.sender = trim(after.substr(0, colon), " ~");
    read.message = trim(after.substr(colon + 1));
  }
  return read;
}

bool heads_chat_table(std::string_view start) {
  return contains(start.substr(0, 21), "Date,User,Message");
}

Sheet as_chat(const Sheet& table) {
  Sheet chat{table.name, table.format, '\n'};
  chat.next = [next = table.next, lines = std::deque<Row>()](Row& row) mutable {
    while (lines.empty() && next(row)) {
      const std::string message = fmt::format("[{}] {}: {}", row.text(0), row.text(1), row.text(2));
      for (std::int64_t number = row.line; const std::string_view text : split(message, "\n")) {
        if (Row line{number++, {{std::string(text)}}}; finish_row(line))
          lines.push_back(std::move(line));
      }
    }
    if (lines.empty()) return false;
    row = std::move(lines.front());
    lines.pop_front();
    return true;
  };
  return chat;
}

}  // namespace scorebook
