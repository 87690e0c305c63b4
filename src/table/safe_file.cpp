#include "table/safe_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "base/failure.hpp"

namespace scorebook {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A draft always has the same name, so one that a killed program left is taken over. The lock
/// keeps two living ones apart.
File open_draft(const std::string& name, mode_t mode) {
  for (;;) {
    File file(
        ::fdopen(::open(name.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode), "w"),
        std::fclose);
    struct stat held{};
    struct stat named{};
    if (!file) return file;
    ::flock(fileno(file.get()), LOCK_EX);
    ::fstat(fileno(file.get()), &held);
    if (::stat(name.c_str(), &named) == 0 && named.st_ino == held.st_ino) return file;
  }
}

}  // namespace

void replace_file(const std::string& path, Readers readers,
                  const std::function<void(const Write&)>& fill) {
  const auto check = [&](bool done) {
    if (!done) fail("cannot_write.file", path, std::strerror(errno));
  };
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  check(!exists || ::access(path.c_str(), W_OK) == 0);
  const auto write_to = [&](const File& file) {
    fill([&](std::string_view bytes) {
      check(bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1);
    });
    check(std::fflush(file.get()) == 0);
  };
  // A pipe or a device cannot be replaced, only written to.
  if (exists && !S_ISREG(old.st_mode)) {
    const File file(std::fopen(path.c_str(), "w"), std::fclose);
    check(file != nullptr);
    write_to(file);
    return;
  }
  const std::string target = exists ? std::filesystem::canonical(path).string() : path;
  const std::string draft = target + ".scorebook-part";
  const bool is_private = readers == Readers::owner;
  const File file = open_draft(draft, is_private ? 0600 : 0666);
  check(file != nullptr);
  try {
    check(::ftruncate(fileno(file.get()), 0) == 0);
    if (exists || is_private) ::fchmod(fileno(file.get()), is_private ? 0600 : old.st_mode & 0777U);
    write_to(file);
    check(::fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), target.c_str()) == 0);
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

}  // namespace scorebook
