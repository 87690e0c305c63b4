#include "api/api.hpp"

#include <algorithm>

#include "api/call.hpp"
#include "base/unicode.hpp"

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
Response answer_once(const Route& route, const Call& call) {
  constexpr std::size_t longest_key = 100;
  if (call.request.retry_key.size() > longest_key) fail("too_large.request_key", longest_key);
  struct Refused : std::exception {};
  Response response;
  try {
    const auto earlier = call.club.once(call.request.retry_key, digest_of(call.request), [&] {
      response = route.handle(call);
      if (response.status >= 400) throw Refused();
      Json receipt{{"repeated", true}};
      for (const Json first = Json::parse(response.body);
           const auto& [name, value] : first.items()) {
        if (value.is_primitive()) receipt[name] = value;
      }
      return dump(receipt);
    });
    return earlier ? Response{200, "application/json", *earlier} : response;
  } catch (const Refused&) {
    return response;
  }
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
  return work == Work::files && method == "POST" ? most_mebibytes << 20U : std::size_t{64} << 10U;
}

Error Route::too_large() const {
  return fault(work == Work::files && method == "POST" ? "too_large.upload" : "too_large.request",
               most_mebibytes);
}

std::vector<Route> all_routes() {
  std::vector<Route> routes;
  for (const auto group : {match_routes, night_routes, league_routes, money_routes, event_routes,
                           club_routes, file_routes, question_routes})
    std::ranges::move(group(), std::back_inserter(routes));
  return routes;
}

Response answer(const Route& route, club::Club& club, const Request& request) {
  return or_refusal(request.language, [&] {
    Call call{request,
              route.fit(request.path).value_or(""),
              {.from_url = true, .today = club.today()},
              Messages(request.language, Surface::page),
              club};
    for (const auto& [name, value] : request.query)
      call.query.options.emplace(option_named(name), value);
    club.consent = consent_in(call.query);
    return route.method == "POST" && !request.retry_key.empty() ? answer_once(route, call)
                                                                : route.handle(call);
  });
}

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
