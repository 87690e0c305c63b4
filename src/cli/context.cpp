#include "cli/context.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cli/terminal.hpp"
#include "core/strings.hpp"
#include "text/json.hpp"
#include "text/unicode.hpp"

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

Context::Context(Arguments parsed)
    : arguments(std::move(parsed)),
      json(arguments.has("json")),
      say(chosen_language(arguments)),
      style{say, arguments.has("ascii"), wants_color(arguments, STDOUT_FILENO),
            screen_size().columns} {}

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
    Json document = error_json(failure.error(), say);
    if (!failure.file.empty()) document["error"]["file"] = failure.file;
    print_json(document);
    flush();
    return;
  }
  Style error_style = style;
  error_style.color = wants_color(arguments, STDERR_FILENO);
  write_error(join(draw_failure(failure, error_style), "\n") + '\n');
}

int exit_code(const Error& error) {
  static constexpr std::array<std::string_view, 10> answers{
      "too_many_pins", "game_over",   "bad_mark",         "bad_frame", "bad_order",
      "unfinished",    "wrong_total", "impossible_score", "conflict",  "wrong_running_total"};
  return std::ranges::count(answers, error.code()) > 0 ? no : trouble;
}

}  // namespace scorebook::cli
