// Reading a request's JSON strictly, and the shapes of answer that routes share.
#include <algorithm>

#include "api/call.hpp"
#include "base/values.hpp"
#include "club/safekeeping.hpp"
#include "show/words/history.hpp"

namespace scorebook::api {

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

std::string option_named(std::string name) {
  std::ranges::replace(name, '_', '-');
  return name;
}

Parameters Call::given(const char* list) const {
  Json fields = body();
  fields.erase(list);
  return parameters_of(fields);
}

std::vector<Parameters> Call::items(const char* list) const {
  std::vector<Parameters> all;
  for (const Json& item : body().value(list, Json::array()))
    all.push_back(parameters_of(item, fmt::format("{}.{}.", list, all.size())));
  return all;
}

Parameters Call::parameters_of(const Json& object, std::string prefix) const {
  if (!object.is_object()) fail("usage.json");
  Parameters parameters{.from_url = true, .today = query.today, .prefix = std::move(prefix)};
  for (const auto& [key, values] : object.items()) {
    // A value that is no list is its own one item, and null has none.
    for (const Json& value : values) {
      if (!value.is_primitive() || values.is_object()) fail("usage.json_text", key);
      const std::string text = value.is_string() ? value.get<std::string>() : dump(value);
      if (!text.empty()) parameters.options.emplace(option_named(key), text);
    }
  }
  return parameters;
}

ByteSource Call::upload() const {
  return {query.value("file").value_or("upload"), std::string(request.body)};
}

Response Call::changed(const std::string& change, Json document,
                       std::span<const std::string> notes) const {
  document["change"] = text_or_null(change);
  document["summary"] = change.empty() ? say("league.unchanged")
                                       : summary_of(club::change_with_id(club, change), say);
  document["notes"] = join(notes, "\n");
  return json_response(document);
}

Response Call::stream(const std::string& topic,
                      const std::function<Json(club::Club&)>& view) const {
  const std::string language = say.language() == Language::korean ? " ko" : " en";
  return {.type = "text/event-stream",
          .stream = Stream{topic + language, [view](club::Club& own) { return dump(view(own)); }}};
}

std::string text_in(const Json& object, const char* key, const char* otherwise) {
  const bool given = object.contains(key) && !object[key].is_null();
  if (!given && otherwise != nullptr && object.is_object()) return otherwise;
  if (!given || !object[key].is_string()) fail("usage.json_text", key);
  return object[key];
}

std::optional<int> number_in(const Json& object, const char* key, int least, int most) {
  if (!object.contains(key) || object[key].is_null()) return std::nullopt;
  return at_field(key, [&] { return whole_number(dump(object[key]), key, least, most); });
}

Parameters fields_in(const Call& call, std::initializer_list<const char*> texts,
                     std::initializer_list<const char*> numbers) {
  const Json object = call.body();
  Parameters given{.from_url = true, .today = call.query.today};
  for (const char* key : texts) given.options.emplace(key, text_in(object, key, ""));
  for (const char* key : numbers) {
    if (object.contains(key) && !object[key].is_null())
      given.options.emplace(key, dump(object[key]));
  }
  return given;
}

Response attachment(const std::string& format) {
  static const std::map<std::string, std::string> types{
      {"csv", "text/csv; charset=utf-8"},
      {"html", "text/html; charset=utf-8"},
      {"json", "application/json"},
      {"xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}};
  return {200,
          types.at(format),
          "",
          {{"Content-Disposition", "attachment; filename=scorebook." + format}}};
}

Response document_response(const Call& call, const Document& document) {
  const auto chosen =
      call.query.choice("format", std::array<std::string_view, 3>{"xlsx", "html", "csv"});
  if (!chosen) return json_response(document_json(document));
  Response response = attachment(call.query.text("format"));
  if (chosen == 0U) response.body = workbook_of(document, call.say);
  if (chosen == 1U) response.body = page_of(document, call.say);
  if (chosen == 2U && !document.tables.empty()) response.body = csv_of(document.tables.front());
  return response;
}

Response document_response(const Call& call,
                           const std::map<std::string_view, std::function<Document()>>& kinds) {
  std::vector<std::string_view> names;
  names.reserve(kinds.size());
  for (const auto& [name, make] : kinds) names.push_back(name);
  return document_response(call, kinds.at(names[one_of(call.query.text("kind"), "kind", names)])());
}

club::Consent consent_in(const Parameters& given) {
  if (given.flag("confirm") || given.flag("yes")) return club::Consent::given;
  return given.flag("question") ? club::Consent::can_ask : club::Consent::cannot_ask;
}

Route change(std::string_view path, Change handle, const char* list) {
  return {"POST", path, Access::scorer, Work::writes, [=](const Call& call) {
            const Parameters given = call.given(list);
            call.club.consent = consent_in(given);
            return handle(call, given.text(split(path, "/").at(1)), given);
          }};
}

Response json_response(const Json& document, int status) {
  return {status, "application/json", dump(document)};
}

}  // namespace scorebook::api
