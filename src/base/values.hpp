// Values that a person types, checked against their limits.
#pragma once

#include <span>
#include <string_view>

namespace scorebook {

/// Throws unless `text` is a whole number from `least` to `most`; `what` names it in the error.
int whole_number(std::string_view text, std::string_view what, int least, int most);
/// The place of `text` among the choices. Throws if it is none, naming it as `what`.
std::size_t one_of(std::string_view text, std::string_view what,
                   std::span<const std::string_view> choices);

}  // namespace scorebook
