#include "cli/context.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "lib/internal.hpp"
#include "show/json/json.hpp"
#include "table/text_source.hpp"

namespace scorebook::cli {
namespace {

Language chosen_language(const Arguments& arguments) {
  if (const auto tag = arguments.value("lang")) return language_of(*tag);
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!environment(variable).empty()) return language_of(environment(variable));
  }
  return Language::english;
}

bool wants_color(const Arguments& arguments, int descriptor) {
  const std::string when = arguments.value("color").value_or("auto");
  if (when != "auto") return when == "always";
  return environment("NO_COLOR").empty() && is_screen(descriptor);
}

}  // namespace

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void write_out(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail("cannot_write.output", std::strerror(errno));
  }
}

void flush() {
  if (std::fflush(stdout) != 0) fail("cannot_write.output", std::strerror(errno));
}

void write_error(std::string_view text) {
  // Standard output goes first, to keep the order. There is nowhere to report these failing.
  (void)std::fflush(stdout);
  (void)std::fwrite(text.data(), 1, text.size(), stderr);
}

void print(const Lines& lines) {
  for (const std::string& line : lines) write_out(line + '\n');
}

void print_json(const Json& document) { write_out(dump(document) + '\n'); }

std::string ask(std::string_view question) {
  write_error(std::string(question) + ' ');
  ByteSource typed("-");
  return std::string(TextSource(typed).next_line().value_or(""));
}

bool confirms(std::string_view question) { return is_among(fold(ask(question)), "y yes 예 네 ㅛ"); }

std::time_t system_time() { return std::time(nullptr); }

Context::Context(Arguments parsed)
    : arguments(std::move(parsed)),
      json(arguments.has("json")),
      say(chosen_language(arguments)),
      style{say, arguments.has("ascii"), wants_color(arguments, STDOUT_FILENO),
            screen_size().columns} {
  arguments.today = date_at(system_time());
}

club::Club Context::club() const {
  const bool can_ask = !json && ::isatty(STDIN_FILENO) == 1;
  const auto unless_given = can_ask ? club::Consent::can_ask : club::Consent::cannot_ask;
  return {book_path(arguments), system_time, 0,
          arguments.has("yes") ? club::Consent::given : unless_given};
}

void Context::report_change(std::string_view summary, const std::string& change) const {
  tell(summary);
  if (!change.empty()) print({style.paint(Ink::dim, say("history.how_to_undo", change))});
}

void Context::tell(std::string_view text) const {
  Lines lines;
  add_paragraph(lines, text, style);
  print(lines);
}

void Context::warn(std::string_view text) const {
  const bool colored = wants_color(arguments, STDERR_FILENO);
  write_error(Style{say, style.ascii, colored}.paint(Ink::yellow, printable(text)) + '\n');
}

void Context::report(const Failure& failure) const {
  if (json && std::ferror(stdout) == 0) {
    print_json(failure_json(failure, say));
    flush();
    return;
  }
  Style error_style = style;
  error_style.color = wants_color(arguments, STDERR_FILENO);
  write_error(join(draw_failure(failure, error_style), "\n") + '\n');
}

}  // namespace scorebook::cli
