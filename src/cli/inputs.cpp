#include "cli/inputs.hpp"

#include "core/strings.hpp"
#include "text/failure.hpp"

namespace scorebook::cli {
namespace {

bool holds_several_frames(const std::string& text, const bowling::Rules& rules) {
  const auto game = bowling::read(text, rules);
  return game ? game->frames().size() > 1
              : game.error().place.frame > 1 || split(text, " ,|;").size() > 1;
}

}  // namespace

bowling::Rules bowling_rules(const Arguments& arguments) {
  return must(bowling::Rules::named(arguments.value("rules").value_or("tenpin"),
                                    arguments.number("frames", 1, 10).value_or(10)));
}

shootout::Rules shootout_rules(const Arguments& arguments) {
  return must(shootout::Rules::named(arguments.value("rules").value_or("football"),
                                     arguments.number("rounds", 1, 1000)));
}

std::optional<std::string> game_text(const Arguments& arguments, std::size_t first) {
  if (arguments.has("game")) {
    arguments.expect_operands(first, first);
    return arguments.value("game");
  }
  const auto words = std::span(arguments.operands).subspan(first);
  if (words.empty()) return std::nullopt;
  // Here alone, `--` may be the usual end of the options rather than a frame of two misses.
  if (words.size() == 2 && words[0] == "--") {
    if (!holds_several_frames(words[1], bowling_rules(arguments)))
      fail("ambiguous.dashes", words[1]);
    return words[1];
  }
  return join(words, " ");
}

std::string required_game_text(const Arguments& arguments) {
  if (!arguments.has("game")) arguments.expect_operands(1, SIZE_MAX);
  return game_text(arguments).value_or("");
}

bowling::Game read_game(const Arguments& arguments, const std::string& text) {
  return must(bowling::read(text, bowling_rules(arguments)), text);
}

}  // namespace scorebook::cli
