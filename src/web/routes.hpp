// The API's routes, which docs/openapi.json describes.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/byte_source.hpp"
#include "club/club.hpp"
#include "show/document.hpp"
#include "show/json.hpp"
#include "web/feed.hpp"

namespace scorebook::web {

inline constexpr std::size_t max_json_request = std::size_t{64} * 1024;

enum class Role : std::uint8_t { watcher, scorer };

struct Settings {
  std::string book_path;
  club::Clock clock;
  std::string url;
  std::string scorer_key;
  std::string watch_key;
};

/// An admitted request, with what its handler needs.
struct Call {
  const Request& request;
  const std::weak_ptr<EventSink>& sink;
  std::string id;  ///< What stood for `{id}` in the path.
  Parameters query;
  Role role;
  Messages say;
  club::Club& club;
  Feed& feed;
  const Settings& settings;
  const std::atomic<bool>& stopping;

  /// Throws `usage` unless it is an object.
  [[nodiscard]] Json body() const;
  /// The body's strings, numbers and booleans. Each item of a list is one value of its name.
  [[nodiscard]] Parameters given() const;
  /// The body as a file, which the query's `file` names.
  [[nodiscard]] ByteSource upload() const;
  /// The answer to a change: `document` with its ID, its summary and any `notes` on it.
  [[nodiscard]] Response changed(const std::string& change, Json document = Json::object(),
                                 std::span<const std::string> notes = {}) const;
  /// Subscribes the request to a view, in its language.
  [[nodiscard]] Response stream(const std::string& topic,
                                const std::function<Json(club::Club&)>& view) const;
};

/// Each throws `usage` for a value of another type, or a missing one with no default.
std::string text_in(const Json& object, const char* key, const char* otherwise = nullptr);
std::optional<int> number_in(const Json& object, const char* key, int least, int most);

/// These of the object's keys, as parameters.
Parameters fields_in(const Json& object, std::initializer_list<const char*> texts,
                     std::initializer_list<const char*> numbers);

Response json_response(const Json& document, int status = 200);

/// An empty file to download, by its extension.
Response attachment(const std::string& format);
/// As JSON, or as the file that `format` asks for.
Response document_response(const Call& call, const Document& document);

struct Route {
  std::string_view method;
  std::string_view path;
  Role needs;
  Queue queue;
  Response (*handle)(const Call&);
  std::size_t most_mebibytes = 8;  ///< Of an upload.
};

std::span<const Route> match_routes();
std::span<const Route> club_routes();
std::span<const Route> night_routes();
std::span<const Route> league_routes();
std::span<const Route> file_routes();
std::span<const Route> question_routes();

}  // namespace scorebook::web
