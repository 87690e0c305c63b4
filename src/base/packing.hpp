// Text that travels through a chat: packed into a link, or followed by a check.
#pragma once

#include <string>
#include <string_view>

namespace scorebook {

/// A version, a full stop, and the text in zlib's format as URL-safe Base64.
std::string packed_for_link(std::string_view text);
/// Throws `bad_input` for one that is cut, edited, newer or over 64 KiB unpacked.
std::string unpacked_link(std::string_view packed);

/// Eight hexadecimal digits, which are the same on every machine.
std::string check_digits(std::string_view text);

}  // namespace scorebook
