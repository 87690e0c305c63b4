// Reading a request's parameters and JSON, strictly.
#include "core/strings.hpp"
#include "text/failure.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

int number_between(int least, int most, std::string_view name, std::string_view text) {
  const auto value = to_integer(text);
  if (!value || *value < least || *value > most) fail("usage.number", name, text, least, most);
  return *value;
}

}  // namespace

std::string Call::parameter(std::string_view name, std::string_view otherwise) const {
  const auto found = query.find(name);
  return found == query.end() || found->second.empty() ? std::string(otherwise) : found->second;
}

int Call::number(std::string_view name, int least, int most, int otherwise) const {
  return number_between(least, most, name, parameter(name, std::to_string(otherwise)));
}

Json Call::body() const {
  constexpr int deepest = 8;
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest) fail("usage.json");
    return true;
  };
  Json document = Json::parse(request.body, shallow, false);
  if (!document.is_object()) fail("usage.json");
  return document;
}

Response Call::stream(const std::string& topic,
                      const std::function<Json(book::Pages&)>& view) const {
  const std::string language = say.language() == Language::korean ? " ko" : " en";
  feed.subscribe(
      book, topic + language, [view](book::Pages& pages) { return dump(view(pages)); }, sink);
  return {.type = "text/event-stream", .headers = {{"X-Accel-Buffering", "no"}}, .streams = true};
}

std::string text_in(const Json& object, const char* key, const char* otherwise) {
  const bool given = object.contains(key) && !object[key].is_null();
  if (!given && otherwise != nullptr && object.is_object()) return otherwise;
  if (!given || !object[key].is_string()) fail("usage.json_text", key);
  return object[key];
}

std::optional<int> number_in(const Json& object, const char* key, int least, int most) {
  if (!object.contains(key) || object[key].is_null()) return std::nullopt;
  return number_between(least, most, key, dump(object[key]));
}

Response json_response(const Json& document, int status) {
  return {status, "application/json", dump(document)};
}

}  // namespace scorebook::web
