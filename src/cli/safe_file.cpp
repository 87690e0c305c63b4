#include "cli/safe_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "text/failure.hpp"

namespace scorebook::cli {

void replace_file(const std::string& path, std::string_view content) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  // A pipe or a device cannot be replaced, only written to.
  const bool in_place = exists && !S_ISREG(old.st_mode);
  const std::string target = exists && !in_place ? std::filesystem::canonical(path).string() : path;
  const std::string draft = in_place ? target : target + ".part" + std::to_string(::getpid());
  if (exists && ::access(path.c_str(), W_OK) != 0)
    fail("cannot_write.file", path, std::strerror(errno));

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      std::fopen(draft.c_str(), in_place ? "w" : "wx"), std::fclose);
  if (!file) fail("cannot_write.file", path, std::strerror(errno));
  bool done = std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
              std::fflush(file.get()) == 0;
  if (done && !in_place) {
    if (exists) ::fchmod(fileno(file.get()), old.st_mode & ACCESSPERMS);
    done = ::fsync(fileno(file.get())) == 0 && std::rename(draft.c_str(), target.c_str()) == 0;
  }
  if (done) return;
  const int cause = errno;
  if (!in_place) ::unlink(draft.c_str());
  fail("cannot_write.file", path, std::strerror(cause));
}

}  // namespace scorebook::cli
