// CSV and its relatives: any usual separator, with or without quotes.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "table/rows.hpp"
#include "table/text_source.hpp"

namespace scorebook {

class DelimitedText {
 public:
  /// Reads ahead a little, to find the separator.
  DelimitedText(ByteSource& bytes, std::string_view encoding);

  /// Fills in the next row that is not blank; false at the end.
  bool next(Row& row);
  [[nodiscard]] char separator() const { return separator_; }

 private:
  std::optional<std::string_view> next_line();
  void read_quoted(std::string_view& rest, std::string& into, const Row& row);

  TextSource text_;
  std::deque<std::string> read_ahead_;
  std::string current_;
  std::int64_t line_ = 0;
  std::size_t row_size_ = 0;
  char separator_ = ',';
};

}  // namespace scorebook
