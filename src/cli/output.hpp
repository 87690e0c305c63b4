// `--format` and `-o FILE`.
#pragma once

#include <span>

#include "cli/context.hpp"
#include "show/documents/document.hpp"
#include "table/safe_file.hpp"

namespace scorebook::cli {

/// `--format`, or else the one that the file's name ends in, or else `usual`.
std::string output_format(const Arguments& arguments, std::span<const std::string_view> formats,
                          std::string_view usual);

/// Prints the JSON or the document, or saves the document, as the options ask. Gives the exit code.
int hand_out(const Context& context, const Document& document, const Json& json);

/// Says that the file of `-o` was written.
void report_written(const Context& context, std::string_view format);
/// Gives `fill` standard output, or the file of `-o`. True for a file.
bool write_output(const Context& context, std::string_view format, Readers readers,
                  const std::function<void(const Write&)>& fill);

}  // namespace scorebook::cli
