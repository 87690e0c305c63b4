// Writes a benchmark's input, the same on every run. Usage: make_input KIND COUNT
#include <chrono>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include <scorebook/bowling.hpp>

namespace {

void write_coin(int count, std::mt19937& random) {
  constexpr unsigned rounds = 1000;
  std::cout << rounds << '\n' << count << '\n';
  for (int i = 0; i < count; ++i) {
    std::cout << random() % (rounds + 1) << ' ' << random() % (rounds + 1) << '\n';
  }
}

/// A club bowler's game, averaging about 170.
scorebook::bowling::Game bowl(std::mt19937& random) {
  scorebook::bowling::Game game;
  while (!game.complete()) {
    const auto turn = game.turn();
    const bool clears = random() % 100 < (turn.ball_of_rack == 1 ? 35U : 55U);
    const int missed = clears ? 0 : 1 + static_cast<int>(random() % 4);
    *game.roll({std::max(0, turn.standing - missed)});
  }
  return game;
}

/// 50 bowlers with three games a night, on the first 28 days of each month.
void write_club(int count, std::mt19937& random) {
  std::cout << "date,name,frames,score\n";
  for (int i = 0; i < count; ++i) {
    const int night = i / 150;
    const auto game = bowl(random);
    std::cout << 2000 + (night / 336) << '-' << 1 + (night / 28 % 12) << '-' << 1 + (night % 28)
              << ",Bowler " << i % 50 << ',' << write(game) << ',' << game.total() << '\n';
  }
}

/// The same club's totals. With `faulty`, each row has a written game and a total that is off.
void write_totals(int count, std::mt19937& random, bool faulty) {
  std::cout << "date,name,game," << (faulty ? "frames," : "") << "total\n";
  for (int i = 0; i < count; ++i) {
    const int night = i / 150;
    const auto game = bowl(random);
    std::cout << std::setfill('0') << 2000 + (night / 336) << '-' << std::setw(2)
              << 1 + (night / 28 % 12) << '-' << std::setw(2) << 1 + (night % 28) << ",Bowler "
              << i / 3 % 50 << ',' << 1 + (i % 3) << ',';
    if (faulty) std::cout << write(game) << ',';
    // A file in which most rows fail is a question, so every third one does.
    std::cout << game.total() - (faulty && i % 3 == 0 ? 2 : 0) << '\n';
  }
}

/// 200 members who all come every week, or 60 teams of five.
void write_league(int weeks, std::mt19937& random, bool in_teams) {
  std::cout << (in_teams ? "week" : "date") << ",name,G1,G2,G3\n";
  for (int week = 0; week < weeks; ++week) {
    const std::chrono::year_month_day date{std::chrono::sys_days{} + std::chrono::weeks{week}};
    for (int bowler = 0; bowler < (in_teams ? 300 : 200); ++bowler) {
      if (in_teams) std::cout << week + 1;
      if (!in_teams)
        std::cout << static_cast<int>(date.year()) << '-' << static_cast<unsigned>(date.month())
                  << '-' << static_cast<unsigned>(date.day());
      std::cout << ",Bowler " << bowler;
      for (int game = 0; game < 3; ++game)
        std::cout << ',' << 110 + (bowler % 50) + (random() % 80);
      std::cout << '\n';
    }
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
  if (words[0] == "club") write_club(count, random);
  if (words[0] == "meets" || words[0] == "teams") write_league(count, random, words[0] == "teams");
  if (words[0] == "totals" || words[0] == "faulty")
    write_totals(count, random, words[0] == "faulty");
  for (int i = 0; words[0] == "games" && i < count; ++i) std::cout << write(bowl(random)) << '\n';
}
