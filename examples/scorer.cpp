// A whole bowling scorer. It reads the pins of one ball after another, refuses a ball that cannot
// happen, and prints the sheet.
#include <iomanip>
#include <iostream>

#include <scorebook/bowling.hpp>

namespace bowling = scorebook::bowling;

namespace {

/// A frame has no running total while it waits for the bonus of a strike or a spare.
void print_sheet(const bowling::Game& game) {
  const std::vector<bowling::Frame> frames = game.frames();
  for (const bowling::Frame& frame : frames) {
    std::string marks;
    for (const bowling::Roll& roll : frame.rolls) marks += symbol(roll);
    std::cout << std::setw(4) << marks;
  }
  std::cout << '\n';
  for (const bowling::Frame& frame : frames) {
    if (frame.running) std::cout << std::setw(4) << *frame.running;
  }
  std::cout << '\n';
}

}  // namespace

int main() {
  bowling::Game game;
  for (int pins = 0; !game.complete() && std::cin >> pins;) {
    if (const auto rolled = game.roll({.pins = pins})) {
      print_sheet(game);
    } else {
      std::cout << describe(rolled.error()) << '\n';
    }
  }
  if (!game.complete()) {
    std::cerr << "Frame " << game.turn().frame << " needs a number of pins.\n";
    return 1;
  }
  std::cout << "Final score: " << game.total() << '\n';
}
