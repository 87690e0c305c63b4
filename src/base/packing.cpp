#include "base/packing.hpp"

#include <zlib.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <vector>

#include "base/failure.hpp"

namespace scorebook {
namespace {

constexpr std::string_view link_version = "1.";
namespace coding = boost::archive::iterators;
using Bytes = std::vector<unsigned char>;
using Encoder = coding::base64_from_binary<coding::transform_width<Bytes::iterator, 6, 8>>;
using Decoder = coding::transform_width<coding::binary_from_base64<std::string::iterator>, 8, 6>;

/// Base64 for a URL has `-` and `_` for `+` and `/`.
std::string with_signs(std::string digits, std::string_view from, std::string_view to) {
  for (const int i : {0, 1}) std::ranges::replace(digits, from[i], to[i]);
  return digits;
}

}  // namespace

std::string packed_for_link(std::string_view text) {
  const Bytes plain(text.begin(), text.end());
  uLongf size = compressBound(plain.size());
  Bytes bytes(size);
  compress2(bytes.data(), &size, plain.data(), plain.size(), Z_BEST_COMPRESSION);
  bytes.resize(size);
  return std::string(link_version) +
         with_signs({Encoder(bytes.begin()), Encoder(bytes.end())}, "+/", "-_");
}

std::string unpacked_link(std::string_view packed) {
  if (!packed.starts_with(link_version))
    fail(to_integer(packed.substr(0, packed.find('.'))) > 1 ? "bad_input.newer_link"
                                                            : "bad_input.link");
  std::string digits = with_signs(std::string(packed.substr(link_version.size())), "-_", "+/");
  digits.resize((digits.size() + 3) / 4 * 4, '=');
  Bytes bytes;
  try {
    bytes.assign(Decoder(digits.begin()), Decoder(digits.end()));
  } catch (const coding::dataflow_exception&) {
    fail("bad_input.link");
  }
  uLongf size = uLongf{64} * 1024;
  Bytes plain(size);
  if (uncompress(plain.data(), &size, bytes.data(), bytes.size()) != Z_OK) fail("bad_input.link");
  plain.resize(size);
  return {plain.begin(), plain.end()};
}

std::string check_digits(std::string_view text) {
  const Bytes bytes(text.begin(), text.end());
  return fmt::format("{:08x}", crc32_z(0, bytes.data(), bytes.size()));
}

}  // namespace scorebook
