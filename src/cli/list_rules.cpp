// `rules`
#include <scorebook/bowling.hpp>
#include <scorebook/shootout.hpp>

#include "cli/context.hpp"
#include "cli/help.hpp"
#include "show/json/json.hpp"

namespace scorebook::cli {

int list_rules(Context& context) {
  Json document;
  for (const auto& [kind, names] : {std::pair("bowling", bowling::Rules::names()),
                                    std::pair("shootout", shootout::Rules::names())}) {
    std::vector<Definition> definitions;
    for (const std::string_view name : names) {
      const std::string summary = context.say("rules." + std::string(name));
      definitions.push_back({std::string(name), summary});
      document[kind].push_back({{"name", name}, {"summary", summary}});
    }
    if (context.json) continue;
    print({context.style.paint(Ink::bold, context.say(std::string("group.") + kind))});
    print(draw_definitions(definitions, context.style));
  }
  if (context.json) print_json(document);
  return yes;
}

}  // namespace scorebook::cli
