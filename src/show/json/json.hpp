// JSON as every front end writes it.
#pragma once

#include <cmath>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "show/words/messages.hpp"

namespace scorebook {

/// An object's members, in the order given. The library's own map copies them each time that it
/// grows, with all that they hold. This moves them.
template <class Key, class Value, class... Rest>
struct Members : nlohmann::ordered_map<Key, Value, Rest...> {
  using Base = nlohmann::ordered_map<Key, Value, Rest...>;
  using Base::Base;

  auto emplace(const auto& key, Value&& value) {
    if (this->size() == this->capacity() && this->find(key) == this->end()) {
      Base larger;
      larger.reserve(4 + (2 * this->size()));
      for (auto& [name, member] : *this) larger.emplace_back(name, std::move(member));
      this->swap(larger);
    }
    return Base::emplace(key, std::move(value));
  }
  Value& operator[](const auto& key) { return emplace(key, Value()).first->second; }
};

using Json = nlohmann::basic_json<Members>;

/// Adds the members of `more`, in the place of any that have their names.
void extend(Json& object, Json more);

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
