#include "api/api.hpp"

#include <algorithm>

#include "api/routes.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook::api {
namespace {

std::string digest_of(const Request& request) {
  std::string asked(request.path);
  for (const auto& [name, value] : request.query) asked += fmt::format("\n{}={}", name, value);
  const std::hash<std::string_view> hash;
  return fmt::format("{:x} {:x}", hash(asked), hash(request.body));
}

/// A repeat does nothing, and is answered with the first answer less its lists and objects. A
/// refusal is not kept, since it changed nothing.
Response answer_once(const Route& route, Call& call, const Request& request) {
  constexpr std::size_t longest_key = 100;
  if (request.retry_key.size() > longest_key) fail("too_large.request_key", longest_key);
  struct Refused : std::exception {};
  Response response;
  try {
    const auto earlier = call.club.once(request.retry_key, digest_of(request), [&] {
      response = route.handle(call, request);
      if (response.status >= 400) throw Refused();
      Json receipt{{"repeated", true}};
      if (response.outline.is_object()) extend(receipt, response.outline);
      return dump(receipt);
    });
    return earlier ? Response{200, "application/json", *earlier} : response;
  } catch (const Refused&) {
    return response;
  }
}

Json body_of(const Request& request) {
  constexpr int deepest = 8;
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > deepest) fail("usage.json");
    return true;
  };
  return request.body.empty() ? Json::object() : Json::parse(request.body, shallow, false);
}

std::size_t most_mebibytes(const Route& route) {
  return is_among(route.path, "/api/restore /api/merge") ? 256 : 8;
}

}  // namespace

std::optional<std::string> Route::fit(std::string_view given) const {
  std::string id;
  const auto same = [&](std::string_view expected, std::string_view part) {
    if (expected == "{id}") id = fold(part);
    return expected == "{id}" || expected == part;
  };
  return std::ranges::equal(split(path, "/"), split(given, "/"), same) ? std::optional(id)
                                                                       : std::nullopt;
}

std::size_t Route::body_limit() const {
  return work == Work::files && method == "POST" ? most_mebibytes(*this) << 20U
                                                 : std::size_t{64} << 10U;
}

Error Route::too_large() const {
  return fault(work == Work::files && method == "POST" ? "too_large.upload" : "too_large.request",
               most_mebibytes(*this));
}

bool Route::takes_upload(const acts::Given& query) const {
  const auto file = std::ranges::find(fields, "file", &acts::Field::name);
  return file != fields.end() && (file->is_needed || query.has("file"));
}

std::vector<Route> all_routes() {
  std::vector<Route> routes = match_routes();
  routes.push_back(import_route());
  std::ranges::move(act_routes(), std::back_inserter(routes));
  return routes;
}

Response answer(const Route& route, club::Club& club, const Request& request) {
  return or_refusal(request.language, [&] {
    Call call{{route.fields, Surface::page, club.today()},
              club,
              Messages(request.language, Surface::page)};
    call.role = request.role;
    if (contains(route.path, "{id}")) call.take({{"id", *route.fit(request.path)}});
    for (const auto& [key, value] : request.query) call.take_query(key, value);
    const bool writes = route.method == "POST";
    std::optional<ByteSource> file;
    if (route.takes_upload(call)) {
      if (!call.has("file")) call.texts.emplace("file", "upload");
      call.file = &file.emplace(call.text("file"), std::string(request.body));
    } else if (writes) {
      call.take(body_of(request));
      if (call.has("text")) call.file = &file.emplace(call.say("web.pasted"), call.text("text"));
    }
    call.check();
    using enum club::Consent;
    club.consent = call.flag("question") ? can_ask : cannot_ask;
    if (call.flag("yes")) club.consent = given;
    club.book.may_write = writes;
    return writes && !request.retry_key.empty() ? answer_once(route, call, request)
                                                : route.handle(call, request);
  });
}

Response json_response(const Json& document, int status) {
  Response response{status, "application/json", dump(document)};
  for (const auto& [name, value] : document.items()) {
    if (document.is_object() && value.is_primitive()) response.outline[name] = value;
  }
  return response;
}

acts::Fields consent_fields() { return {acts::flag("yes"), acts::flag("question")}; }

Response or_refusal(Language language, const std::function<Response()>& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    return json_response(failure_json(failure, Messages(language, Surface::page)),
                         kind_of(failure.error()).http_status);
  } catch (const std::exception& unexpected) {
    return refusal(fault("internal.unexpected", unexpected.what()), language);
  }
}

Response refusal(const Error& error, Language language) {
  return json_response(error_json(error, Messages(language, Surface::page)),
                       kind_of(error).http_status);
}

std::string page_messages(Language language) {
  Json patterns;
  for (const auto& [key, pattern] : catalogue(language).patterns()) {
    if (key.starts_with("web.")) patterns[std::string(key)] = pattern;
  }
  return dump(patterns);
}

}  // namespace scorebook::api
