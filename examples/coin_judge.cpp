// A whole judge of the coin game. Two players toss in turn for K rounds, each head is a point, and
// play stops as soon as the winner is certain. It reads K, a count, and that many scores. For each
// it prints 1 if a game can end so, and 0 if none can.
#include <iostream>

#include <scorebook/shootout.hpp>

int main() {
  std::int64_t rounds = 0;
  int count = 0;
  std::cin >> rounds >> count;
  for (std::int64_t first = 0, second = 0; count > 0 && std::cin >> first >> second; --count)
    std::cout << (scorebook::shootout::coin_can_end(rounds, first, second) ? 1 : 0) << '\n';
  if (!std::cin) {
    std::cerr << "The input is the rounds, a count, and that many pairs of scores.\n";
    return 1;
  }
}
