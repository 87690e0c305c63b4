// Telling text encodings apart, and converting them to UTF-8.
#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

namespace scorebook {

/// UTF-16 with its byte order, if the file begins with that mark; otherwise empty.
std::string_view wide_encoding(std::string_view start);
/// `UTF-8`, `CP949` or `WINDOWS-1252`, for whole lines that hold some byte beyond ASCII.
std::string_view narrow_encoding(std::string_view lines);

class Decoder {
 public:
  explicit Decoder(std::string_view encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// Appends `bytes` as UTF-8, holding back a character that is cut short. What cannot be
  /// converted becomes U+FFFD, as does a held character when `bytes` is empty.
  void decode(std::string_view bytes, std::string& into);

 private:
  iconv_t converter_;
  std::size_t unit_;
  std::string held_;
};

}  // namespace scorebook
