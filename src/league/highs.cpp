#include "league/highs.hpp"

#include "base/ranks.hpp"
#include "league/series.hpp"

namespace scorebook::league {
namespace {

class Bests {
 public:
  /// Each game is its scratch score and its total. `whole` is the number of games in a series.
  void add(const std::string& name, const std::vector<std::pair<int, int>>& games,
           std::size_t whole) {
    Series scratches(static_cast<int>(whole));
    Series totals = scratches;
    for (const auto& [scratch, total] : games) {
      offer(0, name, scratch);
      offer(1, name, scratches.add(scratch));
      offer(2, name, total);
      offer(3, name, totals.add(total));
    }
  }

  [[nodiscard]] Highs highs() const {
    constexpr int places = 3;
    Highs all;
    for (std::size_t kind = 0; std::vector<High> & list : all) {
      for (const auto& [name, pins] : best_.at(kind++)) list.push_back({name, pins});
      rank(list, [](const High& a, const High& b) { return a.pins > b.pins; });
      std::erase_if(list, [](const High& high) { return high.rank > places; });
    }
    return all;
  }

 private:
  void offer(std::size_t kind, const std::string& name, std::optional<int> pins) {
    if (!pins) return;
    int& best = best_.at(kind).try_emplace(name, *pins).first->second;
    best = std::max(best, *pins);
  }

  std::array<std::map<std::string, int>, 4> best_;
};

void for_each_side(const Season& season, const Period& period, const auto& visit) {
  for (const WeekResult& result : season.weeks()) {
    if (!period.holds(result.week.date, result.week.number)) continue;
    for (const TeamMatch& match : result.matches) {
      for (const Side& side : match.sides) visit(side, result.week.date);
    }
  }
}

}  // namespace

Highs bowler_highs(const League& league, const Season& season, const Period& period) {
  Bests bests;
  for_each_side(season, period, [&](const Side& side, Date night) {
    for (const SheetRow& row : side.rows) {
      std::vector<std::pair<int, int>> games;
      for (const std::optional<Slot>& slot : row.games) {
        if (slot && slot->attendance == Attendance::bowled)
          games.emplace_back(slot->score, slot->total());
      }
      if (league.role_on(row.person, night) != Membership::guest)
        bests.add(league.name_of(row.person), games, row.games.size());
    }
  });
  return bests.highs();
}

Highs team_highs(const Season& season, const Period& period) {
  Bests bests;
  for_each_side(season, period, [&](const Side& side, Date /*night*/) {
    std::vector<std::pair<int, int>> games;
    for (const TeamGame& game : side.games) {
      if (!game.is_forfeit && !game.is_open) games.emplace_back(game.scratch, game.total);
    }
    bests.add(side.team, games, side.games.size());
  });
  return bests.highs();
}

}  // namespace scorebook::league
