// Korean particles, whose form follows the sound before them.
#pragma once

#include <string>

namespace scorebook {

/// Settles each pair such as `은(는)` that follows Hangul or a digit. After a letter both stay,
/// since its sound is not known.
std::string with_particles(std::string text);

}  // namespace scorebook
