#include "league/averages.hpp"

#include <algorithm>

namespace scorebook::league {

Averages::Averages(const League& league) : league_(league) {
  const Line* last = nullptr;
  int last_week = 0;
  // A bowler's games of one night stand together.
  for (auto own = games_.end(); const Line& line : league.lines) {
    if (own == games_.end() || own->first != line.person)
      own = games_.try_emplace(line.person).first;
    if (line.attendance == Attendance::bowled) own->second.push_back({line.date, line.total});
    if (!line.was_played()) continue;
    if (last == nullptr || line.date > last->date) last = &line;
    last_week = std::max<int>(last_week, line.week.value_or(0));
  }
  for (auto& [person, games] : games_) {
    sort_by(games, &Running::date);
    for (int pins = 0; Running & game : games) game.pins = pins += game.pins;
  }
  if (last == nullptr) return;
  last_day_ = last->date;
  next_night_ = next_day_ = days_after(last->date, 1);
  const auto next = std::ranges::upper_bound(league.schedule, last_week, {}, &Week::number);
  if (next != league.schedule.end()) next_night_ = next->date;
}

HandicapBasis Averages::basis(Person person, Date day, Date night) const {
  const Rules& rules = league_.terms.rules_on(night);
  const Member& member = league_.terms.member_on(person, night);
  const std::vector<Running>& games = found_in(games_, person);
  const auto pins_of_first = [&](std::int64_t count) {
    return count == 0 ? 0 : games[count - 1].pins;
  };
  const auto own = std::ranges::equal_range(games, day, {}, &Running::date);
  const std::int64_t earlier = own.begin() - games.begin();
  const int carried = member.pins > 0 ? member.games : 0;

  const std::int64_t held_for =
      member.renewed
          ? own.begin() - std::ranges::lower_bound(games, *member.renewed, {}, &Running::date)
          : earlier + carried;

  using enum HandicapBasis::Source;
  HandicapBasis basis;
  if (member.average && (!rules.hold_average || held_for < std::max(*rules.hold_average, 1))) {
    basis = {entering, member.average};
  } else if (earlier > 0 && rules.average_of) {
    const auto count = std::min<std::int64_t>(earlier, *rules.average_of);
    basis = {earlier_games, {}, pins_of_first(earlier) - pins_of_first(earlier - count), count};
  } else if (earlier + carried > 0) {
    basis = {earlier_games,
             {},
             pins_of_first(earlier) + (carried > 0 ? member.pins : 0),
             earlier + carried};
  } else if (!own.empty()) {
    basis = {own_games, {}, pins_of_first(std::ssize(own)), std::ssize(own)};
  }
  if (basis.games > 0) basis.average = static_cast<int>(basis.pins / basis.games);
  basis.bonus = member.bonus - member.penalty;
  basis.handicap = basis.bonus + (basis.average ? rules.handicap_for(*basis.average) : 0);
  basis.handicap = member.fixed_handicap.value_or(basis.handicap);
  return basis;
}

}  // namespace scorebook::league
