#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "cli/context.hpp"
#include "lib/internal.hpp"

namespace scorebook::cli {
namespace {

int rows_for(std::string_view line) {
  return 1 + (std::max(width(line) - 1, 0) / screen_size().columns);
}

}  // namespace

bool is_screen(int descriptor) {
  return ::isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

ScreenSize screen_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    return {size.ws_col, size.ws_row};
  }
  return {.columns = std::clamp(to_integer(environment("COLUMNS")).value_or(80), 20, 1000)};
}

void Screen::show(const Lines& lines) {
  std::string picture = "\r";
  if (rows_used_ > 0) picture += "\x1b[" + std::to_string(rows_used_) + 'A';
  picture += "\x1b[J";
  rows_used_ = 0;
  for (const std::string& line : lines) {
    picture += line + '\n';
    rows_used_ += rows_for(line);
  }
  write_out(picture);
  flush();
}

std::optional<std::string> Screen::ask(const std::string& prompt) {
  auto entry = editor_->read(prompt);
  if (entry) rows_used_ += rows_for(prompt + *entry + ' ');
  return entry;
}

}  // namespace scorebook::cli
