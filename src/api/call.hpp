// What the handlers of the routes share.
#pragma once

#include "api/api.hpp"
#include "base/byte_source.hpp"
#include "requests/leagues.hpp"
#include "show/documents/document.hpp"
#include "show/json/json.hpp"

namespace scorebook::api {

/// A request, with what its handler needs.
struct Call {
  const Request& request;
  std::string id;  ///< What stood for `{id}` in the path.
  Parameters query;
  Messages say;
  club::Club& club;

  /// Throws `usage` unless it is an object.
  [[nodiscard]] Json body() const;
  /// The object's strings, numbers and booleans. Each item of a list is one value of its name.
  [[nodiscard]] Parameters parameters_of(const Json& object, std::string prefix = {}) const;
  /// The same for the body, less the `list` that `items` reads.
  [[nodiscard]] Parameters given(const char* list = "") const;
  /// The same for each object in one of the body's lists.
  [[nodiscard]] std::vector<Parameters> items(const char* list) const;
  /// The body as a file, which the query's `file` names.
  [[nodiscard]] ByteSource upload() const;
  /// The answer to a change: `document` with its ID, its summary and any `notes` on it.
  [[nodiscard]] Response changed(const std::string& change, Json document = Json::object(),
                                 std::span<const std::string> notes = {}) const;
  /// A subscription to a view, in its language.
  [[nodiscard]] Response stream(const std::string& topic,
                                const std::function<Json(club::Club&)>& view) const;
};

/// Each throws `usage` for a value of another type, or a missing one with no default.
std::string text_in(const Json& object, const char* key, const char* otherwise = nullptr);
std::optional<int> number_in(const Json& object, const char* key, int least, int most);

/// These of the body's keys, as parameters.
Parameters fields_in(const Call& call, std::initializer_list<const char*> texts,
                     std::initializer_list<const char*> numbers);
/// `date_order` is the option `date-order`.
std::string option_named(std::string name);

Response json_response(const Json& document, int status = 200);

/// An empty file to download, by its extension.
Response attachment(const std::string& format);
/// As JSON, or as the file that `format` asks for.
Response document_response(const Call& call, const Document& document);

/// The document of the query's `kind`, as JSON or as a file.
Response document_response(const Call& call,
                           const std::map<std::string_view, std::function<Document()>>& kinds);

/// A page sends `question` to be asked about what looks like a slip, and then `confirm`.
club::Consent consent_in(const Parameters& given);

using Change = Response (*)(const Call&, const std::string& subject, const Parameters&);
/// The route of a change to the league or the event that the body names, as the path's second part
/// says. `list` is the body's list of objects.
Route change(std::string_view path, Change handle, const char* list = "");

std::vector<Route> match_routes();
std::vector<Route> money_routes();
std::vector<Route> event_routes();
std::vector<Route> club_routes();
std::vector<Route> night_routes();
std::vector<Route> league_routes();
std::vector<Route> file_routes();
std::vector<Route> question_routes();

}  // namespace scorebook::api
