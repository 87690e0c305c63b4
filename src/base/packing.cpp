#include "base/packing.hpp"

#include <zlib.h>

#include <vector>

#include "base/failure.hpp"

namespace scorebook {
namespace {

constexpr std::string_view link_version = "1.";
constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

using Bytes = std::vector<unsigned char>;

/// The same bits in groups of another size. A last group that is short is filled up.
Bytes regrouped(const Bytes& groups, unsigned from, unsigned to) {
  Bytes result;
  unsigned bits = 0;
  unsigned held = 0;
  const auto take = [&](unsigned group) {
    result.push_back(static_cast<unsigned char>(group & ((1U << to) - 1)));
  };
  for (const unsigned char group : groups) {
    bits = (bits << from) | group;
    for (held += from; held >= to;) take(bits >> (held -= to));
  }
  if (held > 0) take(bits << (to - held));
  return result;
}

}  // namespace

std::string packed_for_link(std::string_view text) {
  const Bytes plain(text.begin(), text.end());
  uLongf size = compressBound(plain.size());
  Bytes bytes(size);
  compress2(bytes.data(), &size, plain.data(), plain.size(), Z_BEST_COMPRESSION);
  bytes.resize(size);
  std::string packed(link_version);
  for (const unsigned char digit : regrouped(bytes, 8, 6)) packed += base64_digits[digit];
  return packed;
}

std::string unpacked_link(std::string_view packed) {
  if (!packed.starts_with(link_version))
    fail(to_integer(packed.substr(0, packed.find('.'))) > 1 ? "bad_input.newer_link"
                                                            : "bad_input.link");
  Bytes digits;
  for (const char digit : packed.substr(link_version.size()))
    digits.push_back(static_cast<unsigned char>(base64_digits.find(digit)));
  const Bytes bytes = regrouped(digits, 6, 8);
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
