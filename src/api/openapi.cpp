#include "api/openapi.hpp"

#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook::api {
namespace {

using acts::Field;

Json object_schema(const acts::Fields& fields);

Json schema_of(const Field& field) {
  Json schema{{"type", field.type == Field::Type::flag ? "boolean" : "string"}};
  if (field.type == Field::Type::number)
    schema = {{"type", "integer"}, {"minimum", field.least}, {"maximum", field.most}};
  if (field.type == Field::Type::date) schema["format"] = "date";
  if (!field.choices.empty()) schema["enum"] = field.choices;
  if (field.type == Field::Type::list) {
    schema = object_schema(field.items);
  } else if (!field.items.empty()) {
    schema = {{"anyOf", {schema, object_schema(field.items)}}};
  } else if (!field.word.empty()) {
    schema = {{"anyOf", {schema, {{"const", field.word}}}}};
  }
  if (field.repeats) schema = {{"type", "array"}, {"items", schema}};
  if (const Messages say; say.has("option." + field.help))
    schema["description"] = say("option." + field.help, join(field.choices, ", "));
  return schema;
}

Json object_schema(const acts::Fields& fields) {
  Json schema{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
  for (const Field& field : fields) {
    schema["properties"][underscored(field.name)] = schema_of(field);
    if (field.is_needed) schema["required"].push_back(underscored(field.name));
  }
  return schema;
}

Json operation_of(const Route& route, const Json& responses) {
  const std::string id = fold(route.method) + '_' + join(split(route.path.substr(5), "/{}"), "_");
  Json operation{{"operationId", id},
                 {"summary", route.about},
                 {"x-key", route.needs == Access::scorer ? "scorer" : "watch"}};
  if (route.is_for_pages) operation["x-pages-only"] = true;
  const bool is_upload = route.takes_upload({});
  acts::Fields in_body;
  for (const Field& field : route.fields) {
    const bool is_in_path = contains(route.path, '{' + field.name + '}');
    if (route.method == "POST" && !is_upload && !is_in_path && !is_among(field.name, "file view")) {
      in_body.push_back(field);
      continue;
    }
    operation["parameters"].push_back({{"name", underscored(field.name)},
                                       {"in", is_in_path ? "path" : "query"},
                                       {"required", field.is_needed && field.name != "file"},
                                       {"schema", schema_of(field)}});
  }
  if (route.method == "POST" && !is_upload)
    operation["requestBody"]["content"]["application/json"]["schema"] = object_schema(in_body);
  if (route.method == "POST" && route.work == Work::files)
    operation["requestBody"]["content"]["application/octet-stream"] = Json::object();
  const std::string usual = route.method == "POST" && !route.is_for_pages ? "Changed" : "Answer";
  const auto named = [](const std::string& name) {
    return Json{{"$ref", "#/components/responses/" + name}};
  };
  operation["responses"] = {{"2XX", named(responses.contains(id) ? id : usual)},
                            {"default", named("Refused")}};
  return operation;
}

}  // namespace

Json described(Json document, std::span<const Route> routes) {
  Json paths;
  for (const Route& route : routes)
    paths[route.path][fold(route.method)] =
        operation_of(route, document["components"]["responses"]);
  document["paths"] = std::move(paths);
  return document;
}

}  // namespace scorebook::api
