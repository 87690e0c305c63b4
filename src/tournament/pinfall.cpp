#include "tournament/pinfall.hpp"

#include <algorithm>
#include <climits>
#include <set>
#include <span>

#include "base/ranks.hpp"

namespace scorebook::tournament {

namespace {

/// The total, and then a key for each tie-break. The greater is the better.
using Merit = std::pair<double, std::vector<std::vector<int>>>;

using league::Pins;

/// `pins_in` says what each game counts as.
Merit merit_of(const Tournament& event, int number, const Standing& standing, const auto& pins_in) {
  std::vector<Pins> games;
  games.reserve(standing.games.size());
  Merit merit{standing.carried, {}};
  for (const Played& game : standing.games)
    merit.first += games.emplace_back(pins_in(game)).total.value_or(0);
  const Stage& stage = event.stage(number);
  merit.second = tie_keys(event.ties, games, stage.block.value_or(stage.games));
  return merit;
}

Merit merit_so_far(const Tournament& event, int number, const Standing& standing) {
  return merit_of(event, number, standing, [](const Played& game) {
    return Pins{game.scratch, game.finishers > 0 ? std::optional(game.total()) : std::nullopt};
  });
}

/// With each unfinished game as near to `pins` as it can come.
Merit merit_if(const Tournament& event, int number, const Standing& standing, int pins) {
  return merit_of(event, number, standing, [&](const Played& game) {
    const int scratch = std::clamp(pins, game.least, game.most);
    return Pins{scratch, scratch + standing.handicap};
  });
}

struct Contestant {
  Standing standing;
  Merit merit;
  int roll_offs_lost = 0;
  int rank = 0;
};

/// Whoever has beaten all the others who are level goes above them, and so on among the rest.
void apply_roll_offs(const Tournament& event, int number, std::span<Contestant> level) {
  std::set<std::pair<EntrantId, EntrantId>> wins;
  for (const RollOff& each : event.roll_offs) {
    if (each.stage == number && each.round == 0 && each.total == level[0].merit.first)
      wins.emplace(each.winner, each.loser);
  }
  for (; !wins.empty() && level.size() > 1; level = level.subspan(1)) {
    const auto best = std::ranges::find_if(level, [&](const Contestant& one) {
      return std::ranges::all_of(level, [&](const Contestant& other) {
        return &one == &other || wins.contains({one.standing.who->id(), other.standing.who->id()});
      });
    });
    if (best == level.end()) return;
    std::rotate(level.begin(), best, best + 1);
    for (Contestant& beaten : level.subspan(1)) ++beaten.roll_offs_lost;
  }
}

void say_why_below(const Tournament& event, const Contestant& above, Contestant& below) {
  if (above.merit.first != below.merit.first) return;
  const auto differs = std::ranges::mismatch(above.merit.second, below.merit.second).in1;
  if (differs != above.merit.second.end())
    below.standing.lost_tie = event.ties.at(differs - above.merit.second.begin());
  below.standing.lost_roll_off = !below.standing.lost_tie && below.rank != above.rank;
}

/// Those who contest one cut, with the best and the worst that each name can end on.
class Race {
 public:
  void add(const std::string& name, const Merit& best, const std::optional<Merit>& worst) {
    auto& [own_best, own_worst] = ends_.try_emplace(name, best, worst).first->second;
    own_best = std::max(own_best, best);
    own_worst = std::max(own_worst, worst);
  }

  void close() {
    for (const auto& [name, ends] : ends_) {
      bests_.push_back(ends.first);
      if (ends.second) worsts_.push_back(*ends.second);
    }
    std::ranges::sort(bests_);
    std::ranges::sort(worsts_);
  }

  /// How many others may end level with `merit`, or above it.
  [[nodiscard]] std::ptrdiff_t may_reach(const std::string& name, const Merit& merit) const {
    return (bests_.end() - std::ranges::lower_bound(bests_, merit)) -
           (ends_.at(name).first >= merit ? 1 : 0);
  }

  [[nodiscard]] std::ptrdiff_t out_of_reach_of(const std::string& name) const {
    return worsts_.end() - std::ranges::upper_bound(worsts_, ends_.at(name).first);
  }

 private:
  std::map<std::string, std::pair<Merit, std::optional<Merit>>> ends_;
  std::vector<Merit> bests_;
  std::vector<Merit> worsts_;
};

void judge_outlook(const Tournament& event, int number, const Race& race, int take,
                   Standing& standing) {
  const std::string& name = standing.who->name;
  const auto is_sure = [&](int pins) {
    return race.may_reach(name, merit_if(event, number, standing, pins)) < take;
  };
  if (race.out_of_reach_of(name) >= take) standing.outlook = Standing::Outlook::out;
  if (is_sure(INT_MIN)) standing.outlook = Standing::Outlook::safe;
  if (standing.outlook != Standing::Outlook::open ||
      standing.games_finished() + 1 != standing.allowed || !is_sure(INT_MAX))
    return;
  const Played& last = *std::ranges::find(standing.games, false, &Played::is_whole);
  int short_of_it = last.least;
  int enough = last.most;
  while (enough - short_of_it > 1) {
    const int middle = (short_of_it + enough) / 2;
    (is_sure(middle) ? enough : short_of_it) = middle;
  }
  standing.needs = enough;
}

}  // namespace

StageResult rank_by_pins(const Tournament& event, int number, std::vector<Standing> field) {
  StageResult result{.number = number, .is_finished = true};
  const bool has_gone_on = std::ranges::any_of(
      field, [&](const Standing& standing) { return standing.who->last_stage_bowled > number; });
  std::vector<Contestant> all;
  for (Standing& standing : field) {
    standing.allowed = event.stage(number).games;
    const bool is_done =
        standing.games_finished() == standing.allowed || standing.who->has_withdrawn_by(number);
    result.is_finished =
        result.is_finished && (is_done || (has_gone_on && standing.games_begun() == 0));
    if (standing.games_begun() == 0) {
      result.unlisted.push_back(std::move(standing));
    } else {
      Merit merit = merit_so_far(event, number, standing);
      all.push_back({std::move(standing), std::move(merit)});
    }
  }
  std::ranges::stable_sort(all, [](const Contestant& a, const Contestant& b) {
    return std::tie(b.merit, a.standing.who->name) < std::tie(a.merit, b.standing.who->name);
  });
  std::vector<Contestant> best;
  std::set<std::string_view> names;
  for (Contestant& each : all) {
    if (names.insert(each.standing.who->name).second) {
      best.push_back(std::move(each));
    } else {
      result.unlisted.push_back(std::move(each.standing));
    }
  }
  for (auto first = best.begin(); first != best.end();) {
    const auto end = std::find_if(
        first, best.end(), [&](const Contestant& each) { return each.merit != first->merit; });
    apply_roll_offs(event, number, {std::exchange(first, end), end});
  }
  rank(best, [](const Contestant& a, const Contestant& b) {
    return std::tie(b.merit, a.roll_offs_lost) < std::tie(a.merit, b.roll_offs_lost);
  });
  for (std::size_t i = 0; i < best.size(); ++i) {
    if (i > 0) say_why_below(event, best[i - 1], best[i]);
    result.listed.emplace_back(std::move(best[i].standing)).rank = best[i].rank;
  }
  result.is_finished = result.is_finished && !result.listed.empty();
  return result;
}

void add_outlooks(const Tournament& event, const Stage& next, StageResult& result) {
  const int number = result.number;
  std::map<std::string_view, Race> races;
  for (const Standing* standing : result.field()) {
    if (standing->who->has_withdrawn_by(number)) continue;
    // One who has not begun may never bowl.
    races[standing->who->race_for(next)].add(
        standing->who->name, merit_if(event, number, *standing, INT_MAX),
        standing->games_begun() > 0 ? std::optional(merit_if(event, number, *standing, INT_MIN))
                                    : std::nullopt);
  }
  for (auto& [squad, race] : races) race.close();
  for (Standing& standing : result.listed) {
    if (!standing.who->has_withdrawn_by(number))
      judge_outlook(event, number, races.at(standing.who->race_for(next)),
                    next.take.value_or(max_entries), standing);
  }
}

bool are_level(const Tournament& event, int number, const Standing& a, const Standing& b) {
  return a.total() == b.total() && merit_so_far(event, number, a) == merit_so_far(event, number, b);
}

}  // namespace scorebook::tournament
