#include "web/app.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "table/words.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace scorebook {

// Defined by scorebook_embed.
std::span<const EmbeddedFile> page_files();

namespace web {
namespace {

std::string_view path_of(const Request& request) {
  return std::string_view(request.target).substr(0, request.target.find('?'));
}

Messages messages_for(const Request& request) { return Messages(language_of(request.languages)); }

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = text[i] == '+' ? ' ' : text[i];
    const std::string_view hex = text.substr(i + 1, 2);
    const char* end = std::to_address(hex.end());
    if (byte == '%' && hex.size() == 2 &&
        std::from_chars(std::to_address(hex.begin()), end, byte, 16).ptr == end)
      i += 2;
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

std::map<std::string, std::string, std::less<>> query_of(const Request& request) {
  std::map<std::string, std::string, std::less<>> query;
  for (const std::string_view pair :
       split(std::string_view(request.target).substr(path_of(request).size()), "?&")) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    query[percent_decoded(pair.substr(0, equals))] =
        percent_decoded(pair.substr(std::min(equals + 1, pair.size())));
  }
  return query;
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

const Route* route_for(const Request& request) {
  static const std::vector<Route> routes = all_routes();
  const auto found = std::ranges::find_if(routes, [&](const Route& route) {
    return route.method == request.method && fit(route.path, path_of(request));
  });
  return found == routes.end() ? nullptr : &*found;
}

int status_of(const Error& error) {
  const std::string_view code = error.code();
  if (code == "usage") return 400;
  if (code == "not_found") return 404;
  if (code == "conflict") return 409;
  if (is_among(code, "cannot_write bad_book internal")) return 500;
  return 422;
}

Response refusal(const Request& request, int status, const Error& error) {
  Response response = json_response(error_json(error, messages_for(request)), status);
  if (status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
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
  for (const auto group : {match_routes(), club_routes(), file_routes()})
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
    const bool reads = header.method == "GET" || header.method == "HEAD";
    const auto found = reads ? page(path) : std::nullopt;
    return {found ? *found : refusal(header, 404, fault("not_found.route", header.method, path))};
  }
  const auto role = role_of(header);
  if (!role) return {refusal(header, 401, fault("unauthorized.key"))};
  if (!header.origin.empty() && !header.origin.ends_with("://" + header.host)) {
    return {refusal(header, 403, fault("forbidden.origin"))};
  }
  const Route* route = route_for(header);
  if (*role < (route == nullptr ? Role::scorer : route->needs))
    return {refusal(header, 403, fault("forbidden.watcher"))};
  if (route == nullptr)
    return {refusal(header, 404, fault("not_found.route", header.method, path))};
  const bool uploads = route->queue == Queue::files && route->method == "POST";
  return {
      .queue = route->queue,
      .body_limit = uploads ? max_upload : max_json_request,
      .too_large = refusal(header, 413, fault(uploads ? "too_large.upload" : "too_large.request"))};
}

book::Book& App::this_threads_book() {
  const std::lock_guard lock(books_mutex_);
  return books_.try_emplace(std::this_thread::get_id(), settings_.book_path).first->second;
}

Response App::handle(const Request& request, const std::weak_ptr<EventSink>& sink) {
  try {
    const Route& route = *route_for(request);
    return route.handle({request, sink, *fit(route.path, path_of(request)), query_of(request),
                         *role_of(request), messages_for(request), this_threads_book(), feed_,
                         settings_, stopping_});
  } catch (const Failure& failure) {
    return refusal(request, status_of(failure.error()), failure.error());
  } catch (const std::exception& unexpected) {
    return refusal(request, 500, fault("internal.unexpected", unexpected.what()));
  }
}

}  // namespace web
}  // namespace scorebook
