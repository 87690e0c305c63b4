#include "web/app.hpp"

#include <algorithm>
#include <ranges>

#include <boost/url/url.hpp>
#include "base/failure.hpp"
#include "base/unicode.hpp"

namespace scorebook {

// Defined by scorebook_embed.
std::span<const EmbeddedFile> page_files();

namespace web {
namespace {

std::string_view path_of(const Request& request) {
  return std::string_view(request.target).substr(0, request.target.find('?'));
}

Messages messages_for(const Request& request) {
  return Messages(language_of(request.languages), Surface::page);
}

Parameters query_of(const Request& request) {
  const std::size_t start = std::min(path_of(request).size() + 1, request.target.size());
  const auto query =
      boost::urls::make_pct_string_view(std::string_view(request.target).substr(start));
  if (!query) fail("usage.query");
  // Unlike parsing, this takes the brackets and UTF-8 that clients send unescaped.
  boost::urls::url url;
  url.set_encoded_query(*query);
  Parameters given{.from_url = true};
  for (const boost::urls::param_pct_view& parameter : url.encoded_params()) {
    const boost::urls::encoding_opts form(true);
    std::string name = parameter.key.decode(form);
    std::ranges::replace(name, '_', '-');
    given.options.emplace(name, parameter.value.decode(form));
  }
  return given;
}

/// What stands for `{id}`, if the path fits the pattern.
std::optional<std::string> fit(std::string_view pattern, std::string_view path) {
  std::string id;
  const auto same = [&](std::string_view expected, std::string_view given) {
    if (expected == "{id}") id = fold(given);
    return expected == "{id}" || expected == given;
  };
  return std::ranges::equal(split(pattern, "/"), split(path, "/"), same) ? std::optional(id)
                                                                         : std::nullopt;
}

/// The routes at the request's path, by their methods. Whatever answers GET answers HEAD.
std::map<std::string_view, const Route*> routes_at(const Request& request) {
  static const std::vector<Route> routes = all_routes();
  std::map<std::string_view, const Route*> found;
  for (const Route& route : routes) {
    if (!fit(route.path, path_of(request))) continue;
    found[route.method] = &route;
    if (route.method == "GET") found["HEAD"] = &route;
  }
  return found;
}

Response refusal(const Request& request, const Error& error) {
  Response response =
      json_response(error_json(error, messages_for(request)), kind_of(error).http_status);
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

Response or_refusal(const Request& request, const std::function<Response()>& work) {
  try {
    return work();
  } catch (const Failure& failure) {
    return json_response(failure_json(failure, messages_for(request)),
                         kind_of(failure.error()).http_status);
  } catch (const std::exception& unexpected) {
    return refusal(request, fault("internal.unexpected", unexpected.what()));
  }
}

/// A repeat of a request with an `Idempotency-Key` does nothing, and is answered with the first
/// answer less its lists and objects. A refusal is not kept, since it changed nothing.
Response answer_once(const Route& route, const Call& call) {
  constexpr std::size_t longest_key = 100;
  const std::string& key = call.request.idempotency_key;
  if (key.empty()) return route.handle(call);
  if (key.size() > longest_key) fail("too_large.request_key", longest_key);
  struct Refused : std::exception {};
  Response response;
  try {
    const auto earlier = call.club.once(fmt::format("{} {}", route.path, key), [&] {
      response = route.handle(call);
      if (response.status >= 400) throw Refused();
      Json receipt{{"repeated", true}};
      for (const Json answer = Json::parse(response.body);
           const auto& [name, value] : answer.items()) {
        if (value.is_primitive()) receipt[name] = value;
      }
      return dump(receipt);
    });
    return earlier ? Response{200, "application/json", *earlier} : response;
  } catch (const Refused&) {
    return response;
  }
}

/// Takes as long wherever the two differ.
bool is_key(std::string_view given, std::string_view key) {
  unsigned difference = given.size() == key.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(given.size(), key.size()); ++i)
    difference |= static_cast<unsigned char>(given[i] ^ key[i]);
  return difference == 0;
}

Response page_messages(Language language) {
  Json patterns;
  for (const auto& [key, pattern] : catalogue(language).patterns()) {
    if (key.starts_with("web.")) patterns[std::string(key)] = pattern;
  }
  return json_response(patterns);
}

/// The pages hold nothing from the book, so they need no key.
std::optional<Response> page(std::string_view path) {
  if (path == "/messages-en.json") return page_messages(Language::english);
  if (path == "/messages-ko.json") return page_messages(Language::korean);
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

std::vector<Route> all_routes() {
  std::vector<Route> routes;
  for (const auto group : {match_routes(), night_routes(), league_routes(), club_routes(),
                           file_routes(), question_routes()})
    routes.insert(routes.end(), group.begin(), group.end());
  return routes;
}

std::optional<Role> App::role_of(const Request& request) const {
  const auto words = split(request.authorization, " ");
  if (words.size() != 2 || fold(words[0]) != "bearer") return std::nullopt;
  if (is_key(words[1], settings_.scorer_key)) return Role::scorer;
  return is_key(words[1], settings_.watch_key) ? std::optional(Role::watcher) : std::nullopt;
}

Admission App::admit(const Request& header) const {
  const std::string_view path = path_of(header);
  if (!path.starts_with("/api/")) {
    const auto found = page(path);
    if (found && (header.method == "GET" || header.method == "HEAD")) return {found};
    return {found ? no_route(header, {"GET", "HEAD"}) : no_route(header, {})};
  }
  const auto role = role_of(header);
  if (!role) return {refusal(header, fault("unauthorized.key"))};
  if (!header.origin.empty() && !header.origin.ends_with("://" + header.host))
    return {refusal(header, fault("forbidden.origin"))};
  const auto routes = routes_at(header);
  const Route* route = routes.contains(header.method) ? routes.at(header.method) : nullptr;
  if (*role < (route == nullptr ? Role::scorer : route->needs))
    return {refusal(header, fault("forbidden.watcher"))};
  if (route == nullptr) {
    const auto methods = std::views::keys(routes);
    return {no_route(header, {methods.begin(), methods.end()})};
  }
  const bool uploads = route->queue == Queue::files && route->method == "POST";
  return {.queue = route->queue,
          .body_limit = uploads ? route->most_mebibytes << 20U : max_json_request,
          .too_large = refusal(header, fault(uploads ? "too_large.upload" : "too_large.request",
                                             route->most_mebibytes))};
}

club::Club& App::this_threads_club() {
  const std::lock_guard lock(clubs_mutex_);
  const auto [found, is_new] =
      clubs_.try_emplace(std::this_thread::get_id(), settings_.book_path, settings_.clock);
  if (is_new) found->second.book.go_live();
  return found->second;
}

Response App::handle(const Request& request, const std::weak_ptr<EventSink>& sink) {
  return or_refusal(request, [&] {
    const Route& route = *routes_at(request).at(request.method);
    const Call call{request,
                    sink,
                    *fit(route.path, path_of(request)),
                    query_of(request),
                    *role_of(request),
                    messages_for(request),
                    this_threads_club(),
                    feed_,
                    settings_,
                    stopping_};
    if (route.queue == Queue::writes) {
      Response response = answer_once(route, call);
      // Before the answer, so that a stream gets every ball however quickly the next one comes.
      if (!call.id.empty()) feed_.refresh(call.club, "match " + call.id);
      return response;
    }
    if (route.queue == Queue::files || route.path.ends_with("/events")) return route.handle(call);
    const Response response = answers_.to(
        fmt::format("{} {} {}", call.role == Role::scorer, call.say.language() == Language::korean,
                    request.target),
        feed_.stamp(), [&] { return or_refusal(request, [&] { return route.handle(call); }); });
    const bool is_unchanged =
        response.status == 200 && response.headers.back().second == request.if_none_match;
    return is_unchanged ? Response{.status = 304, .headers = {response.headers.back()}} : response;
  });
}

}  // namespace web
}  // namespace scorebook
