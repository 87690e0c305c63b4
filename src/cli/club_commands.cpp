// `bowling add`, `import`, `unimport`, `stats` and `night`
#include "board/club.hpp"
#include "book/book_json.hpp"
#include "book/import.hpp"
#include "cli/file_report.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "core/strings.hpp"
#include "match/names.hpp"

namespace scorebook::cli {
namespace {

using book::Book;
using book::Pages;

/// Shortened games never count, so a question about them is refused.
std::string counted_rules(const Arguments& arguments) {
  const bowling::Rules rules = bowling_rules(arguments);
  if (rules.frames() != bowling::Rules().frames()) fail("usage.shortened");
  return std::string(rules.name());
}

book::ImportOptions import_options(const Arguments& arguments) {
  book::ImportOptions options{bowling_rules(arguments), overrides_of(arguments)};
  options.date_order = book::date_order_named(arguments.value("date-order").value_or(""));
  if (const auto name = arguments.value("name")) options.name = checked_name(*name);
  if (const auto date = arguments.value("date"))
    options.date = book::given_date(*date, options.date_order);
  return options;
}

}  // namespace

int bowling_add(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(2, SIZE_MAX);
  const bowling::Rules rules = bowling_rules(arguments);
  const std::string date = to_text(book::given_date(arguments.value("date").value_or("today")));
  std::optional<int> number = arguments.number("number", 1, 1000);
  book::Intake intake{.appends = true};
  Lines totals;
  for (const std::string& score : std::span(arguments.operands).subspan(1)) {
    intake.games.push_back(
        {date, book::finished_game(arguments.operands[0], score, rules), number});
    totals.push_back(std::to_string(intake.games.back().bowler.total()));
    if (number) ++*number;
  }
  Book book(book_path(arguments));
  const book::IntakeResult result = take_in(book, intake, {.replace = arguments.has("replace")});
  if (!result.conflicts.empty()) throw Failure(result.conflicts.front().error);
  context.json ? print_json(intake_json(result))
               : context.tell(context.say("import.saved", intake.games.front().bowler.name, date,
                                          join(totals, ", ")));
  return yes;
}

int bowling_import(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(1, SIZE_MAX);
  const book::ImportOptions options = import_options(arguments);
  FileReport report(context);
  book::Intake intake;
  std::int64_t findings = 0;
  for (const std::string& path : arguments.operands) {
    ByteSource file(path);
    report.watch(file);
    findings += read_games(file, options, report.listener(), intake);
  }

  const bool skips = arguments.has("skip-bad");
  const bool dry_run = arguments.has("dry-run");
  Book book(book_path(arguments));
  const std::string saving = context.say("import.saving");
  book::IntakeResult result = take_in(
      book, intake, {arguments.has("replace"), skips, dry_run || (findings > 0 && !skips)},
      [&](std::int64_t done, std::int64_t total) { report.progress.show(saving, done, total); });
  for (const audit::Finding& conflict : result.conflicts) report.add(conflict);
  findings += std::ssize(result.conflicts);
  const bool refused = findings > 0 && !skips;
  if (refused) result.added = result.replaced = 0;

  report.progress.clear();
  if (context.json) {
    report.print_json_with_findings(intake_json(result));
  } else if (refused) {
    context.tell(context.say("import.refused", findings));
  } else {
    context.tell(context.say(dry_run ? "import.would" : "import.done", result.added,
                             result.replaced, result.already_there));
  }
  return refused ? no : yes;
}

int bowling_unimport(Context& context) {
  context.arguments.expect_operands(0, 0);
  const book::TakenBack taken = Book(book_path(context.arguments)).write(book::take_back_import);
  context.json
      ? print_json({{"removed", taken.removed}, {"restored", taken.restored}})
      : context.tell(context.say("import.taken_back", taken.files, taken.removed, taken.restored));
  return yes;
}

int bowling_stats(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string name = join(arguments.operands, " ");
  const auto table = Book(book_path(arguments)).read([&](Pages& pages) {
    const book::GameFilter filter{counted_rules(arguments), date_range(arguments),
                                  name.empty() ? 0 : known_player(pages, name).serial};
    return club_table(pages, filter, chosen_handicap_rule(arguments, pages));
  });
  if (context.json) {
    print_json(table_json(table, !name.empty()));
  } else if (table.empty()) {
    context.tell(context.say("stats.none", counted_rules(arguments)));
  } else {
    print(name.empty() ? draw_club_table(table, context.style)
                       : draw_bowler(table.front(), context.style));
  }
  return yes;
}

int bowling_night(Context& context) {
  const Arguments& arguments = context.arguments;
  std::optional<std::string> date;
  if (!arguments.operands.empty()) date = to_text(book::given_date(join(arguments.operands, " ")));
  const book::Night found = Book(book_path(arguments)).read([&](Pages& pages) {
    return night(pages, counted_rules(arguments), date, chosen_handicap_rule(arguments, pages));
  });
  if (context.json) {
    print_json(night_json(found));
  } else {
    found.rows.empty() ? context.tell(context.say("stats.none", counted_rules(arguments)))
                       : print(draw_night(found, context.style));
  }
  return yes;
}

}  // namespace scorebook::cli
