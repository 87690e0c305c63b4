// What a request was answered, so that a retry of it is not done twice.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "book/book.hpp"

namespace scorebook::book {

/// `request` is a digest of what was asked. Throws if the key was used to ask something else.
std::optional<std::string> receipt(Transaction& book, std::string_view key,
                                   std::string_view request);
/// The oldest give way once there are 20,000.
void keep_receipt(Transaction& book, std::string_view key, std::string_view request,
                  std::string_view answer);

}  // namespace scorebook::book
