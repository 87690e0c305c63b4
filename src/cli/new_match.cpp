// `bowling play` and `shootout play`
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "cli/play.hpp"
#include "core/strings.hpp"
#include "match/names.hpp"

namespace scorebook::cli {
namespace {

std::vector<int> handicaps(const Arguments& arguments, std::size_t players) {
  const auto text = arguments.value("handicap");
  if (!text) return std::vector<int>(players);
  std::vector<int> numbers;
  for (const std::string_view word : split(*text, ",")) {
    numbers.push_back(whole_number(word, "--handicap", -max_handicap, max_handicap));
  }
  if (numbers.size() != players) fail("usage.handicap_count", numbers.size(), players);
  return numbers;
}

}  // namespace

int bowling_play(Context& context) {
  const Arguments& arguments = context.arguments;
  std::vector<std::string> names;
  for (const std::string& name : arguments.operands) names.push_back(checked_name(name));
  if (names.empty()) names.emplace_back();
  const std::vector<int> given = handicaps(arguments, names.size());
  BowlingMatch lane(bowling_rules(arguments));
  for (std::size_t seat = 0; seat < names.size(); ++seat) lane.join(names[seat], given[seat]);
  return play(context, lane);
}

int shootout_play(Context& context) {
  return play(context, ShootoutMatch::between(context.arguments.operands,
                                              shootout_rules(context.arguments)));
}

}  // namespace scorebook::cli
