#include "cli/output.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/unicode.hpp"
#include "cli/inputs.hpp"

namespace scorebook::cli {

std::string output_format(const Arguments& arguments, std::span<const std::string_view> formats,
                          std::string_view usual) {
  const std::string path = arguments.text("output");
  const std::string extension = fold(path.substr(path.rfind('.') + 1));
  return arguments.value("format").value_or(
      std::ranges::count(formats, extension) > 0 ? extension : std::string(usual));
}

int hand_out(const Context& context, const Document& document, const Json& json) {
  const Arguments& arguments = context.arguments;
  const std::string path = arguments.value("output").value_or("-");
  const std::vector<Option>& options = arguments.command->options;
  const auto formats = std::ranges::find(options, "format", &Option::name);
  const std::string format =
      formats == options.end() ? "text" : output_format(arguments, formats->choices, "text");
  if (path != "-" && format == "text" && !arguments.has("format") && !fold(path).ends_with(".txt"))
    fail("usage.format_of", path);
  // An earlier form may have scores in it that the book has not.
  if (std::error_code unknown;
      document.is_form && format == "xlsx" && std::filesystem::exists(path, unknown))
    fail("usage.form_exists", path);
  if (context.json && path == "-") {
    print_json(json);
    return yes;
  }
  const bool is_file = write_output(context, format, document.readers, [&](const Write& write) {
    if (format == "csv") {
      write(csv_of(document.tables.front()));
      return;
    }
    if (format == "xlsx" || format == "html") {
      write(format == "xlsx" ? workbook_of(document, context.say) : page_of(document, context.say));
      return;
    }
    write(join(format == "chat"
                   ? chat_text(document)
                   : draw_document(document, path == "-" ? context.style : Style{context.say}),
               "\n") +
          '\n');
  });
  if (is_file) report_written(context, format);
  return yes;
}

void report_written(const Context& context, std::string_view format) {
  const std::string path = context.arguments.text("output");
  context.json ? print_json({{"file", path}, {"format", format}})
               : context.tell(context.say("league.written", path));
}

bool write_output(const Context& context, std::string_view format, Readers readers,
                  const std::function<void(const Write&)>& fill) {
  const std::string path = context.arguments.value("output").value_or("-");
  if (path == "-") {
    if (format == "xlsx" && ::isatty(STDOUT_FILENO) == 1) fail("usage.binary_output");
    fill(write_out);
    return false;
  }
  if (std::error_code absent;
      std::filesystem::equivalent(path, book_path(context.arguments), absent))
    fail("usage.over_book", path);
  replace_file(path, readers, fill);
  return true;
}

}  // namespace scorebook::cli
