#include "server/app.hpp"

#include <algorithm>
#include <ranges>

#include <uriparser/Uri.h>

#include "api/routes.hpp"
#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "show/text/qr.hpp"

namespace scorebook {

// Defined by scorebook_embed.
std::span<const EmbeddedFile> page_files();

namespace server {
namespace {

std::string_view path_of(const Request& request) {
  return std::string_view(request.target).substr(0, request.target.find('?'));
}

/// It takes the brackets and UTF-8 that clients send unescaped, but no stray `%`.
std::vector<std::pair<std::string, std::string>> query_of(const Request& request) {
  const std::string query =
      request.target.substr(std::min(path_of(request).size() + 1, request.target.size()));
  for (auto at = query.find('%'); at != std::string::npos; at = query.find('%', at + 1)) {
    const std::string digits = query.substr(at + 1, 2);
    if (digits.size() < 2 || digits == "00" ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
      fail("usage.query");
  }
  UriQueryListA* list = nullptr;
  if (uriDissectQueryMallocA(&list, nullptr, query.data(), query.data() + query.size()) !=
      URI_SUCCESS)
    fail("usage.query");
  const std::unique_ptr<UriQueryListA, void (*)(UriQueryListA*)> owner(list, uriFreeQueryListA);
  std::vector<std::pair<std::string, std::string>> pairs;
  for (; list != nullptr; list = list->next)
    pairs.emplace_back(list->key, list->value == nullptr ? "" : list->value);
  return pairs;
}

Response refusal(const Request& request, const Error& error) {
  Response response = api::refusal(error, language_of(request.languages));
  if (response.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

/// `methods` are those that the path does take.
Response no_route(const Request& request, const std::vector<std::string_view>& methods) {
  if (methods.empty())
    return refusal(request, fault("not_found.route", request.method, path_of(request)));
  const std::string allowed = join(methods, ", ");
  Response response =
      refusal(request, fault("wrong_method.route", request.method, path_of(request), allowed));
  response.headers.emplace_back("Allow", allowed);
  return response;
}

/// Takes as long wherever the two differ.
bool is_key(std::string_view given, std::string_view key) {
  unsigned difference = given.size() == key.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(given.size(), key.size()); ++i)
    difference |= static_cast<unsigned char>(given[i] ^ key[i]);
  return difference == 0;
}

/// A page opened on this machine shares the address that the network knows it by.
Response share(const acts::Call& call, const Settings& settings) {
  const auto is_local = [](std::string_view url) {
    return contains(url, "//127.") || contains(url, "//localhost") || contains(url, "//[::1]");
  };
  const std::string seen = call.value("origin").value_or(settings.url);
  const std::string page = call.text("page");
  const std::string link = fmt::format("{}/#/{}{}key={}", is_local(seen) ? settings.url : seen,
                                       page, contains(page, "?") ? '&' : '?', settings.watch_key);
  return api::json_response({{"link", link}, {"local", is_local(link)}, {"qr", qr_code(link)}});
}

/// The pages hold nothing from the book, so they need no key.
std::optional<Response> page(std::string_view path, const Settings& settings) {
  if (const auto part = settings.module.find(path); part != settings.module.end())
    return Response{200, path.ends_with(".js") ? "text/javascript" : "application/wasm",
                    part->second};
  if (path == "/messages-en.json" || path == "/messages-ko.json")
    return Response{200, "application/json",
                    api::page_messages(language_of(path.substr(path.find('-') + 1)))};
  const std::string_view name =
      path == "/" ? "index.html" : path.substr(std::min<std::size_t>(1, path.size()));
  const auto file = std::ranges::find(page_files(), name, &EmbeddedFile::name);
  if (file == page_files().end()) return std::nullopt;
  const std::string_view extension = name.substr(name.rfind('.') + 1);
  const std::string type = extension == "js" ? "text/javascript" : "text/" + std::string(extension);
  return Response{200, (extension == "svg" ? "image/svg+xml" : type) + "; charset=utf-8",
                  std::string(file->content)};
}

}  // namespace

using api::Access;
using api::Route;

std::vector<Route> routes_under(const Settings& settings) {
  std::vector<Route> routes = api::all_routes();
  routes.push_back({"GET",
                    "/api/share",
                    Access::scorer,
                    api::Work::reads,
                    {acts::text("page").unlisted(), acts::text("origin").unlisted()},
                    [link = Settings{settings.url, "", settings.watch_key}](
                        const acts::Call& call, const api::Request&) { return share(call, link); },
                    "A link that lets others watch a page, with its QR code.",
                    true});
  return routes;
}

std::map<std::string_view, const Route*> App::routes_at(std::string_view path) const {
  std::map<std::string_view, const Route*> found;
  for (const Route& route : routes_) {
    if (!route.fit(path)) continue;
    found[route.method] = &route;
    if (route.method == "GET") found["HEAD"] = &route;
  }
  return found;
}

std::optional<Access> App::role_of(const Request& request) const {
  const auto words = split(request.authorization, " ");
  if (words.size() != 2 || fold(words[0]) != "bearer") return std::nullopt;
  if (is_key(words[1], settings_.scorer_key)) return Access::scorer;
  return is_key(words[1], settings_.watch_key) ? std::optional(Access::watcher) : std::nullopt;
}

Admission App::admit(const Request& header) const {
  const std::string_view path = path_of(header);
  if (!path.starts_with("/api/")) {
    const auto found = page(path, settings_);
    if (found && (header.method == "GET" || header.method == "HEAD")) return {found};
    return {found ? no_route(header, {"GET", "HEAD"}) : no_route(header, {})};
  }
  const auto role = role_of(header);
  if (!role) return {refusal(header, fault("unauthorized.key"))};
  if (!header.origin.empty() && !header.origin.ends_with("://" + header.host))
    return {refusal(header, fault("forbidden.origin"))};
  const auto routes = routes_at(path);
  const Route* route = routes.contains(header.method) ? routes.at(header.method) : nullptr;
  if (*role < (route == nullptr ? Access::scorer : route->needs))
    return {refusal(header, fault("forbidden.watcher"))};
  if (route == nullptr) {
    const auto methods = std::views::keys(routes);
    return {no_route(header, {methods.begin(), methods.end()})};
  }
  return {.queue = route->work,
          .body_limit = route->body_limit(),
          .too_large = refusal(header, route->too_large())};
}

club::Club& App::this_threads_club() {
  const std::lock_guard lock(clubs_mutex_);
  const auto [found, is_new] = clubs_.try_emplace(std::this_thread::get_id(), club_.book.path(),
                                                  club_.now, club_.book.identity());
  if (is_new) found->second.book.go_live();
  return found->second;
}

Response App::handle(const Request& request, const std::weak_ptr<EventSink>& sink) {
  const Language language = language_of(request.languages);
  return api::or_refusal(language, [&] {
    const std::string_view path = path_of(request);
    const Route& route = *routes_at(path).at(request.method);
    const api::Request asked{path,
                             query_of(request),
                             request.body,
                             language,
                             *role_of(request),
                             request.idempotency_key,
                             [this] { return stopping_.load(); }};
    club::Club& club = this_threads_club();
    if (route.work != api::Work::reads || route.path.ends_with("/events")) {
      const Response response = answer(route, club, asked);
      if (response.stream) feed_.subscribe(club, *response.stream, sink);
      // Before the answer, so that a stream gets every ball however quickly the next one comes.
      if (const std::string id = *route.fit(path); route.work == api::Work::writes && !id.empty())
        feed_.refresh(club, "match " + id);
      return response;
    }
    const Response response =
        answers_.to(fmt::format("{} {} {}", asked.role == Access::scorer,
                                language == Language::korean, request.target),
                    feed_.stamp(), [&] { return answer(route, club, asked); });
    const bool is_unchanged =
        response.status == 200 && response.headers.back().second == request.if_none_match;
    return is_unchanged ? Response{.status = 304, .headers = {response.headers.back()}} : response;
  });
}

}  // namespace server
}  // namespace scorebook
