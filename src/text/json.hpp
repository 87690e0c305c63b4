// JSON as every front end writes it.
#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "text/messages.hpp"

namespace scorebook {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// One line. Bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& document);

/// `{"error": {"code", "message"}}`, with the error's place.
Json error_json(const Error& error, const Messages& say);

}  // namespace scorebook
