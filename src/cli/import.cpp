// `bowling import`
#include "acts/readers.hpp"
#include "cli/file_report.hpp"
#include "show/json/club.hpp"
#include "show/words/findings.hpp"

namespace scorebook::cli {
namespace {

int import_files(Context& context) {
  club::Club club = context.club();
  FileReport report(context);
  club::Import import(club, import_options_in(context.arguments), report.listener());
  for (const std::string& path : files_named(context.arguments)) {
    ByteSource file(path);
    report.watch(file);
    import.read(file);
  }
  const std::string saving = context.say("import.saving");
  const auto finish = [&](bool is_confirmed) {
    club::Imported imported = import.finish(
        is_confirmed,
        [&](std::int64_t done, std::int64_t total) { report.progress.show(saving, done, total); });
    report.progress.clear();
    return imported;
  };
  club::Imported imported = finish(false);
  if (imported.doubts > 0 && !imported.refused && !context.json)
    print(draw_series(imported, context.style));
  if (imported.is_unconfirmed) {
    const Failure unconfirmed(fault("unconfirmed.import", imported.doubts));
    if (context.json) {
      Json document = failure_json(unconfirmed, context.say);
      extend(document, imported_json(imported));
      report.print_json_with_findings(document);
      return trouble;
    }
    if (club.consent != club::Consent::can_ask) throw Failure(unconfirmed);
    if (!confirms(context.say("ask.save_as_shown"))) return no;
    imported = finish(true);
  }
  const auto [added, replaced, already_there] = imported.counts;
  if (context.json) {
    report.print_json_with_findings(imported_json(imported));
  } else if (imported.refused) {
    context.tell(context.say("import.refused", imported.findings));
  } else {
    print(draw_import(imported, context.style));
    context.report_change(context.say(imported.dry_run ? "import.would" : "import.done", added,
                                      replaced, already_there),
                          imported.change);
  }
  return imported.refused ? no : yes;
}

}  // namespace

int bowling_import(Context& context) { return asking_about_layouts(context, import_files); }

}  // namespace scorebook::cli
