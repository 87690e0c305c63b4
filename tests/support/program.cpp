#include "support/program.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace scorebook::test {
namespace {

/// Long enough for a loaded machine. Only a failing test ever waits this long.
constexpr int patience_ms = 60'000;

std::string setup(const Folder& folder) {
  return "cd '" + folder.path() +
         "' && unset NO_COLOR COLUMNS && export LC_ALL=C.UTF-8 TERM=xterm " +
         R"(SCOREBOOK_BOOK="$PWD/book.db" HOME="$PWD" XDG_DATA_HOME= PATH=')" +
         std::filesystem::path(PROGRAM).parent_path().string() + "':\"$PATH\" && ";
}

int code_of(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status); }

}  // namespace

Folder::Folder() {
  std::string name = std::filesystem::temp_directory_path() / "scorebook-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
  root_ = name;
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string Folder::write(std::string_view name, std::string_view content) const {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string read_file(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

Outcome shell(const Folder& folder, const std::string& command, std::string_view input) {
  const Folder streams;
  const std::string line = setup(folder) + "{ " + command + "\n} <" + streams.write("in", input) +
                           " >" + streams.path("out") + " 2>" + streams.path("err");
  const int code = code_of(std::system(line.c_str()));
  return {code, read_file(streams.path("out")), read_file(streams.path("err"))};
}

Outcome run(const std::string& arguments, std::string_view input) {
  return shell(Folder(), "scorebook " + arguments, input);
}

Terminal::Terminal(const Folder& folder, const std::string& command) {
  const std::string line = setup(folder) + "exec " + command;
  const winsize size{.ws_row = 24, .ws_col = 80};
  child_ = forkpty(&master_, nullptr, nullptr, &size);
  if (child_ < 0) throw std::runtime_error("no pseudo-terminal");
  if (child_ == 0) {
    execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    _exit(127);
  }
}

Terminal::~Terminal() {
  if (child_ > 0) {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(master_);
}

void Terminal::type(std::string_view keys) const {
  for (int waited = 0; is_clean() && waited < patience_ms; ++waited) usleep(1000);
  if (::write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
}

void Terminal::type_line(std::string_view line) const {
  const std::string keys = std::string(line) + '\n';
  if (::write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
}

bool Terminal::read_more() {
  pollfd waiting{.fd = master_, .events = POLLIN};
  std::array<char, 4096> chunk{};
  const ssize_t count =
      poll(&waiting, 1, patience_ms) == 1 ? read(master_, chunk.data(), chunk.size()) : 0;
  if (count > 0) unread_.append(chunk.data(), count);
  return count > 0;
}

std::string Terminal::read_until(std::string_view text) {
  while (unread_.find(text) == std::string::npos) {
    if (!read_more()) return std::exchange(unread_, "");
  }
  std::string seen = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, seen.size());
  return seen;
}

void Terminal::signal(int number) const { kill(child_, number); }

int Terminal::exit_code() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(child_, -1), &status, 0);
  return code_of(status);
}

bool Terminal::is_clean() const {
  termios modes{};
  tcgetattr(master_, &modes);
  return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
}

}  // namespace scorebook::test
