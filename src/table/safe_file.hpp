#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace scorebook {

using Write = std::function<void(std::string_view)>;

/// Afterwards the file holds all that `fill` wrote or, if this throws, what it held before.
void replace_file(const std::string& path, const std::function<void(const Write&)>& fill);

}  // namespace scorebook
