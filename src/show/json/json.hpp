// JSON as every front end writes it.
#pragma once

#include <cmath>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "show/words/messages.hpp"

namespace scorebook {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

inline Json unless_zero(std::int64_t number) { return number == 0 ? Json() : Json(number); }

/// A whole number where it is one.
inline Json points_json(double points) {
  return points == std::floor(points) ? Json(static_cast<std::int64_t>(points)) : Json(points);
}

Json json_list(const auto& items, const auto& json_of) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(std::invoke(json_of, item));
  return list;
}

/// One line. Bytes that are not UTF-8 become U+FFFD.
std::string dump(const Json& document);

/// `{"error": {"code", "message"}}`, with the error's place.
Json error_json(const Error& error, const Messages& say);
/// The same, with the failure's file and, for a question, its candidates.
Json failure_json(const Failure& failure, const Messages& say);

}  // namespace scorebook
