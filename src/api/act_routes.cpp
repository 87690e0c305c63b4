// Each act as a GET, a POST or both.
#include "api/routes.hpp"
#include "base/words.hpp"

namespace scorebook::api {
namespace {

using acts::Act;

Response response_to(const Act& act, Call& call) {
  static const std::map<std::string_view, std::string> types{
      {"csv", "text/csv; charset=utf-8"},
      {"html", "text/html; charset=utf-8"},
      {"json", "application/json"},
      {"link", "text/plain; charset=utf-8"},
      {"xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}};
  const bool is_file = !act.formats.empty() && types.contains(act.formats.front());
  call.format = call.value("format").value_or(std::string(is_file ? act.formats.front() : ""));
  acts::Outcome outcome = act.perform(call);
  if (!types.contains(call.format) || !outcome.file) {
    if (outcome.document && !call.format.empty())
      extend(outcome.json, document_json(*outcome.document));
    return json_response(outcome.json);
  }
  Response response{200,
                    types.at(call.format),
                    "",
                    {{"Content-Disposition", "attachment; filename=scorebook." + call.format}}};
  outcome.file([&](std::string_view bytes) { response.body += bytes; });
  return response;
}

/// `report` adds the act's tables to its JSON, and `form` the same as they are printed.
acts::Field format_field(const Act& act, bool writes) {
  std::vector<std::string_view> formats;
  std::ranges::copy_if(act.formats, std::back_inserter(formats), [&](std::string_view format) {
    return !writes && format != "text" && format != "chat";
  });
  if (act.formats.empty() || act.formats.front() == "text")
    formats.insert(formats.end(), {"report", "form"});
  return acts::choice("format", formats, "route_format");
}

Route route_for(const Act& act, bool writes) {
  std::string path = "/api/" + std::string(act.name);
  std::ranges::replace(path, ' ', '/');
  acts::Fields fields = act.fields() + acts::Fields{format_field(act, writes)};
  const bool has_file = std::ranges::count(fields, "file", &acts::Field::name) > 0;
  if (writes) fields = fields + consent_fields();
  if (writes && has_file) fields.push_back(acts::text("text", "pasted"));
  if (!writes)
    std::erase_if(fields, [](const auto& field) { return is_among(field.name, "file dry-run"); });
  const bool is_slow = writes ? has_file : act.name == "export";
  const Work quick_work = writes ? Work::writes : Work::reads;
  return {writes ? "POST" : "GET",
          act.path.empty() ? path : std::string(act.path),
          !writes && (act.use & Act::watched) != 0 ? Access::watcher : Access::scorer,
          is_slow ? Work::files : quick_work,
          std::move(fields),
          [&act](Call& call, const Request&) { return response_to(act, call); },
          act.about.empty() ? Messages()(act.key()) : std::string(act.about),
          !act.about.empty()};
}

}  // namespace

std::vector<Route> act_routes() {
  std::vector<Route> routes;
  for (const Act& act : acts::all_acts()) {
    if ((act.use & (Act::watched | Act::read)) != 0) routes.push_back(route_for(act, false));
    if ((act.use & Act::writes) != 0) routes.push_back(route_for(act, true));
  }
  return routes;
}

}  // namespace scorebook::api
