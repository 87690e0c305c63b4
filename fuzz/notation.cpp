// Whatever reads as a game writes back to the same game, and an error points into its text.
#include <scorebook/analysis.hpp>

#include "lib/internal.hpp"
#include "require.hpp"
#include "show/text/style.hpp"

using namespace scorebook;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const auto names = bowling::Rules::names();
  const auto rules = *bowling::Rules::named(names[data[0] % names.size()], 1 + (data[1] % 10));
  const std::string_view text = as_text(data, size).substr(2);

  if (const auto game = bowling::read(text, rules)) {
    const auto again = bowling::read(write(*game), rules);
    require(again && write(*again) == write(*game) && again->total() == game->total());
    require(game->total() <= game->max());
  } else {
    require(game.error().place.offset + game.error().place.length <= text.size());
    require(!draw_failure(Failure(game.error(), text), Style{}).empty());
  }

  if (const auto kicks = shootout::read(text)) {
    require(shootout::read(write(*kicks))->kicks() == kicks->kicks());
  }
  (void)shootout::read_by_side(text.substr(0, text.size() / 2), text.substr(text.size() / 2));
  (void)parse_final_score(text);
  (void)shootout::read_rate(text);
  if (const auto found = rules.frames() < 3 ? recover(text, rules, {}, 2) : Error{}) {
    require(found->contradiction.has_value() == found->games.empty());
  }
  return 0;
}
