#include <iostream>

#include <scorebook/bowling.hpp>
#include <scorebook/shootout.hpp>

int main() {
  namespace bowling = scorebook::bowling;
  namespace shootout = scorebook::shootout;

  for (const char* text : {"X X X X 8/ X X 9- X 8/X", "X 65"}) {
    if (const auto game = bowling::read(text)) {
      std::cout << game->total() << '\n';
    } else {
      std::cout << describe(game.error()) << '\n';
    }
  }

  std::cout << (shootout::can_end(shootout::Rules(), 5, 1) ? "possible" : "impossible") << '\n';
}
