// What a player may be called.
#pragma once

#include <string>
#include <string_view>

namespace scorebook {

inline constexpr std::size_t max_players = 12;

/// The name tidied. Throws if it is empty, too long or not plain text.
std::string checked_name(std::string_view name);

/// Throws if `name` is `other` in another spelling. Unnamed players never clash.
void check_distinct(std::string_view name, std::string_view other);

}  // namespace scorebook
