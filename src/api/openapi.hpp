// The routes' description, as docs/openapi.json has it.
#pragma once

#include "api/api.hpp"

namespace scorebook::api {

/// `document` with its `paths` written from the routes. Its components are written by hand: a
/// route answers as the response whose name is its `operationId`, if there is one.
Json described(Json document, std::span<const Route> routes);

}  // namespace scorebook::api
