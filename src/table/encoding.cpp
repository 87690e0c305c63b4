#include "table/encoding.hpp"

#include <cerrno>
#include <cstdint>

#include "base/unicode.hpp"
#include "lib/internal.hpp"

namespace scorebook {

std::string_view marked_encoding(ByteSource& bytes) {
  const std::string_view start = bytes.peek(2);
  if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
  return start.starts_with("\xFE\xFF") ? "UTF-16BE" : "";
}

Decoder::Decoder(std::string_view encoding)
    : converter_(iconv_open("UTF-8", std::string(encoding).c_str())) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) fail("usage.encoding", encoding);
}

Decoder::~Decoder() { iconv_close(converter_); }

bool Decoder::decode(std::string_view bytes, std::string& into) {
  held_ += bytes;
  std::size_t in_left = held_.size();
  std::size_t out_left = 4 * in_left;
  into.resize(into.size() + out_left);
  char* in = held_.data();
  char* out = into.data() + into.size() - out_left;
  const bool fits = iconv(converter_, &in, &in_left, &out, &out_left) != SIZE_MAX ||
                    (errno == EINVAL && !bytes.empty());
  into.resize(into.size() - out_left);
  held_.erase(0, held_.size() - in_left);
  return fits;
}

EncodingQuestion::EncodingQuestion(std::int64_t line, std::string_view encoding,
                                   std::string_view bytes)
    : Failure(at_line(line, fault("ambiguous.encoding", encoding))) {
  constexpr std::size_t most_lines = 3;
  constexpr std::size_t longest = 200;
  for (const char* each : {"cp949", "cp1252", "cp932"}) {
    std::vector<std::string>& lines = candidates.emplace_back(Candidate{each, {}}).lines;
    for (const std::string_view text : split(bytes, "\r\n")) {
      if (is_ascii(text) || lines.size() == most_lines) continue;
      if (!Decoder(each).decode(text.substr(0, longest), lines.emplace_back())) lines.back() += '?';
    }
  }
}

}  // namespace scorebook
