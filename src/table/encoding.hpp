// Bytes into UTF-8, from an encoding that is stated. Nothing is guessed.
#pragma once

#include <iconv.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/byte_source.hpp"
#include "base/failure.hpp"

namespace scorebook {

/// UTF-16 with its byte order, if the bytes begin with its byte-order mark, and otherwise empty.
std::string_view marked_encoding(ByteSource& bytes);

class Decoder {
 public:
  explicit Decoder(std::string_view encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// Appends `bytes` as UTF-8, holding back a character that is cut short. No bytes mean the end.
  /// False, after appending what came before them, if some do not fit.
  bool decode(std::string_view bytes, std::string& into);

 private:
  iconv_t converter_;
  std::string held_;
};

/// Thrown where bytes do not fit their encoding.
struct EncodingQuestion : Failure {
  EncodingQuestion(std::int64_t line, std::string_view encoding, std::string_view bytes);

  struct Candidate {
    std::string encoding;
    std::vector<std::string> lines;
  };
  /// The first lines that are not ASCII, as Korean, Western and Japanese Excel would mean them.
  std::vector<Candidate> candidates;
};

}  // namespace scorebook
