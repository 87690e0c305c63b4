// Reading a request's JSON, strictly.
#include "web/routes.hpp"

namespace scorebook::web {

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
                      const std::function<Json(club::Club&)>& view) const {
  const std::string language = say.language() == Language::korean ? " ko" : " en";
  feed.subscribe(club, topic + language, [view](club::Club& own) { return dump(view(own)); }, sink);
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
  return whole_number(dump(object[key]), key, least, most);
}

Parameters fields_in(const Json& object, std::initializer_list<const char*> texts,
                     std::initializer_list<const char*> numbers) {
  Parameters given{.from_url = true};
  for (const char* key : texts) given.options.emplace(key, text_in(object, key, ""));
  for (const char* key : numbers) {
    if (object.contains(key) && !object[key].is_null())
      given.options.emplace(key, dump(object[key]));
  }
  return given;
}

Response json_response(const Json& document, int status) {
  return {status, "application/json", dump(document)};
}

}  // namespace scorebook::web
