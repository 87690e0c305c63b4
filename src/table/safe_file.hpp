#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace scorebook {

/// Who may read a file that is written. `anyone` leaves that to the umask.
enum class Readers : std::uint8_t { anyone, owner };

using Write = std::function<void(std::string_view)>;

/// Afterwards the file holds all that `fill` wrote or, if this throws, what it held before.
void replace_file(const std::string& path, Readers readers,
                  const std::function<void(const Write&)>& fill);

}  // namespace scorebook
