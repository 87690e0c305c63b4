// Bytes from a file, standard input or memory.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace scorebook {

class ByteSource {
 public:
  /// Opens `path`, or standard input for `-`.
  explicit ByteSource(const std::string& path);
  ByteSource(std::string name, std::string content);
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource();

  /// Reads what is at hand, waiting only if nothing is. 0 means the end.
  std::size_t read(std::span<char> into);
  /// The first `count` bytes or more, without using them up; fewer only at the end.
  std::string_view peek(std::size_t count);

  /// Everything that is left. Throws `reason` if that is more than `most` bytes.
  std::string read_all(std::size_t most, std::string_view reason);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const;
  /// Is told how many bytes have been read and how many there are (0 if unknown).
  std::function<void(std::int64_t, std::int64_t)> on_progress;

 private:
  std::size_t read_file(std::span<char> into);

  std::string name_;
  int descriptor_ = -1;
  std::string held_;
  std::size_t held_used_ = 0;
  std::int64_t size_ = 0;
  std::int64_t done_ = 0;
};

}  // namespace scorebook
