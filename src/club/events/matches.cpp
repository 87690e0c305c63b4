#include "club/events/matches.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/values.hpp"
#include "files/lists/lists.hpp"
#include "tournament/pinfall.hpp"

namespace scorebook::club {

namespace {

using tournament::StageResult;
using tournament::Standing;

/// The entry's standing in a stage, and that stage in its division.
std::pair<const Standing*, const StageResult*> standing_named(Transaction& book,
                                                              const tournament::Results& results,
                                                              int stage, std::string_view name) {
  for (const tournament::Competitor* who : competitors_named(book, results, name)) {
    const StageResult& result = results.stage_of(who->first(), stage);
    const auto found = std::ranges::find(result.listed, who, &Standing::who);
    if (found != result.listed.end()) return {&*found, &result};
  }
  fail("bad_event.not_in_stage", name, stage);
}

class PairList {
 public:
  void add(int stage, int round, const Standing& one, const Standing& other) {
    if (&one == &other || !met_.insert(std::minmax(one.seed, other.seed)).second)
      fail("bad_event.pair_twice", one.who->name, other.who->name);
    for (const Standing* side : {&one, &other}) {
      if (!busy_.emplace(round, side->seed).second)
        fail("bad_event.round_twice", side->who->name, round);
    }
    pairs.push_back({stage, round, {one.who->id(), other.who->id()}});
  }

  void check_is_whole(const StageResult& result) const {
    for (const Standing& one : result.listed) {
      for (const Standing& other : result.listed) {
        if (one.seed < other.seed && !met_.contains({one.seed, other.seed}))
          fail("bad_event.pair_missing", one.who->name, other.who->name);
      }
    }
  }

  std::vector<tournament::Pair> pairs;

 private:
  std::set<std::pair<int, int>> met_;
  std::set<std::pair<int, int>> busy_;
};

void settle_place(Transaction& book, const tournament::Tournament& event, const StageResult& result,
                  const Standing& winner) {
  std::vector<const Standing*> level;
  for (const Standing& other : result.listed) {
    if (&other != &winner && are_level(event, result.number, winner, other))
      level.push_back(&other);
  }
  if (level.empty()) fail("bad_event.not_level", winner.who->name, result.number);
  const bool is_still_level = std::ranges::count(level, winner.rank, &Standing::rank) > 0;
  const bool is_first = std::ranges::none_of(
      level, [&](const Standing* other) { return other->rank <= winner.rank; });
  for (const Standing* other : level) {
    if (is_first || (is_still_level && other->rank != winner.rank)) continue;
    drop_roll_offs(book, event.serial, result.number, 0, other->who->id());
    add_roll_off(book, event.serial,
                 {result.number, 0, winner.who->id(), other->who->id(), winner.total()});
  }
}

/// Records the roll-off for the entry's latest tied match.
void settle_match(Transaction& book, const tournament::Tournament& event, const StageResult& result,
                  const Standing& winner) {
  for (const tournament::Meeting& match : std::views::reverse(result.matches)) {
    const tournament::Meeting::Side* loser = match.opponent_of(*winner.who);
    if (!match.is_level || loser == nullptr) continue;
    drop_roll_offs(book, event.serial, result.number, match.round, loser->who->id());
    add_roll_off(book, event.serial,
                 {result.number, match.round, winner.who->id(), loser->who->id(),
                  static_cast<double>(loser->total.value_or(0))});
    return;
  }
  fail("bad_event.not_level", winner.who->name, result.number);
}

}  // namespace

EventChanged load_pairs(Club& club, std::string_view name, int stage, const ListFile& file) {
  using files::Role;
  const auto rows = file.rows(files::read_pairs);
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    if (results.event.stage(stage).kind != tournament::Stage::Kind::round_robin)
      fail("usage.no_pairs", stage);
    PairList list;
    const StageResult* result = nullptr;
    for (const files::ListRow& row : rows) {
      row.blame(file.bytes.name(), [&] {
        const auto [one, own_stage] = standing_named(book, results, stage, row.text(Role::left));
        const auto [other, others_stage] =
            standing_named(book, results, stage, row.text(Role::right));
        if (result == nullptr) result = own_stage;
        if (own_stage != result || others_stage != result) fail("bad_event.two_divisions");
        if (!result->is_open) fail("bad_event.stage_waits", stage, stage - 1);
        const auto size = static_cast<int>(result->listed.size());
        list.add(stage, whole_number(row.text(Role::week), "round", 1, size - 1 + (size % 2)), *one,
                 *other);
      });
    }
    in_file(file.bytes.name(), 0, [&] { list.check_is_whole(*result); });
    store_pairs(book, results.event.serial, list.pairs);
    return Summary("event_pairs", results.event.name, stage);
  });
}

EventChanged settle_tie(Club& club, std::string_view name, int stage, std::string_view entrant) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    const tournament::Stage::Kind kind = results.event.stage(stage).kind;
    if (kind == tournament::Stage::Kind::round_robin) fail("bad_event.level_stands");
    const auto [winner, result] = standing_named(book, results, stage, entrant);
    (kind == tournament::Stage::Kind::pins ? settle_place : settle_match)(book, results.event,
                                                                          *result, *winner);
    return Summary("event_settle", results.event.name, winner->who->name, stage);
  });
}

}  // namespace scorebook::club
