// Korean particles, whose form follows the sound before them.
#pragma once

#include <string>
#include <string_view>

namespace scorebook {

/// If the words begin with a pair such as `은(는)`, and the text ends in Hangul or a digit, one
/// form is chosen. After a letter both stay, since its sound is not known.
void append_korean(std::string& text, std::string_view words);

}  // namespace scorebook
