// A line of a chat that was saved from KakaoTalk or WhatsApp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "table/rows.hpp"

namespace scorebook {

struct ChatLine {
  /// As it is written, or the day before for the small hours. Empty where the stamp has none.
  std::string date;
  /// Empty for a line of the chat's own, such as who has joined. That has no message either.
  std::string_view sender;
  std::string_view message;
  /// Its stamp has no date, and is of the small hours, which belong to the evening before.
  bool is_of_the_day_before = false;
};

/// Nothing for a line with no stamp, as a message's later lines are.
std::optional<ChatLine> read_chat_line(std::string_view line);

/// Whether this is what a chat calls whoever saved it, in place of their name.
inline bool is_exporter(std::string_view sender) { return sender == "회원님" || sender == "You"; }

/// KakaoTalk for Mac saves a chat as CSV, under the header `Date,User,Message`.
bool heads_chat_table(std::string_view start);
/// Such a table, with a row for each line of each message.
Sheet as_chat(const Sheet& table);

}  // namespace scorebook
