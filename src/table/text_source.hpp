// A text file with any line end, streamed as UTF-8 lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/byte_source.hpp"
#include "table/encoding.hpp"

namespace scorebook {

inline constexpr std::size_t max_line = std::size_t{1024} * 1024;

class TextSource {
 public:
  /// Bytes that do not fit the encoding throw an `EncodingQuestion`. With none, the bytes are
  /// handed on as they are, for a reader that refuses each bad line by itself.
  explicit TextSource(ByteSource& bytes, std::string_view encoding = {});

  /// The next whole lines, each ending in `\n`, valid until the next call; empty at the end.
  /// They are one line and at most 64 KiB more of the file.
  /// A line over `max_line` throws, as line `first_line`. Reading may go on after it.
  std::string_view next_block(std::int64_t first_line);
  /// The next line, without its end. Not to be mixed with `next_block`.
  std::optional<std::string_view> next_line();

 private:
  bool fill(std::int64_t first_line);
  void unify_line_ends(std::size_t from);
  ByteSource& bytes_;
  std::string encoding_;
  std::optional<Decoder> decoder_;
  std::string buffer_;
  std::size_t handed_out_ = 0;
  std::string_view block_;
  std::int64_t line_number_ = 0;
  bool at_start_ = true;
  bool after_return_ = false;
  bool skipping_line_ = false;
};

}  // namespace scorebook
