#include "show/words/outlook.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "base/failure.hpp"
#include "lib/internal.hpp"

#include "show/words/commentary.hpp"

#include "play/sure_finish.hpp"

namespace scorebook {
namespace {

using bowling::Mark;
std::string count_in_words(int count, const bowling::Rules& rules, const Messages& say) {
  return say(has_ten_pins(rules) ? "words.pins" : "words.points", count);
}

/// Strikes in a row are one item.
std::vector<std::string> in_words(std::span<const Feat> feats, const bowling::Rules& rules,
                                  const Messages& say) {
  std::vector<std::string> items;
  for (int run = 0; const Feat& feat : feats) {
    run = feat.mark == Mark::strike ? run + 1 : 0;
    if (run > 1) items.pop_back();
    if (run > 0) {
      constexpr std::array runs{"words.strike", "words.double", "words.turkey", "words.run"};
      items.push_back(say(runs.at(std::min(run, 4) - 1), run));
      continue;
    }
    const std::string whole =
        feat.mark == Mark::spare ? say("words.spare") : count_in_words(feat.pins, rules, say);
    const std::string first = count_in_words(feat.first, rules, say);
    items.push_back(
        feat.first == 0
            ? whole
            : say(feat.first == feat.pins ? "words.at_once" : "words.starting", whole, first));
  }
  return items;
}

std::string list_in_words(std::vector<std::string> items, const Messages& say) {
  std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : say("words.and", join(items, ", "), last);
}

}  // namespace

std::string finish_in_words(const bowling::Game& game, const bowling::Need& need, int target,
                            const Messages& say) {
  constexpr std::size_t most_listed = 4;
  if (need.strikes + need.spares == 0) return say("words.more", target - game.total());
  if (const auto feats = sure_finish(game, need, target)) {
    const std::vector<std::string> items = in_words(*feats, game.rules(), say);
    if (items.size() <= most_listed) return list_in_words(items, say);
  }
  std::vector<std::string> items;
  if (need.strikes > 0) items.push_back(say("words.strikes", need.strikes));
  if (need.spares > 0) items.push_back(say("words.spares", need.spares));
  return say("words.with_counts", target - game.total(), join(items, ", "));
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
    to_lead = std::max(to_lead, other.total() + other.head_start() - up.head_start() + 1);
    to_shut_out = std::max(to_shut_out, other.max() + other.head_start() - up.head_start() + 1);
  }
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, int target) {
    if (target <= up.total() || target > up.max()) return;
    lines.push_back(say(key, name_of(lane, *seat, say),
                        finish_in_words(up.game, need(up.game, target), target, say)));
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
