// A fixture that calls the routes in the test's own process, on the book that its commands use.
#pragma once

#include <string>

#include "api/api.hpp"
#include "support/club.hpp"
#include "support/commands.hpp"

namespace scorebook::test {

class Routes : public Commands {
 protected:
  /// `target` follows `/api/`, and its query is not escaped. The answer gains its `status`.
  Json call(std::string_view method, const std::string& target, const std::string& body,
            std::string_view retry_key) {
    return call_on(club, method, target, body, retry_key);
  }

  Json call_on(club::Club& other, std::string_view method, const std::string& target,
               const std::string& body, std::string_view retry_key = "") const {
    static const std::vector<api::Route> routes = api::all_routes();
    const std::size_t mark = std::min(target.find('?'), target.size());
    const std::string path = "/api/" + target.substr(0, mark);
    api::Request request{.path = path, .body = body, .role = role, .retry_key = retry_key};
    for (const std::string query = target.substr(std::min(mark + 1, target.size()));
         const std::string_view pair : split(query, "&"))
      request.query.emplace_back(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
    for (const api::Route& route : routes) {
      if (route.method != method || !route.fit(path)) continue;
      const api::Response response = answer(route, other, request);
      Json document = response.type == "application/json" ? Json::parse(response.body)
                                                          : Json{{"file", response.body}};
      document["status"] = response.status;
      return document;
    }
    throw std::invalid_argument(path);
  }

  Json get(const std::string& target) { return call("GET", target, "", ""); }

  Json post(const std::string& target, const std::string& body, std::string_view retry_key = "") {
    return call("POST", target, body, retry_key);
  }

  club::Club club = club_in(folder);
  api::Access role = api::Access::scorer;
};

}  // namespace scorebook::test
