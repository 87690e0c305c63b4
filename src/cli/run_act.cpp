// Running an act of the table, and printing or saving its outcome.
#include <unistd.h>

#include <filesystem>

#include "base/unicode.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"

namespace scorebook::cli {
namespace {

/// `--format`, or else the one that the file's name ends in, or else the usual one.
std::string format_for(const Context& context, const std::string& path) {
  const auto formats = context.arguments.command->formats;
  const auto has = [&](std::string_view format) { return std::ranges::count(formats, format) > 0; };
  if (context.json && path == "-" && (formats.empty() || has("text"))) return "";
  std::string extension = fold(path.substr(path.rfind('.') + 1));
  if (const auto format = context.arguments.value("format")) return *format;
  if (has(extension)) return extension;
  if (path != "-" && has("text") && extension != "txt") fail("usage.format_of", path);
  if (context.json && path == "-") return "json";
  return formats.empty() ? "text" : std::string(formats.front());
}

void save(const Context& context, const acts::Outcome& outcome, const std::string& path,
          std::string_view format) {
  std::error_code absent;
  if (std::filesystem::equivalent(path, book_path(context.arguments), absent))
    fail("usage.over_book", path);
  // An earlier form may have scores in it that the book has not.
  if (outcome.document && outcome.document->is_form && format == "xlsx" &&
      std::filesystem::exists(path, absent))
    fail("usage.form_exists", path);
  replace_file(path, outcome.readers, outcome.file);
}

void print_outcome(const Context& context, const acts::Outcome& outcome) {
  if (context.json) {
    print_json(outcome.json);
    return;
  }
  if (outcome.document) print(draw_document(*outcome.document, context.style));
  print(outcome.drawing);
  context.tell(join(outcome.notes, "\n"));
  context.report_change(outcome.summary, outcome.change.value_or(""));
}

}  // namespace

int run_act(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string path = arguments.value("output").value_or("-");
  club::Club club = context.club();
  acts::Call call{arguments, club, context.say, context.style};
  call.format = format_for(context, path);
  if (path == "-" && call.format == "xlsx" && ::isatty(STDOUT_FILENO) == 1)
    fail("usage.binary_output");
  std::optional<ByteSource> file;
  if (arguments.has("file")) call.file = &file.emplace(arguments.text("file"));
  acts::Outcome outcome = arguments.command->perform(call);
  if (outcome.file && path != "-") {
    save(context, outcome, path, call.format);
    outcome.json = {{"file", path}, {"format", call.format}};
    if (outcome.change) outcome.json["change"] = text_or_null(*outcome.change);
    outcome.document.reset();
    outcome.notes.insert(outcome.notes.begin(), context.say("league.written", path));
  } else if (outcome.file && !call.is_drawn() && !call.format.empty()) {
    outcome.file(write_out);
    return yes;
  }
  print_outcome(context, outcome);
  return yes;
}

}  // namespace scorebook::cli
