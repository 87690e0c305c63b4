#include "cli/host.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <csignal>

#include "lib/internal.hpp"

#include "cli/native/turns.hpp"

namespace scorebook::cli {
namespace {

volatile std::sig_atomic_t stop_requested = 0;

/// Closing the input ends the editor's read, even one that has not begun yet. The editor
/// restores the terminal through another descriptor.
extern "C" void request_stop(int /*signal*/) {
  stop_requested = 1;
  ::close(STDIN_FILENO);
}

class Libedit : public LineEditor {
 public:
  Libedit() {
    // libedit drops Korean input unless the C locale is UTF-8.
    if (std::setlocale(LC_CTYPE, "") == nullptr ||
        std::string_view(nl_langinfo(CODESET)) != "UTF-8")
      (void)std::setlocale(LC_CTYPE, "C.UTF-8");
    ::tcgetattr(STDOUT_FILENO, &modes_);
    line_.reset(el_init("scorebook", stdin, stdout, stderr));
    HistEvent event{};
    ::history(past_.get(), &event, H_SETSIZE, 200);
    el_set(line_.get(), EL_CLIENTDATA, this);
    el_set(line_.get(), EL_PROMPT, prompt_of);
    el_set(line_.get(), EL_EDITOR, "emacs");
    el_set(line_.get(), EL_HIST, ::history, past_.get());
    el_set(line_.get(), EL_SIGNAL, 1);

    struct sigaction action{};
    action.sa_handler = request_stop;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) ::sigaction(signal, &action, nullptr);
  }
  Libedit(const Libedit&) = delete;
  Libedit& operator=(const Libedit&) = delete;
  ~Libedit() override {
    line_.reset();
    ::tcsetattr(STDOUT_FILENO, TCSANOW, &modes_);
  }

  std::optional<std::string> read(const std::string& prompt) override {
    prompt_ = prompt;
    int length = 0;
    const char* typed = stop_requested == 0 ? el_gets(line_.get(), &length) : nullptr;
    if (typed == nullptr) return std::nullopt;
    std::string entry(trim(typed, "\r\n"));
    HistEvent event{};
    if (!entry.empty()) ::history(past_.get(), &event, H_ENTER, entry.c_str());
    return entry;
  }

 private:
  static char* prompt_of(EditLine* line) {
    void* self = nullptr;
    el_get(line, EL_CLIENTDATA, &self);
    return static_cast<Libedit*>(self)->prompt_.data();
  }

  std::string prompt_;
  termios modes_{};
  std::unique_ptr<History, void (*)(History*)> past_{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> line_{nullptr, el_end};
};

}  // namespace

void prepare_host() {
  // A write past a file size limit then fails with an error that can be reported.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  book::take_turn = share_turn;
}

std::unique_ptr<LineEditor> line_editor() { return std::make_unique<Libedit>(); }

}  // namespace scorebook::cli
