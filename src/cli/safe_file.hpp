#pragma once

#include <string>
#include <string_view>

namespace scorebook::cli {

/// Afterwards the file holds all of `content` or, if this throws, what it held before.
void replace_file(const std::string& path, std::string_view content);

}  // namespace scorebook::cli
