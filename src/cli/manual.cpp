// A build tool that writes the man page, the bash completion and the routes' description.
#include <fstream>
#include <iostream>
#include <map>
#include <set>

#include "api/openapi.hpp"
#include "cli/help.hpp"
#include "lib/internal.hpp"
#include "server/app.hpp"

namespace scorebook::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    if (c == '\n') {
      escaped += "\n.br\n\\&";
    } else if (c == '\\') {
      escaped += "\\e";
    } else {
      escaped += c == '-' ? "\\-" : std::string(1, c);
    }
  }
  return escaped + '\n';
}

void write_options(std::ostream& out, const acts::Fields& options, const Messages& say) {
  for (const auto& [term, meaning] : define(options, say)) {
    out << ".TP\n.B " << roff(term) << roff(meaning);
  }
}

void write_man_page(std::ostream& out) {
  const Messages say;
  out << ".TH SCOREBOOK 1 \"\" \"scorebook " SCOREBOOK_VERSION "\"\n"
      << ".SH NAME\nscorebook \\- " << roff(say("manual.name")) << ".SH SYNOPSIS\n"
      << ".B scorebook\n.I COMMAND\n[\\fIOPTIONS\\fR] [\\fIOPERANDS\\fR]\n"
      << ".SH DESCRIPTION\n"
      << roff(say("help.about")) << ".SH OPTIONS\n";
  write_options(out, common_options(), say);
  out << ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    out << ".SS " << roff(synopsis(command)) << roff(say(command.key()));
    if (say.has(command.key() + ".more")) out << roff(say(command.key() + ".more"));
    write_options(out, command.offered(), say);
  }
  out << ".SH EXIT STATUS\n" << roff(say("manual.exit_status"));
}

void write_completion(std::ostream& out) {
  std::map<std::string_view, std::set<std::string_view>> groups;
  std::string cases;
  for (const Command& command : commands()) {
    const auto words = split(command.name, " ");
    groups[""].insert(words.front());
    if (words.size() > 1) groups[words.front()].insert(words.back());
    std::vector<std::string> names;
    for (const acts::Field& option : command.offered() + common_options()) {
      names.push_back("--" + option.name);
      if (option.choices.empty()) continue;
      cases += "    '" + std::string(command.name) + " '*'" + names.back() + " ') words='" +
               join(option.choices, " ") + "' ;;\n";
    }
    cases += "    '" + std::string(command.name) + " '*) [[ $word == -* ]] && words='" +
             join(names, " ") + "' ;;\n";
  }
  out << "# shellcheck shell=bash\n_scorebook() {\n"
         "  local word=${COMP_WORDS[COMP_CWORD]} words=''\n"
         "  case \"${COMP_WORDS[*]:1:COMP_CWORD-1} \" in\n";
  for (const auto& [group, words] : groups) {
    out << "    '" << group << " ') words='" << join(words, " ") << "' ;;\n";
  }
  out << cases << "  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
      << "complete -o default -F _scorebook scorebook\n";
}

}  // namespace
}  // namespace scorebook::cli

int main(int argc, char** argv) {
  const std::vector<std::string> paths(argv + 1, argv + argc);
  if (paths.size() != 4) {
    std::cerr << "usage: scorebook_manual MAN_PAGE COMPLETION OLD_OPENAPI NEW_OPENAPI\n";
    return 2;
  }
  using namespace scorebook;
  std::ofstream man_page(paths[0]);
  std::ofstream completion(paths[1]);
  std::ofstream routes(paths[3]);
  cli::write_man_page(man_page);
  cli::write_completion(completion);
  routes << api::described(Json::parse(std::ifstream(paths[2]), nullptr, false),
                           server::routes_under({}));
  return man_page.flush() && completion.flush() && routes.flush() ? 0 : 2;
}
