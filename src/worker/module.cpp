// The host in a browser: one function, which pages/device/module.js calls.

#include <ctime>

#include "api/api.hpp"

namespace scorebook {
namespace {

api::Response respond(const Json& head, std::string_view body) {
  const std::string path = head.at("path");
  const std::string key = head.at("key");
  const api::Request request{.path = path,
                             .query = head.at("query"),
                             .body = body,
                             .language = language_of(head.at("language").get<std::string>()),
                             .retry_key = key};
  if (path == "/messages") return {200, "application/json", api::page_messages(request.language)};
  if (path == "/foresee") return api::foresee(request);
  static std::optional<club::Club> club;
  if (path == "/close") {
    club.reset();
    return {};
  }
  static const std::vector<api::Route> routes = api::all_routes();
  const std::string method = head.at("method");
  for (const api::Route& route : routes) {
    if (route.method != method || !route.fit(path)) continue;
    if (body.size() > route.body_limit()) return api::refusal(route.too_large(), request.language);
    // With a log, a ball needs one flush and not four.
    if (!club) club.emplace(head.at("book"), [] { return std::time(nullptr); }).book.go_live();
    if (!head.value("is_rehearsal", false)) return answer(route, *club, request);
    club->book.may_write = true;
    club->book.rehearse([&] { answer(route, *club, request); });
    return {};
  }
  return api::refusal(fault("not_found.route", method, path), request.language);
}

}  // namespace
}  // namespace scorebook

/// `head` is JSON, and so is the result, which gives the address and size of the response's body.
/// Both last until the next call.
extern "C" const char* scorebook_answer(const char* head, const char* body, std::size_t size) {
  using namespace scorebook;
  static api::Response response;
  static std::string result;
  response =
      api::or_refusal(Language::english, [&] { return respond(Json::parse(head), {body, size}); });
  result = dump({{"status", response.status},
                 {"type", response.type},
                 {"address", reinterpret_cast<std::uintptr_t>(response.body.data())},
                 {"size", response.body.size()}});
  return result.c_str();
}
