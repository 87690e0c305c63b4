#include "club/scoring/forecast.hpp"

#include <numeric>

#include "book/matches.hpp"
#include "book/players.hpp"
#include "book/scores.hpp"

namespace scorebook::club {
namespace {

bowling::Habits habits_of(Transaction& book, Serial player, std::string_view rules) {
  constexpr int most_games = 60;
  bowling::Habits habits;
  for (const book::Seat& seat : book::latest_games(book, player, rules, most_games))
    seat.score.balls.empty() ? habits.add(*seat.score.total)
                             : habits.add(book::intact(read(seat.score.balls, seat.rules)));
  return habits;
}

/// The chances of each total, with those that the game cap makes equal given to the least of them.
std::vector<double> capped(const std::vector<double>& totals, const Bowler& bowler) {
  std::vector<double> counted(totals.size());
  for (int pins = 0; const double chance : totals)
    counted[std::max(bowler.counted(pins++) - bowler.head_start(), 0)] += chance;
  return counted;
}

}  // namespace

double Forecast::Seat::expected() const {
  double mean = 0;
  for (int total = 0; const double chance : totals) mean += chance * total++;
  return mean;
}

int Forecast::Seat::percentile(double share) const {
  int total = 0;
  for (double so_far = totals[0]; so_far < share && total + 1 < std::ssize(totals);)
    so_far += totals[++total];
  return total;
}

double Forecast::Seat::reach(int target) const {
  const auto from = totals.begin() + std::min<std::ptrdiff_t>(target, std::ssize(totals));
  const double enough = std::accumulate(from, totals.end(), 0.0);
  return enough / (enough + std::accumulate(totals.begin(), from, 0.0));
}

Forecast forecast_for(Club& club, const BowlingMatch& lane) {
  Forecast result;
  std::vector<std::vector<double>> totals;
  std::vector<int> handicaps;
  club.book.read([&](Transaction& book) {
    for (const Bowler& bowler : lane.bowlers()) {
      const bool is_someone = !bowler.name.empty() && !bowler.crew;
      const auto player = !is_someone ? std::nullopt : book::find_player(book, bowler.name);
      const bowling::Habits habits =
          player ? habits_of(book, player->serial, lane.rules().name()) : bowling::Habits();
      std::vector<double> own =
          bowler.done() ? std::vector<double>(bowler.total() + 1) : forecast(bowler.game, habits);
      if (bowler.done()) own.back() = 1;
      totals.push_back(capped(own, bowler));
      handicaps.push_back(bowler.head_start() - lane.bowlers().front().earlier.value_or(0));
      result.seats.push_back({0, own, habits.games, habits.written_games,
                              static_cast<int>(habits.pins / std::max(habits.games, 1))});
      if (is_someone && !player) result.seats.back().near = book::NearNames(book).to(bowler.name);
    }
  });
  const bowling::Race chances = bowling::race(totals, handicaps);
  for (std::size_t seat = 0; seat < totals.size(); ++seat)
    result.seats[seat].win = chances.win[seat];
  result.tie = chances.tie;
  return result;
}

}  // namespace scorebook::club
