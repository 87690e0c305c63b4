#include <exception>
#include <string>
#include <vector>

#include "cli/context.hpp"
#include "cli/help.hpp"
#include "cli/host.hpp"
#include "show/words/findings.hpp"

namespace scorebook::cli {
namespace {

/// At a terminal, an act that looks like a slip is asked about, and then runs again.
int run_asking(const Command& command, Context& context) {
  try {
    return command.work(context);
  } catch (const club::Doubt& doubt) {
    if (context.club().consent != club::Consent::can_ask) throw;
    for (const std::string& question : question_notes(doubt.questions, context.say))
      context.warn(question);
    if (!confirms(context.say("ask.go_on"))) return no;
    context.arguments.texts.emplace("yes", "");
    return command.work(context);
  }
}

int dispatch(Context& context) {
  Arguments& arguments = context.arguments;
  const Command* command = arguments.command;
  const bool asks_for_help = arguments.has("help");
  if (arguments.mistake && (!asks_for_help || command == nullptr))
    throw Failure(*arguments.mistake);
  if (command == nullptr) arguments.check();
  if (arguments.has("version")) {
    write_out(context.json ? "{\"version\":\"" SCOREBOOK_VERSION "\"}\n"
                           : "scorebook " SCOREBOOK_VERSION "\n");
  } else if (command != nullptr) {
    if (!asks_for_help) {
      arguments.bind();
      return run_asking(*command, context);
    }
    print(command_help(*command, context.style));
  } else if (!asks_for_help && arguments.group.empty()) {
    print(short_help(context.style));
  } else {
    if (!asks_for_help && context.json) fail("usage.command", arguments.group);
    print(group_help(arguments.group, context.style));
    if (!asks_for_help) return trouble;
  }
  return yes;
}

int run(Context& context) {
  try {
    const int code = dispatch(context);
    flush();
    return code;
  } catch (const Failure& failure) {
    context.report(failure);
    return kind_of(failure.error()).exit_status;
  } catch (const std::exception& unexpected) {
    context.report(Failure(fault("internal.unexpected", unexpected.what())));
    return trouble;
  }
}

}  // namespace
}  // namespace scorebook::cli

int main(int argc, char** argv) {
  using namespace scorebook::cli;
  prepare_host();
  try {
    Context context(parse(std::vector<std::string>(argv + 1, argv + argc)));
    return run(context);
  } catch (const std::exception&) {
    return trouble;  // Even the report could not be written.
  }
}
