#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

/// Stops the fuzzer when a promise is broken.
inline void require(bool promise) {
  if (!promise) std::abort();
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}
