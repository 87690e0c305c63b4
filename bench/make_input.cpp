// Writes a benchmark's input, the same on every run. Usage: make_input KIND COUNT
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace {

void write_coin(int count, std::mt19937& random) {
  constexpr unsigned rounds = 1000;
  std::cout << rounds << '\n' << count << '\n';
  for (int i = 0; i < count; ++i) {
    std::cout << random() % (rounds + 1) << ' ' << random() % (rounds + 1) << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 2) return 2;
  std::ios::sync_with_stdio(false);
  std::mt19937 random(1);
  const int count = std::stoi(words[1]);
  if (words[0] == "coin") write_coin(count, random);
}
