#include "tournament/standing.hpp"

#include <algorithm>

namespace scorebook::tournament {

int Competitor::baker_handicap(const Tournament& event) const {
  int sum = 0;
  for (const Entrant* member : members) sum += event.handicap_of(*member);
  return sum / static_cast<int>(members.size());
}

int Standing::scratch() const {
  int pins = 0;
  for (const Played& game : games) pins += game.scratch;
  return pins;
}

double Standing::total() const {
  double pins = carried + bonus;
  for (const Played& game : games) pins += game.total();
  return pins;
}

int Standing::games_begun() const {
  return static_cast<int>(
      std::ranges::count_if(games, [](const Played& game) { return !game.games.empty(); }));
}

int Standing::games_finished() const {
  return static_cast<int>(std::ranges::count(games, true, &Played::is_whole));
}

bool Meeting::has_begun() const {
  return std::ranges::any_of(sides, [](const Side& side) { return side.begun > 0; });
}

const Meeting::Side* Meeting::side_of(const Competitor& who) const {
  const auto side = std::ranges::find(sides, &who, &Side::who);
  return side == sides.end() ? nullptr : &*side;
}

const Meeting::Side* Meeting::opponent_of(const Competitor& who) const {
  if (sides.size() < 2 || side_of(who) == nullptr) return nullptr;
  return &sides[sides[0].who == &who ? 1 : 0];
}

std::span<const Meeting> StageResult::matches_in(int round) const {
  return std::ranges::equal_range(matches, round, {}, &Meeting::round);
}

std::vector<const Standing*> StageResult::field() const {
  std::vector<const Standing*> all;
  for (const std::vector<Standing>* part : {&listed, &unlisted}) {
    for (const Standing& standing : *part) all.push_back(&standing);
  }
  std::ranges::sort(all, {}, &Standing::seed);
  return all;
}

std::vector<const Standing*> StageResult::absent() const {
  std::vector<const Standing*> all;
  for (const Standing& standing : unlisted) {
    if (standing.games_begun() == 0 && !standing.who->has_withdrawn_by(number))
      all.push_back(&standing);
  }
  return all;
}

std::optional<Error> StageResult::bar_to(const Competitor& who, int game) const {
  if (!is_open) return fault("bad_event.stage_waits", number, number - 1);
  if (who.has_withdrawn_by(number)) return fault("bad_event.withdrawn", who.name);
  for (const Meeting& match : matches) {
    const Meeting::Side* side = match.needs_roll_off ? match.side_of(who) : nullptr;
    if (side != nullptr && game > side->numbers.back())
      return fault("bad_event.roll_off_first", who.name, number);
  }
  return std::nullopt;
}

}  // namespace scorebook::tournament
