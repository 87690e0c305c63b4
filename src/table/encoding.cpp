#include "table/encoding.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>

#include "base/failure.hpp"
#include "base/unicode.hpp"

namespace scorebook {
namespace {

constexpr std::string_view replacement = "\uFFFD";

/// EUC-KR is a subset of CP949 and Latin-1 as good as one of Windows-1252. Files labelled with
/// the smaller often hold the larger.
std::string iconv_name(std::string_view encoding) {
  std::string name = fold(encoding);
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  if (name == "euckr" || name == "windows949" || name == "ms949") return "CP949";
  if (name == "latin1" || name == "iso88591") return "WINDOWS-1252";
  if (name == "utf8sig") return "UTF-8";
  return std::string(encoding);
}

/// Korean's common letters and symbols are pairs of high bytes. In Western text a high byte
/// mostly stands alone among ASCII.
bool looks_korean(std::string_view lines) {
  int common = 0;
  int odd = 0;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    const auto lead = static_cast<unsigned char>(lines[i]);
    if (lead < 0x80) continue;
    const auto trail = static_cast<unsigned char>(lines[++i]);
    if (trail < 'A' || (lead > 0xC6 && trail < 0xA1)) return false;
    ++(lead >= 0xA1 && lead <= 0xC8 && trail >= 0xA1 ? common : odd);
  }
  return common >= odd;
}

}  // namespace

std::string_view wide_encoding(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
  return start.starts_with("\xFE\xFF") ? "UTF-16BE" : "";
}

std::string_view narrow_encoding(std::string_view lines) {
  const std::u32string codes = code_points(lines);
  const auto bad = std::ranges::count(codes, U'\uFFFD');
  const auto beyond_ascii = std::ranges::count_if(codes, [](char32_t c) { return c >= 0x80; });
  // A stray byte in UTF-8 is no reason to garble the rest.
  if (is_utf8(lines) || bad * 5 <= beyond_ascii) return "UTF-8";
  return looks_korean(lines) ? "CP949" : "WINDOWS-1252";
}

Decoder::Decoder(std::string_view encoding)
    : converter_(iconv_open("UTF-8", iconv_name(encoding).c_str())),
      unit_(fold(encoding).starts_with("utf-16") ? 2 : 1) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) fail("usage.encoding", encoding);
}

Decoder::~Decoder() { iconv_close(converter_); }

void Decoder::decode(std::string_view bytes, std::string& into) {
  if (bytes.empty() && !held_.empty()) {
    held_.clear();
    into += replacement;
  }
  held_ += bytes;
  std::size_t used = 0;
  std::string converted(4 * held_.size(), '\0');
  while (used < held_.size()) {
    char* in = &held_[used];
    char* out = converted.data();
    std::size_t in_left = held_.size() - used;
    std::size_t out_left = converted.size();
    const bool stopped = iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX;
    const int cause = errno;
    into.append(converted, 0, converted.size() - out_left);
    used = held_.size() - in_left;
    if (stopped && cause == EINVAL) break;
    if (stopped && cause == EILSEQ) {
      into += replacement;
      used += unit_;
    }
  }
  held_.erase(0, used);
}

}  // namespace scorebook
