#include "show/words/outlook.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "base/failure.hpp"
#include "lib/internal.hpp"

#include "show/words/commentary.hpp"

namespace scorebook {
namespace {

using bowling::Mark;
using bowling::Roll;

/// A run of strikes, a spare, or the pins of an open rack.
struct Feat {
  Mark mark;
  int amount;
};

std::vector<Feat> feats_of(std::span<const Roll> finish) {
  std::vector<Feat> feats;
  for (const Roll& roll : finish) {
    const bool same_rack = roll.ball_of_rack > 1 && !feats.empty();
    if (roll.mark == Mark::strike && !feats.empty() && feats.back().mark == Mark::strike) {
      ++feats.back().amount;
    } else if (same_rack) {
      feats.back() = {roll.mark, feats.back().amount + roll.value};
    } else {
      feats.push_back({roll.mark, roll.mark == Mark::strike ? 1 : roll.value});
    }
  }
  std::erase_if(feats, [](Feat feat) { return feat.amount == 0; });
  return feats;
}

std::string in_words(Feat feat, const bowling::Rules& rules, const Messages& say) {
  if (feat.mark == Mark::none)
    return say(has_ten_pins(rules) ? "words.pins" : "words.points", feat.amount);
  if (feat.mark == Mark::spare) return say("words.spare");
  if (feat.amount > 3) return say("words.run", feat.amount);
  return say(std::array{"words.strike", "words.double", "words.turkey"}.at(feat.amount - 1));
}

std::string list_in_words(std::vector<std::string> items, const Messages& say) {
  std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : say("words.and", join(items, ", "), last);
}

}  // namespace

std::string finish_in_words(const bowling::Game& game, const bowling::Need& need,
                            const Messages& say) {
  constexpr std::size_t most_listed = 4;
  const auto finish = std::span(need.example->rolls()).subspan(game.rolls().size());
  if (need.strikes + need.spares == 0)
    return say("words.more", need.example->total() - game.total());
  const std::vector<Feat> feats = feats_of(finish);
  std::vector<std::string> items;
  if (feats.size() <= most_listed) {
    for (const Feat feat : feats) items.push_back(in_words(feat, game.rules(), say));
    return list_in_words(items, say);
  }
  if (need.strikes > 0) items.push_back(say("words.strikes", need.strikes));
  if (need.spares > 0) items.push_back(say("words.spares", need.spares));
  return say("words.with_counts", join(items, ", "));
}

std::string bowling_outlook(const BowlingMatch& lane, const Messages& say) {
  const auto seat = lane.next();
  if (!seat || lane.bowlers().size() < 2 || !lane.winners().empty()) return {};
  const Bowler& up = lane.bowlers()[*seat];
  if (up.game.turn().frame + 1 < lane.rules().frames()) return {};
  int to_lead = INT_MIN;
  int to_shut_out = INT_MIN;
  for (const Bowler& other : lane.bowlers()) {
    if (&other == &up) continue;
    to_lead = std::max(to_lead, other.total() + other.handicap() - up.handicap() + 1);
    to_shut_out = std::max(to_shut_out, other.max() + other.handicap() - up.handicap() + 1);
  }
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, int target) {
    if (target <= up.total() || target > up.max()) return;
    lines.push_back(
        say(key, name_of(lane, *seat, say), finish_in_words(up.game, need(up.game, target), say)));
  };
  if (to_lead < to_shut_out) add("stakes.lead", to_lead);
  add(to_lead < to_shut_out ? "stakes.shut_out" : "stakes.win", to_shut_out);
  if (lines.empty() && to_lead > up.total()) add("stakes.tie", to_lead - 1);
  return join(lines, "\n");
}

Rates read_rates(std::string_view text) {
  const std::size_t comma = text.find(',');
  const shootout::Rate first = must(shootout::read_rate(text.substr(0, comma)));
  if (comma == std::string_view::npos) return {first, first};
  return {first, must(shootout::read_rate(text.substr(comma + 1)))};
}

ShootoutOutlook shootout_outlook(const shootout::Game& game, const Rates& rates) {
  const shootout::Prospects now = must(prospects(game, rates[0], rates[1]));
  ShootoutOutlook outlook{now.chances, now.expected_kicks};
  const auto side = game.next();
  if (!side) return outlook;
  const auto [goals, kicks] = rates.at(*side);
  for (const bool scored : {true, false}) {
    if (goals == (scored ? 0 : kicks)) continue;
    shootout::Game later = game;
    must(later.kick(scored));
    (scored ? outlook.if_scored : outlook.if_missed) =
        must(prospects(later, rates[0], rates[1])).chances;
  }
  return outlook;
}

std::string percent(double chance) {
  constexpr double rounding_error = 1e-15;
  if (chance < rounding_error) return "0%";
  if (chance > 1 - rounding_error) return "100%";
  const long tenths = std::lround(chance * 1000);
  if (tenths == 0) return "<0.1%";
  if (tenths == 1000) return ">99.9%";
  return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

}  // namespace scorebook
