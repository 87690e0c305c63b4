// Any lines typed in play leave a match that can be drawn and rebuilt from its parts.
#include "lib/internal.hpp"
#include "play/entry.hpp"
#include "require.hpp"
#include "show/text/boards.hpp"

using namespace scorebook;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const auto names = bowling::Rules::names();
  BowlingMatch start(*bowling::Rules::named(names[data[0] % names.size()], 3));
  start.join({"a"});
  start.join({"", 7});
  Match match = start;
  Match duel = ShootoutMatch();
  for (const std::string_view entry : split(as_text(data, size).substr(1), "\n")) {
    for (Match* either : {&match, &duel}) {
      try {
        *either = apply_entry(*either, parse_entry(entry, *either)).match;
      } catch (const Failure& failure) {
        require(Messages().has(failure.error().reason));
      }
    }
  }
  const auto& kicked = std::get<ShootoutMatch>(duel);
  require(ShootoutMatch::from_record({}, kicked.names, kicked.record).game.kicks() ==
          kicked.game.kicks());
  const auto& lane = std::get<BowlingMatch>(match);
  require(BowlingMatch(lane.rules(), lane.bowlers(), lane.turns(), lane.called()).next() ==
          lane.next());
  require(!draw_match(match, Style{}).empty());
  return 0;
}
