// Checking and importing an upload.
#include "api/routes.hpp"
#include "club/importing/knowledge.hpp"
#include "club/safekeeping.hpp"
#include "show/json/club.hpp"
#include "show/json/preview.hpp"
#include "show/words/findings.hpp"
#include "show/words/history.hpp"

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
      {"doubts",
       json_list(reading.doubts, [&](const auto& doubt) { return doubt_json(doubt, say); })},
      {"findings", json_list(reading.findings, with_advice)}};
}

Response import(const Call& call, const Request& request) {
  Reading reading;
  std::size_t games = 0;
  const files::Listener listener{
      [&](const files::Recognition& block) { reading.blocks.push_back(block); },
      [&](const files::Finding& finding) {
        if (reading.findings.size() == most_findings) fail("too_large.findings", most_findings);
        reading.findings.push_back(finding);
      },
      [&](const files::FoundGame&) {
        if (request.is_stopping()) fail("internal.stopping");
        if (++games > most_games) fail("too_large.upload_games", most_games);
      },
      [&](const files::LeftOut& rows) { reading.left_out.push_back(rows); },
      [&](const files::Doubt& doubt) {
        if (reading.doubts.size() < most_findings) reading.doubts.push_back(doubt);
      }};
  const bool previews = call.flag("preview");
  club::Import import(call.club, import_options_in(call), listener);
  club::Imported imported;
  Json refusal = Json::object();
  try {
    import.read(*call.file);
    imported = import.finish(call.flag("as-shown"));
    if (imported.is_unconfirmed) fail("unconfirmed.import", imported.doubts);
  } catch (const Failure& failure) {
    // What was found so far is still of use.
    if ((reading.blocks.empty() && !previews) || failure.field == "backup" ||
        failure.error().reason == "ambiguous.encoding" ||
        kind_of(failure.error()).http_status == 500)
      throw;
    refusal = failure_json(failure, call.say);
    if (const Json needs = needed_for(failure.error()); !needs.is_null())
      refusal["error"]["needs"] = needs;
  }
  Json report = imported_json(imported);
  report["checked"] = games;
  report["questions"] = question_notes(imported.questions, call.say);
  extend(report, reading_json(reading, call.say));
  extend(report, refusal);
  if (previews) {
    ByteSource file(call.text("file"), std::string(request.body));
    report["sheets"] =
        preview_json(file, with_knowledge(call.club, overrides_in(call)), reading, call.say);
    std::set<std::string> bowlers;
    for (const club::NewSeries& series : imported.series) bowlers.insert(series.name);
    if (!call.has("league") && !call.has("event") && imported.leagues.empty())
      report["likely_league"] = text_or_null(league_of(call.club, bowlers));
  }
  if (!refusal.empty()) return json_response(report, 422);
  report["summary"] = imported.change.empty()
                          ? call.say("league.unchanged")
                          : summary_of(change_with_id(call.club, imported.change), call.say);
  report["notes"] = join(import_notes(imported, call.say), "\n");
  return json_response(report);
}

}  // namespace

Route import_route() {
  const acts::Fields own{{.name = "file", .type = acts::Field::Type::file, .is_needed = true},
                         acts::flag("preview").unlisted(),
                         acts::flag("as-shown").unlisted()};
  return {"POST",
          "/api/imports",
          Access::scorer,
          Work::files,
          acts::import_fields() + consent_fields() + own,
          import,
          "Check a file of up to 8 MiB, and import it if it has no findings."};
}

}  // namespace scorebook::api
