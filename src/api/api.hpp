// The routes of docs/openapi.json: a parsed request in, a response out. A host brings the
// transport.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "acts/act.hpp"
#include "show/words/messages.hpp"

namespace scorebook::api {

using acts::Access;

struct Request {
  std::string_view path;
  std::vector<std::pair<std::string, std::string>> query = {};  ///< Decoded.
  std::string_view body = {};
  Language language = Language::english;
  Access role = Access::scorer;
  /// A write that is repeated under this key is done only once.
  std::string_view retry_key = {};
  /// Long work gives up once this is true.
  std::function<bool()> is_stopping = [] { return false; };
};

/// A view that the host is to send whenever it changes. One `topic` is always one view.
struct Stream {
  std::string topic;
  std::function<std::string(club::Club&)> view;
};

struct Response {
  int status = 200;
  std::string type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers = {};
  std::optional<Stream> stream = std::nullopt;
  /// A JSON body's members, less its lists and objects.
  Json outline = {};
};

/// A host may keep these apart, so that slow work never holds up quick work.
enum class Work : std::uint8_t { reads, writes, files };

struct Route {
  using Handle = std::function<Response(acts::Call&, const Request&)>;

  std::string_view method;
  std::string path;
  Access needs;
  Work work;
  acts::Fields fields;  ///< Any other key is refused.
  Handle handle;
  std::string about;
  bool is_for_pages = false;  ///< It may change in any release.

  /// What stands for `{id}`, if the path is this route's.
  [[nodiscard]] std::optional<std::string> fit(std::string_view given) const;
  [[nodiscard]] std::size_t body_limit() const;
  /// Whether its body is a file, and not JSON.
  [[nodiscard]] bool takes_upload(const acts::Given& query) const;
  /// The error for a body over that.
  [[nodiscard]] Error too_large() const;
};

std::vector<Route> all_routes();

/// A failure, too, comes as a response.
Response answer(const Route& route, club::Club& club, const Request& request);
Response or_refusal(Language language, const std::function<Response()>& work);
Response refusal(const Error& error, Language language);

/// The state that a page should draw while entries wait for a server. The body has the last saved
/// `state`, with its view, and the `entries`. It is null if only the book could tell.
Response foresee(const Request& request);

/// The patterns that the pages word themselves with, as JSON.
std::string page_messages(Language language);

}  // namespace scorebook::api
