#include "base/byte_source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/failure.hpp"

namespace scorebook {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, int cause) {
  if (cause == ENOENT) fail("cannot_read.missing", name);
  if (cause == EISDIR) fail("cannot_read.folder", name);
  if (cause == EACCES) fail("cannot_read.denied", name);
  fail("cannot_read.system", name, std::strerror(cause));
}

}  // namespace

ByteSource::ByteSource(const std::string& path)
    : name_(path),
      descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat status{};
  if (descriptor_ < 0 || ::fstat(descriptor_, &status) != 0) fail_to_read(name_, errno);
  if (S_ISDIR(status.st_mode)) {
    ::close(descriptor_);
    fail_to_read(name_, EISDIR);
  }
  if (S_ISREG(status.st_mode)) size_ = status.st_size;
}

ByteSource::ByteSource(std::string name, std::string content)
    : name_(std::move(name)), held_(std::move(content)) {}

ByteSource::~ByteSource() {
  if (descriptor_ > STDIN_FILENO) ::close(descriptor_);
}

std::size_t ByteSource::read_file(std::span<char> into) {
  if (descriptor_ < 0) return 0;
  ssize_t count = 0;
  while ((count = ::read(descriptor_, into.data(), into.size())) < 0) {
    if (errno != EINTR) fail_to_read(name_, errno);
  }
  // A terminal would wait for more input if it were asked again.
  if (count == 0 && descriptor_ == STDIN_FILENO) descriptor_ = -1;
  done_ += count;
  if (on_progress) on_progress(done_, size_);
  return static_cast<std::size_t>(count);
}

std::size_t ByteSource::read(std::span<char> into) {
  if (held_used_ == held_.size()) return read_file(into);
  const std::size_t count = held_.copy(into.data(), into.size(), held_used_);
  held_used_ += count;
  return count;
}

std::string_view ByteSource::peek(std::size_t count) {
  std::array<char, 4096> chunk{};
  for (std::size_t got = 1; got > 0 && held_.size() - held_used_ < count;) {
    got = read_file(chunk);
    held_.append(chunk.data(), got);
  }
  return std::string_view(held_).substr(held_used_);
}

std::string ByteSource::read_all(std::size_t most, std::string_view reason) {
  if (std::cmp_greater(size_, most) || peek(most + 1).size() > most) fail(reason);
  held_.erase(0, std::exchange(held_used_, 0));
  return std::exchange(held_, {});
}

bool ByteSource::is_terminal() const { return descriptor_ >= 0 && ::isatty(descriptor_) == 1; }

}  // namespace scorebook
