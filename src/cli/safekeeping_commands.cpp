// `history`, `undo`, `bowling unimport`, `export` and `restore`

#include "cli/context.hpp"
#include "cli/handlers.hpp"
#include "cli/output.hpp"
#include "show/documents/exports.hpp"
#include "show/words/history.hpp"
#include "show/words/league.hpp"

namespace scorebook::cli {

int history(Context& context) {
  context.arguments.expect_operands(0, 0);
  club::Club club = context.club();
  const std::vector<book::Change> changes =
      club::history(club, context.arguments.number("limit", 1, 1'000'000).value_or(50));
  if (context.json) {
    print_json(history_json(changes, context.say));
  } else {
    changes.empty() ? context.tell(context.say("history.none"))
                    : print(draw_history(changes, context.style));
  }
  return yes;
}

int undo(Context& context) {
  context.arguments.expect_operands(0, 1);
  club::Club club = context.club();
  const club::Undone undone = club::undo(club, join(context.arguments.operands, ""));
  if (!context.json) print(draw_movements(undone.moved, context.style));
  context.report_change(undone_json(undone, context.say), summary_of(undone.change, context.say),
                        undone.change.id);
  return yes;
}

int bowling_unimport(Context& context) {
  context.arguments.expect_operands(0, 0);
  club::Club club = context.club();
  const auto [change, removed, restored] = static_cast<const book::Undone&>(unimport(club));
  context.report_change(
      {{"removed", removed}, {"restored", restored}},
      context.say("import.taken_back", change.summary.arguments.at(0), removed, restored),
      change.id);
  return yes;
}

int export_book(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(0, 0);
  const std::string path = arguments.value("output").value_or("-");
  const std::string format =
      output_format(arguments, export_formats, context.json && path == "-" ? "json" : "csv");
  club::Club club = context.club();
  if (!write_output(context, format, Readers::owner, [&](const Write& write) {
        write_export(club, arguments.text("league"), format, context.say, write);
      })) {
    return yes;
  }
  context.json
      ? print_json({{"file", path}, {"format", format}})
      : context.tell(context.say(format == "json" ? "export.backed_up" : "export.written", path));
  return yes;
}

int restore_book(Context& context) {
  context.arguments.expect_operands(1, 1);
  ByteSource file(context.arguments.operands[0]);
  club::Club club = context.club();
  const int matches = restore(club, file);
  context.json ? print_json({{"restored", matches}})
               : context.tell(context.say("export.restored", matches));
  return yes;
}

}  // namespace scorebook::cli
