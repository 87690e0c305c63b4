#include "cli/native/turns.hpp"

#include <sys/sysinfo.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <random>
#include <thread>

#include "base/failure.hpp"

namespace scorebook::cli {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// A file from before the computer started is dead, whoever has its number now.
bool is_living(const fs::path& file, int process) {
  struct sysinfo system{};
  ::sysinfo(&system);
  std::error_code gone;
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(file, gone);
  return !gone && age < std::chrono::seconds(system.uptime) + 1min &&
         (::kill(process, 0) == 0 || errno == EPERM);
}

bool has_lone_rival(const fs::path& book) {
  const std::string start = book.filename().string() + ".turn-";
  std::error_code unreadable;
  for (const fs::directory_entry& file : fs::directory_iterator(book.parent_path(), unreadable)) {
    const std::string name = file.path().filename();
    const auto process = to_integer(std::string_view(name).substr(name.rfind('-') + 1));
    if (!name.starts_with(start) || !process) continue;
    if (!is_living(file, *process)) {
      fs::remove(file, unreadable);
    } else if (!name.starts_with(start + "shared-")) {
      return true;
    }
  }
  return false;
}

/// Leaves this process's file beside the book, once no rival's is there. Where no file can be
/// made, the book will not be written either.
void announce(const fs::path& book, const fs::path& own) {
  std::minstd_rand random(::getpid());
  for (const auto end = std::chrono::steady_clock::now() + 30s;;) {
    std::ofstream(own).close();
    if (!has_lone_rival(book)) return;
    std::error_code unmade;
    fs::remove(own, unmade);
    if (std::chrono::steady_clock::now() > end) fail("cannot_write.busy", book.string());
    std::this_thread::sleep_for(2ms + (random() % 30 * 1ms));
  }
}

}  // namespace

book::Turn share_turn(const std::string& path, bool writes) {
  static std::mutex guard;
  static std::map<fs::path, int> holders;
  std::error_code unknown;
  const fs::path book = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
  if (path.empty() || unknown) return nullptr;
  if (writes) fs::create_directories(book.parent_path(), unknown);
  const fs::path own = book.string() + ".turn-shared-" + std::to_string(::getpid());
  const std::scoped_lock lock(guard);
  if (holders[own] == 0) announce(book, own);
  ++holders[own];
  return {nullptr, [own](std::nullptr_t) {
            const std::scoped_lock leaving(guard);
            std::error_code unmade;
            if (--holders[own] == 0) fs::remove(own, unmade);
          }};
}

}  // namespace scorebook::cli
