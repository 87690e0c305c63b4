#include "cli/host.hpp"

#include "cli/context.hpp"
#include "table/text_source.hpp"

// Defined in app/npm/imports.js. The first gives 0 if it waited in vain.
extern "C" int scorebook_take_turn(const char* book, bool writes);
extern "C" void scorebook_end_turn();

namespace scorebook::cli {
namespace {

/// The terminal does the editing.
class PlainLines : public LineEditor {
 public:
  std::optional<std::string> read(const std::string& prompt) override {
    write_out(prompt);
    flush();
    const auto line = text_.next_line();
    return line ? std::optional<std::string>(*line) : std::nullopt;
  }

 private:
  ByteSource bytes_{"-"};
  TextSource text_{bytes_};
};

}  // namespace

void prepare_host() {
  book::may_log = false;
  book::take_turn = [](const std::string& path, bool writes) {
    if (scorebook_take_turn(path.c_str(), writes) == 0) fail("cannot_write.busy", path);
    return book::Turn(nullptr, [](std::nullptr_t) { scorebook_end_turn(); });
  };
}

std::unique_ptr<LineEditor> line_editor() { return std::make_unique<PlainLines>(); }

int serve(Context& /*context*/) { fail("usage.no_server"); }

}  // namespace scorebook::cli
