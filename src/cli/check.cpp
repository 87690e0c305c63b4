// `bowling check` and `shootout check`
#include "cli/file_report.hpp"
#include "cli/inputs.hpp"
#include "club/importing/knowledge.hpp"
#include "show/json/json.hpp"

namespace scorebook::cli {
namespace {

template <class Rules>
int check(const Context& context, const Rules& rules, auto check_one, std::string_view summary) {
  club::Club club = context.club();
  const files::Overrides overrides = with_knowledge(club, overrides_in(context.arguments));
  FileReport report(context);
  files::Counts counts;
  for (const std::string& path : context.arguments.operands) {
    ByteSource file(path);
    report.watch(file);
    counts += check_one(file, rules, overrides, report.listener());
  }
  report.progress.clear();
  if (context.json) {
    report.print_json_with_findings(
        {{"checked", counts.checked}, {"skipped", counts.skipped}, {"sure", counts.doubts == 0}});
  } else {
    const Messages& say = context.say;
    context.tell(
        say(summary, counts.checked,
            counts.findings == 0 ? say("check.clean") : say("check.findings", counts.findings)) +
        (counts.skipped == 0 ? "" : ' ' + say("check.skipped", counts.skipped)) +
        (counts.doubts == 0 ? "" : ' ' + say("check.guess", counts.doubts)));
  }
  return counts.findings == 0 ? yes : no;
}

}  // namespace

int bowling_check(Context& context) {
  return asking_about_layouts(context, [](Context& now) {
    return check(now, bowling_rules_in(now.arguments), files::check_bowling, "check.games");
  });
}

int shootout_check(Context& context) {
  return asking_about_layouts(context, [](Context& now) {
    return check(now, shootout_rules_in(now.arguments), files::check_shootouts, "check.shootouts");
  });
}

}  // namespace scorebook::cli
