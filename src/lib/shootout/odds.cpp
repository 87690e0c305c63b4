// Exact chances. Every chance is an integer weight over one shared denominator, which is far
// quicker than reducing a fraction at each kick.
#include <array>
#include <deque>

#include <boost/multiprecision/cpp_int.hpp>

#include "core/error.hpp"
#include "shootout/rate.hpp"
#include "shootout/step.hpp"

namespace scorebook::shootout {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;
using Rates = std::array<Rate, 2>;

struct Weights {
  Big whole = 1;
  Big first;
  Big second;
  Big tie;
  Big kicks;  // Each ending's weight times its number of kicks.

  void scale(const Big& factor) {
    for (Big* weight : {&whole, &first, &second, &tie, &kicks}) *weight *= factor;
  }

  /// False if the game is still open.
  bool add_ending(Outcome ending, std::int64_t kicks_taken, const Big& weight) {
    if (ending == Outcome::open) return false;
    if (ending == Outcome::first_wins) first += weight;
    if (ending == Outcome::second_wins) second += weight;
    if (ending == Outcome::tie) tie += weight;
    kicks += weight * kicks_taken;
    return true;
  }
};

/// The weights of the open games after some number of kicks, by the first side's lead.
struct OpenGames {
  Position lowest;
  std::deque<Big> weights{1};

  void kick(const Rules& rules, const Rates& rates) {
    const Rate rate = rates.at(kicker(rules, lowest.kicks));
    const Position goal = step(rules, lowest, true);
    const Position miss = step(rules, lowest, false);
    const bool goal_is_higher = goal.lead > miss.lead;
    const auto up =
        static_cast<unsigned>(goal_is_higher ? rate.numerator : rate.denominator - rate.numerator);
    const auto down = static_cast<unsigned>(rate.denominator) - up;
    lowest = goal_is_higher ? miss : goal;
    weights.emplace_back();
    Big rising;
    for (std::size_t i = weights.size() - 1; i > 0; --i) {
      rising = weights[i - 1];
      rising *= up;
      weights[i] *= down;
      weights[i] += rising;
    }
    weights.front() *= down;
  }

  /// Only the highest and lowest leads can have ended the game.
  void move_endings_to(Weights& ended, const Rules& rules) {
    const auto ends = [&](std::size_t i) {
      const Position at{lowest.kicks, lowest.lead + static_cast<std::int64_t>(i)};
      return ended.add_ending(outcome(rules, at), at.kicks, weights[i]);
    };
    while (!weights.empty() && ends(weights.size() - 1)) weights.pop_back();
    for (; !weights.empty() && ends(0); ++lowest.lead) weights.pop_front();
  }
};

/// Sudden death is a geometric series: it ends in the first round that only one side scores in.
Result<> add_sudden_death(Weights& ended, const Big& level, std::int64_t kicks,
                          const Rates& rates) {
  const auto& [p, q] = rates;
  const Big first_alone = p.numerator * (q.denominator - q.numerator);
  const Big second_alone = q.numerator * (p.denominator - p.numerator);
  const Big either = first_alone + second_alone;
  if (either == 0) return fault("usage.endless");
  ended.scale(either);
  ended.first += level * first_alone;
  ended.second += level * second_alone;
  ended.kicks += level * ((either * kicks) + (2 * p.denominator * q.denominator));
  return {};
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
  Rates rates{first, second};
  for (Rate& rate : rates) {
    const auto checked =
        checked_rate(rate.numerator, rate.denominator,
                     std::to_string(rate.numerator) + '/' + std::to_string(rate.denominator));
    if (!checked) return checked.error();
    rate = *checked;
  }
  const Rules& rules = game.rules();
  Weights ended;
  OpenGames open{position_of(game)};
  for (open.move_endings_to(ended, rules); !open.weights.empty();
       open.move_endings_to(ended, rules)) {
    const std::int64_t kicks = open.lowest.kicks;
    if (kicks % 2 == 0 && kicks / 2 >= rules.rounds()) {
      const Big& level = open.weights.front();
      const Result<> added = level == 0 ? Result<>() : add_sudden_death(ended, level, kicks, rates);
      if (!added) return added.error();
      break;
    }
    ended.scale(rates.at(kicker(rules, kicks)).denominator);
    open.kick(rules, rates);
  }
  return Odds{fraction(ended.first, ended.whole), fraction(ended.second, ended.whole),
              fraction(ended.tie, ended.whole), fraction(ended.kicks, ended.whole)};
}

}  // namespace scorebook::shootout
