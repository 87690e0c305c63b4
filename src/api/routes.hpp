// What the files that define routes share.
#pragma once

#include "acts/readers.hpp"
#include "api/api.hpp"

namespace scorebook::api {

using acts::Call;

Response json_response(const Json& document, int status = 200);
/// A page sends `question` to be asked about what looks like a slip, and then `yes`.
acts::Fields consent_fields();

/// Those that follow from the table of acts.
std::vector<Route> act_routes();
std::vector<Route> match_routes();
Route import_route();

}  // namespace scorebook::api
