// Checking, importing, exporting and restoring files.

#include <climits>
#include "api/call.hpp"

#include "club/importing/import.hpp"
#include "club/safekeeping.hpp"
#include "show/documents/exports.hpp"
#include "show/json/club.hpp"
#include "show/json/preview.hpp"
#include "show/words/findings.hpp"

namespace scorebook::api {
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

Json reading_json(const Reading& reading, const Messages& say) {
  const auto with_advice = [&](const files::Finding& finding) {
    Json json = finding_json(finding, say);
    json["advice"] = fix_lines(finding, say);
    return json;
  };
  return {
      {"recognised",
       json_list(reading.blocks, [&](const auto& block) { return recognition_line(block, say); })},
      {"blocks", json_list(reading.blocks, recognition_json)},
      {"left_out",
       json_list(reading.left_out, [&](const auto& rows) { return left_out_json(rows, say); })},
      {"findings", json_list(reading.findings, with_advice)}};
}

Response import(const Call& call) {
  Reading reading;
  std::size_t games = 0;
  const files::Listener listener{
      [&](const files::Recognition& block) { reading.blocks.push_back(block); },
      [&](const files::Finding& finding) {
        if (reading.findings.size() == most_findings) fail("too_large.findings", most_findings);
        reading.findings.push_back(finding);
      },
      [&](const files::FoundGame&) {
        if (call.request.is_stopping()) fail("internal.stopping");
        if (++games > most_games) fail("too_large.upload_games", most_games);
      },
      [&](const files::LeftOut& rows) { reading.left_out.push_back(rows); }};
  const bool previews = call.query.flag("preview");
  club::Import import(call.club, import_options_in(call.query), listener);
  club::Imported imported;
  Json refusal = Json::object();
  try {
    ByteSource file = call.upload();
    import.read(file);
    imported = import.finish();
  } catch (const Failure& failure) {
    // What was found so far is still of use.
    if ((reading.blocks.empty() && !previews) || failure.field == "backup" ||
        kind_of(failure.error()).http_status == 500)
      throw;
    refusal = failure_json(failure, call.say);
    if (const Json needs = needed_for(failure.error()); !needs.is_null())
      refusal["error"]["needs"] = needs;
  }
  Json report = imported_json(imported);
  report["checked"] = games;
  report.update(reading_json(reading, call.say));
  report.update(refusal);
  if (previews) {
    ByteSource file = call.upload();
    report["sheets"] = preview_json(file, overrides_in(call.query), reading, call.say);
  }
  return refusal.empty() ? call.changed(imported.change, report, import_notes(imported, call.say))
                         : json_response(report, 422);
}

Response download(const Call& call) {
  const std::string format(
      export_formats.at(call.query.choice("format", export_formats).value_or(0)));
  Response response = attachment(format);
  write_export(call.club, call.query.text("league"), format, call.say,
               [&](std::string_view bytes) { response.body += bytes; });
  return response;
}

Response restore_backup(const Call& call) {
  ByteSource file = call.upload();
  const auto former = call.query.number("former", 1, INT_MAX);
  const int matches = former ? bring_back(call.club, *former)
                             : restore(call.club, file, call.query.flag("replace"));
  return json_response({{"restored", matches}, {"summary", call.say("export.restored", matches)}});
}

Response list_former_books(const Call& call) {
  return json_response(
      {{"former", json_list(former_books(call.club), [](const book::FormerBook& each) {
          return Json{{"id", each.serial}, {"at", each.at}, {"games", each.games}};
        })}});
}

}  // namespace

std::vector<Route> file_routes() {
  return {
      {"POST", "/api/imports", Access::scorer, Work::files, import},
      {"GET", "/api/export", Access::scorer, Work::files, download},
      {"GET", "/api/restore", Access::scorer, Work::reads, list_former_books},
      {"POST", "/api/restore", Access::scorer, Work::files, restore_backup, 256},
  };
}

}  // namespace scorebook::api
