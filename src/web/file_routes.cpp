// Checking, importing and exporting files.
#include <array>

#include "show/club_json.hpp"
#include "show/exports.hpp"
#include "show/findings.hpp"
#include "web/routes.hpp"

namespace scorebook::web {
namespace {

/// These keep an upload's work, and its hold on the book, to a second or two.
constexpr std::size_t most_findings = 200;
constexpr std::size_t most_games = 100'000;

/// The parameter that a page should ask for, by the error that its lack causes.
Json needed_for(const Error& error) {
  if (error.reason == "usage.no_names") return "name";
  if (error.reason == "usage.no_date") return "date";
  return error.reason == "ambiguous.dates" ? Json("date_order") : Json();
}

Response import(const Call& call) {
  Json report = imported_json({});
  report.update({{"checked", 0},
                 {"recognised", Json::array()},
                 {"blocks", Json::array()},
                 {"left_out", Json::array()},
                 {"findings", Json::array()}});
  std::size_t games = 0;
  const files::Listener listener{[&](const files::Recognition& seen) {
                                   report["recognised"].push_back(recognition_line(seen, call.say));
                                   report["blocks"].push_back(recognition_json(seen));
                                 },
                                 [&](const files::Finding& finding) {
                                   Json& findings = report["findings"];
                                   if (findings.size() == most_findings)
                                     fail("too_large.findings", most_findings);
                                   findings.push_back(finding_json(finding, call.say));
                                   findings.back()["advice"] = fix_lines(finding, call.say);
                                 },
                                 [&](const files::FoundGame&) {
                                   if (call.stopping) fail("internal.stopping");
                                   if (++games > most_games)
                                     fail("too_large.upload_games", most_games);
                                 },
                                 [&](const files::LeftOut& rows) {
                                   report["left_out"].push_back(left_out_json(rows, call.say));
                                 }};
  ByteSource file(call.query.value("file").value_or("upload"), call.request.body);
  club::Import import(call.club, call.query, listener);
  try {
    import.read(file);
    report.update(imported_json(import.finish()));
  } catch (const Failure& failure) {
    // What was found so far is still of use.
    if (report["recognised"].empty() || kind_of(failure.error()).http_status == 500) throw;
    report.update(failure_json(failure, call.say));
    if (const Json needs = needed_for(failure.error()); !needs.is_null())
      report["error"]["needs"] = needs;
  }
  report["checked"] = games;
  return json_response(report, report.contains("error") ? 422 : 200);
}

Response download(const Call& call) {
  constexpr std::array types{"text/csv; charset=utf-8",
                             "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                             "application/json"};
  const std::size_t chosen = call.query.choice("format", export_formats).value_or(0);
  const std::string format(export_formats.at(chosen));
  Response response{200,
                    types.at(chosen),
                    "",
                    {{"Content-Disposition", "attachment; filename=scorebook." + format}}};
  write_export(call.club, call.query, format, call.say,
               [&](std::string_view bytes) { response.body += bytes; });
  return response;
}

}  // namespace

std::span<const Route> file_routes() {
  static constexpr std::array routes{
      Route{"POST", "/api/imports", Role::scorer, Queue::files, import},
      Route{"GET", "/api/export", Role::scorer, Queue::files, download},
  };
  return routes;
}

}  // namespace scorebook::web
