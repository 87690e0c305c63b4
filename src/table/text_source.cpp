#include "table/text_source.hpp"

#include <algorithm>
#include <utility>

#include "base/failure.hpp"

namespace scorebook {
namespace {

constexpr std::size_t chunk_size = std::size_t{64} * 1024;
constexpr std::string_view byte_order_mark = "\uFEFF";

}  // namespace

TextSource::TextSource(ByteSource& bytes, std::string_view encoding)
    : bytes_(bytes), encoding_(encoding) {
  if (!encoding.empty()) decoder_.emplace(encoding);
}

bool TextSource::fill(std::int64_t first_line) {
  const std::size_t from = buffer_.size();
  buffer_.resize(from + chunk_size);
  const std::size_t count = bytes_.read(std::span(buffer_).subspan(from));
  buffer_.resize(from + count);
  if (decoder_) {
    const std::string raw = buffer_.substr(from);
    buffer_.resize(from);
    if (!decoder_->decode(raw, buffer_))
      throw EncodingQuestion(first_line + std::ranges::count(buffer_, '\n'), encoding_, raw);
  }
  unify_line_ends(from);
  return count > 0;
}

void TextSource::unify_line_ends(std::size_t from) {
  if (!after_return_ && buffer_.find('\r', from) == std::string::npos) return;
  std::size_t kept = from;
  for (const char c : std::string_view(buffer_).substr(from)) {
    const bool ends_pair = std::exchange(after_return_, c == '\r') && c == '\n';
    buffer_[kept] = c == '\r' ? '\n' : c;
    kept += ends_pair ? 0 : 1;
  }
  buffer_.resize(kept);
}

std::string_view TextSource::next_block(std::int64_t first_line) {
  buffer_.erase(0, std::exchange(handed_out_, 0));
  for (;;) {
    const std::size_t first_end = buffer_.find('\n');
    const bool has_line = first_end != std::string::npos;
    if (skipping_line_) {
      buffer_.erase(0, has_line ? first_end + 1 : std::string::npos);
      skipping_line_ = !has_line;
      if (has_line) continue;
    } else if (std::min(first_end, buffer_.size()) > max_line) {
      skipping_line_ = true;
      throw Failure(at_line(first_line, fault("too_large.line")));
    } else if (has_line) {
      break;
    }
    if (fill(first_line)) continue;
    if (buffer_.empty()) return {};
    buffer_ += '\n';
  }
  handed_out_ = buffer_.rfind('\n') + 1;
  std::string_view lines = std::string_view(buffer_).substr(0, handed_out_);
  if (std::exchange(at_start_, false) && lines.starts_with(byte_order_mark))
    lines.remove_prefix(byte_order_mark.size());
  return lines;
}

std::optional<std::string_view> TextSource::next_line() {
  ++line_number_;
  if (block_.empty()) block_ = next_block(line_number_);
  if (block_.empty()) return std::nullopt;
  const std::string_view line = block_.substr(0, block_.find('\n'));
  block_.remove_prefix(std::min(line.size() + 1, block_.size()));
  return line;
}

}  // namespace scorebook
