#include "cli/terminal.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>

#include "base/unicode.hpp"
#include "cli/context.hpp"
#include "lib/internal.hpp"

namespace scorebook::cli {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

/// Closing the input ends the editor's read, even one that has not begun yet. The editor
/// restores the terminal through another descriptor.
extern "C" void request_stop(int /*signal*/) {
  stop_requested = 1;
  ::close(STDIN_FILENO);
}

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

struct Screen::Editor {
  std::string prompt;
  termios modes{};
  std::unique_ptr<History, void (*)(History*)> past{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> line{nullptr, el_end};

  static char* prompt_of(EditLine* line) {
    void* self = nullptr;
    el_get(line, EL_CLIENTDATA, &self);
    return static_cast<Editor*>(self)->prompt.data();
  }
};

Screen::Screen() : editor_(std::make_unique<Editor>()) {
  // libedit drops Korean input unless the C locale is UTF-8.
  if (std::setlocale(LC_CTYPE, "") == nullptr ||
      std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    (void)std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  ::tcgetattr(STDOUT_FILENO, &editor_->modes);
  editor_->line.reset(el_init("scorebook", stdin, stdout, stderr));
  EditLine* line = editor_->line.get();
  HistEvent event{};
  ::history(editor_->past.get(), &event, H_SETSIZE, 200);
  el_set(line, EL_CLIENTDATA, editor_.get());
  el_set(line, EL_PROMPT, Editor::prompt_of);
  el_set(line, EL_EDITOR, "emacs");
  el_set(line, EL_HIST, ::history, editor_->past.get());
  el_set(line, EL_SIGNAL, 1);

  struct sigaction action{};
  action.sa_handler = request_stop;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) ::sigaction(signal, &action, nullptr);
}

Screen::~Screen() {
  editor_->line.reset();
  ::tcsetattr(STDOUT_FILENO, TCSANOW, &editor_->modes);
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
  editor_->prompt = prompt;
  int length = 0;
  const char* typed = stop_requested == 0 ? el_gets(editor_->line.get(), &length) : nullptr;
  if (typed == nullptr) return std::nullopt;
  std::string entry(trim(typed, "\r\n"));
  rows_used_ += rows_for(prompt + entry + ' ');
  HistEvent event{};
  if (!entry.empty()) ::history(editor_->past.get(), &event, H_ENTER, entry.c_str());
  return entry;
}

}  // namespace scorebook::cli
