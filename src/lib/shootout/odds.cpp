// The chances of each result. Exact ones are integer weights over one shared denominator, which is
// far quicker than reducing a fraction at each kick. Rounded ones take the same steps.

#include <algorithm>
#include <array>
#include <deque>

#include <boost/multiprecision/cpp_int.hpp>

#include "core/error.hpp"
#include "shootout/chances.hpp"
#include "shootout/rate.hpp"
#include "shootout/step.hpp"

namespace scorebook::shootout {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

/// A side's weights for a goal and for a miss, and their sum.
template <class Factor>
struct Shares {
  Factor goal;
  Factor miss;
  Factor whole;
};

template <class Weight>
struct Weights {
  Weight whole = 1;
  Weight first = 0;
  Weight second = 0;
  Weight tie = 0;
  Weight kicks = 0;  // Each ending's weight times its number of kicks.

  void scale(const Weight& factor) {
    for (Weight* weight : {&whole, &first, &second, &tie, &kicks}) *weight *= factor;
  }

  /// False if the game is still open.
  bool add_ending(Outcome ending, std::int64_t kicks_taken, const Weight& weight) {
    if (ending == Outcome::open) return false;
    if (ending == Outcome::first_wins) first += weight;
    if (ending == Outcome::second_wins) second += weight;
    if (ending == Outcome::tie) tie += weight;
    kicks += weight * Weight(kicks_taken);
    return true;
  }

  /// Sudden death is a geometric series: it ends in the first round that only one side scores in.
  Result<> add_sudden_death(const Weight& level, std::int64_t kicks_taken, const auto& shares) {
    const auto& [p, q] = shares;
    const Weight first_alone = p.goal * q.miss;
    const Weight second_alone = q.goal * p.miss;
    const Weight either = first_alone + second_alone;
    if (either == 0) return fault("usage.endless");
    scale(either);
    first += level * first_alone;
    second += level * second_alone;
    kicks += level * ((either * Weight(kicks_taken)) + (2 * p.whole * q.whole));
    return {};
  }
};

/// The weights of the open games after some number of kicks, by the first side's lead.
template <class Weight>
struct OpenGames {
  Position lowest;
  std::deque<Weight> weights{1};

  void kick(const Rules& rules, const auto& shares) {
    const Position goal = step(rules, lowest, true);
    const Position miss = step(rules, lowest, false);
    const bool goal_is_higher = goal.lead > miss.lead;
    const auto up = goal_is_higher ? shares.goal : shares.miss;
    const auto down = goal_is_higher ? shares.miss : shares.goal;
    lowest = goal_is_higher ? miss : goal;
    weights.emplace_back();
    Weight rising = 0;
    for (auto at = weights.rbegin(); at + 1 != weights.rend(); ++at) {
      rising = at[1];
      rising *= up;
      *at *= down;
      *at += rising;
    }
    weights.front() *= down;
  }

  /// Only the highest and lowest leads can have ended the game.
  void move_endings_to(Weights<Weight>& ended, const Rules& rules) {
    const auto ends = [&](std::size_t i) {
      const Position at{lowest.kicks, lowest.lead + static_cast<std::int64_t>(i)};
      return ended.add_ending(outcome(rules, at), at.kicks, weights[i]);
    };
    while (!weights.empty() && ends(weights.size() - 1)) weights.pop_back();
    for (; !weights.empty() && ends(0); ++lowest.lead) weights.pop_front();
  }
};

template <class Weight>
Result<Weights<Weight>> weigh(const Game& game, std::array<Rate, 2> rates, const auto& shares_of) {
  for (Rate& rate : rates) {
    const auto checked =
        checked_rate(rate.numerator, rate.denominator,
                     std::to_string(rate.numerator) + '/' + std::to_string(rate.denominator));
    if (!checked) return checked.error();
    rate = *checked;
  }
  const std::array shares{shares_of(rates[0]), shares_of(rates[1])};
  const Rules& rules = game.rules();
  Weights<Weight> ended;
  OpenGames<Weight> open{position_of(game)};
  for (open.move_endings_to(ended, rules); !open.weights.empty();
       open.move_endings_to(ended, rules)) {
    const std::int64_t kicks = open.lowest.kicks;
    if (kicks % 2 == 0 && kicks / 2 >= rules.rounds()) {
      const Weight& level = open.weights.front();
      const Result<> added = level == 0 ? Result<>() : ended.add_sudden_death(level, kicks, shares);
      if (!added) return added.error();
      break;
    }
    const auto& own = shares.at(kicker(rules, kicks));
    ended.scale(own.whole);
    open.kick(rules, own);
  }
  return ended;
}

Fraction fraction(const Big& part, const Big& whole) {
  constexpr int precision = 80;
  const Big common = gcd(part, whole);
  std::string exact = (part / common).str();
  if (whole != common) exact += '/' + (whole / common).str();
  return {exact, std::ldexp(((part << precision) / whole).convert_to<double>(), -precision)};
}

}  // namespace

Result<Odds> odds(const Game& game, Rate first, Rate second) {
  const auto ended = weigh<Big>(game, {first, second}, [](Rate rate) {
    const auto goal = static_cast<unsigned>(rate.numerator);
    const auto whole = static_cast<unsigned>(rate.denominator);
    return Shares<unsigned>{goal, whole - goal, whole};
  });
  if (!ended) return ended.error();
  return Odds{fraction(ended->first, ended->whole), fraction(ended->second, ended->whole),
              fraction(ended->tie, ended->whole), fraction(ended->kicks, ended->whole)};
}

Result<Prospects> prospects(const Game& game, Rate first, Rate second) {
  // A double would lose the longest odds altogether.
  using Real = long double;
  const auto ended = weigh<Real>(game, {first, second}, [](Rate rate) {
    const Real goal = static_cast<Real>(rate.numerator) / rate.denominator;
    return Shares<Real>{goal, 1 - goal, 1};
  });
  if (!ended) return ended.error();
  const auto chance = [&](Real own, Real others) {
    if (own == 0 || others == 0) return own == 0 ? 0.0 : 1.0;
    return std::clamp(static_cast<double>(own / ended->whole), 1e-9, 1 - 1e-9);
  };
  const auto& [whole, one, other, tie, kicks] = *ended;
  return Prospects{{chance(one, other + tie), chance(other, one + tie), chance(tie, one + other)},
                   static_cast<double>(kicks / whole)};
}

}  // namespace scorebook::shootout
