#include "tournament/match_play.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <span>

#include "base/failure.hpp"
#include "league/round_robin.hpp"

namespace scorebook::tournament {

namespace {

/// Entries are their places in the field here, from 0.
constexpr int unknown = -1;
constexpr int bye = -2;
/// Comes out of a match from which both have withdrawn.
constexpr int nobody = -3;

class MatchPlay {
 public:
  MatchPlay(const Tournament& event, int number, std::vector<Standing> field)
      : event_(event),
        stage_(event.stage(number)),
        field_(std::move(field)),
        size_(static_cast<int>(field_.size())),
        runs_(field_.size()),
        result_{.number = number, .is_finished = size_ > 0} {
    for (int entry = 0; entry < size_; ++entry) {
      for (const Played& game : field_[entry].games) {
        // A round robin's game is known by its number. Elsewhere, only the order matters.
        if (!game.games.empty() || stage_.kind == Stage::Kind::round_robin)
          runs_[entry].games.push_back(&game);
      }
    }
  }

  StageResult play() {
    if (stage_.kind == Stage::Kind::round_robin) play_round_robin();
    if (stage_.kind == Stage::Kind::stepladder) climb_ladder();
    if (stage_.kind == Stage::Kind::knockout) knock_out();
    for (int place = 0; const int entry : order())
      result_.listed.emplace_back(field_[entry]).rank = ++place;
    return std::move(result_);
  }

 private:
  struct Run {
    std::vector<const Played*> games;
    std::size_t used = 0;
    /// The round that they lost in and their total in it. Until they lose, it is past every round.
    std::pair<int, int> reached{max_entries, 0};
  };

  [[nodiscard]] std::vector<int> order() const {
    std::vector<int> entries(size_);
    std::iota(entries.begin(), entries.end(), 0);
    std::ranges::stable_sort(entries, [&](int a, int b) {
      if (field_[a].who->never_came() != field_[b].who->never_came())
        return field_[b].who->never_came();
      return stage_.kind == Stage::Kind::round_robin ? field_[a].total() > field_[b].total()
                                                     : runs_[a].reached > runs_[b].reached;
    });
    return entries;
  }

  [[nodiscard]] int round() const { return static_cast<int>(result_.rounds.size()); }

  /// The entry's next games, at most `count` of them.
  [[nodiscard]] Meeting::Side side_of(int entry, int count) const {
    const Run& run = runs_[entry];
    Meeting::Side side{field_[entry].who, entry + 1};
    const std::vector<Played>& all = field_[entry].games;
    for (std::size_t i = run.used; i < run.used + count; ++i) {
      if (i >= run.games.size()) {
        side.numbers.push_back(static_cast<int>(all.size() + (i - run.games.size()) + 1));
        continue;
      }
      const Played& game = *run.games[i];
      side.numbers.push_back(static_cast<int>(&game - all.data()) + 1);
      side.begun += game.games.empty() ? 0 : 1;
      side.finished += game.is_whole ? 1 : 0;
      if (game.finishers > 0) side.total = side.total.value_or(0) + game.total();
    }
    return side;
  }

  [[nodiscard]] bool gives_up(int entry) const {
    return field_[entry].who->has_withdrawn_by(result_.number) &&
           (side_of(entry, stage_.games).finished < stage_.games || has_left_early(entry));
  }

  /// Whether the entry has bowled under half its round-robin matches. If it withdraws then, it
  /// forfeits them all, so that every opponent gains alike.
  [[nodiscard]] bool has_left_early(int entry) const {
    const int matches = size_ - 1 + (stage_.position_round ? 1 : 0);
    return stage_.kind == Stage::Kind::round_robin &&
           2 * (field_[entry].games_finished() / stage_.games) < matches;
  }

  [[nodiscard]] bool won_roll_off(const Meeting::Side& winner, const Meeting::Side& loser) const {
    return std::ranges::any_of(event_.roll_offs, [&](const RollOff& each) {
      return each.stage == result_.number && each.round == round() &&
             each.winner == winner.who->id() && each.loser == loser.who->id() &&
             each.total == winner.total.value_or(0);
    });
  }

  /// Decides a match between two known entries, `first` being the better seed. Gives the winner,
  /// `unknown` or `nobody`.
  int decide(Meeting& match, int first, int second) {
    std::array<int, 2> counts{stage_.games, stage_.games};
    int winner = unknown;
    match.is_walkover = gives_up(first) || gives_up(second);
    if (match.is_walkover) {
      winner = gives_up(second) ? first : second;
      const int loser = first + second - winner;
      // The winner keeps their games for the next match, less any that were bowled for this one.
      if (stage_.kind != Stage::Kind::round_robin)
        counts.at(winner == first ? 0 : 1) = field_[loser].who->first().walkover_games;
    }
    if (gives_up(first) && gives_up(second)) winner = nobody;
    match.sides = {side_of(first, counts[0]), side_of(second, counts[1])};
    runs_[first].used += counts[0];
    runs_[second].used += counts[1];
    const Meeting::Side& a = match.sides[0];
    const Meeting::Side& b = match.sides[1];
    if (match.is_walkover || a.finished < stage_.games || b.finished < stage_.games) return winner;
    match.is_level = a.total == b.total;
    if (a.total > b.total || (match.is_level && won_roll_off(a, b))) return first;
    if (a.total < b.total || won_roll_off(b, a)) return second;
    match.needs_roll_off = stage_.kind != Stage::Kind::round_robin;
    return unknown;
  }

  /// A match whose other side is `nobody`. Games already bowled for it do not pass to the next.
  int walk_over(Meeting& match, int entry) {
    match.is_walkover = entry != unknown;
    if (entry < 0) return entry;
    const bool is_out_too = gives_up(entry);
    match.sides = {side_of(entry, std::exchange(unopposed_games_, 0))};
    runs_[entry].used += match.sides[0].numbers.size();
    return is_out_too ? nobody : entry;
  }

  /// Adds their match to the last round, and gives its winner.
  int meet(int one, int other, int slot = 0) {
    const int first = std::min(one, other);
    const int second = std::max(one, other);
    Meeting& match = result_.matches.emplace_back(Meeting{.round = round(), .slot = slot});
    if (first == unknown && second != unknown) match.sides = {side_of(second, stage_.games)};
    int winner = first == nobody ? walk_over(match, second) : unknown;
    if (first >= 0) winner = decide(match, first, second);
    if (first >= 0 && winner == nobody && !match.has_begun())
      unopposed_games_ = std::max(field_[first].who->first().walkover_games,
                                  field_[second].who->first().walkover_games);
    if (winner >= 0) match.winner = field_[winner].who;
    return winner;
  }

  /// The same, where the loser is out. `later` is the number of rounds after this one.
  int eliminate(int one, int other, int later, int slot = 0) {
    const int winner = meet(one, other, slot);
    result_.is_finished = result_.is_finished && winner != unknown;
    for (const int entry : {one, other}) {
      if (entry < 0) continue;
      const bool is_out = winner != unknown && winner != entry;
      const int rounds_left = std::min(one, other) == unknown ? later + 1 : later;
      field_[entry].allowed =
          static_cast<int>(runs_[entry].used) + (is_out ? 0 : rounds_left * stage_.games);
      if (!is_out) continue;
      const Meeting::Side* side = result_.matches.back().side_of(*field_[entry].who);
      runs_[entry].reached = {round(), side->total.value_or(0)};
    }
    return winner;
  }

  void climb_ladder() {
    for (int climber = size_ - 1, waiting = size_ - 2; waiting >= 0; --waiting) {
      result_.rounds.emplace_back();
      climber = eliminate(climber, waiting, waiting);
    }
  }

  void knock_out() {
    std::vector<int> tree{0};
    while (std::ssize(tree) < size_) {
      std::vector<int> wider;
      for (const int entry : tree)
        wider.insert(wider.end(), {entry, (2 * static_cast<int>(tree.size())) - 1 - entry});
      tree = wider;
    }
    std::ranges::replace_if(tree, [&](int entry) { return entry >= size_; }, bye);
    while (tree.size() > 1) {
      result_.rounds.emplace_back();
      const int later = std::countr_zero(tree.size()) - 1;
      std::vector<int> winners;
      for (std::size_t i = 0; i < tree.size(); i += 2)
        winners.push_back(tree[i + 1] == bye
                              ? tree[i]
                              : eliminate(tree[i], tree[i + 1], later, static_cast<int>(i / 2)));
      tree = winners;
    }
  }

  using Pairs = std::vector<std::vector<std::pair<int, int>>>;

  /// The pairs loaded from a file. An entry that joined the field since replaces one that left it.
  [[nodiscard]] Pairs given_pairs() const {
    std::set<EntrantId> elsewhere;
    for (const Entrant& entry : event_.entries) {
      if (size_ > 0 && entry.division != field_[0].who->first().division)
        elsewhere.insert(entry.id);
    }
    std::vector<Pair> own = event_.pairs;
    std::erase_if(own, [&](const Pair& pair) {
      return pair.stage != result_.number || elsewhere.contains(pair.entries[0]);
    });
    std::set<EntrantId> paired;
    for (const Pair& pair : own) paired.insert(pair.entries.begin(), pair.entries.end());
    if (paired.size() != field_.size()) return {};
    std::map<EntrantId, int> places;
    std::vector<int> newcomers;
    for (int entry = 0; entry < size_; ++entry) {
      if (paired.erase(field_[entry].who->id()) == 0) newcomers.push_back(entry);
      places[field_[entry].who->id()] = entry;
    }
    for (auto newcomer = newcomers.begin(); const EntrantId gone : paired)
      places[gone] = *newcomer++;
    Pairs rounds;
    for (const auto& [stage, number, entries] : own) {
      rounds.resize(std::max<std::size_t>(rounds.size(), number));
      rounds.at(number - 1).emplace_back(places[entries[0]], places[entries[1]]);
    }
    return rounds;
  }

  void play_round(const std::vector<std::pair<int, int>>& pairs) {
    result_.rounds.emplace_back();
    for (const auto& [one, other] : pairs) {
      if (std::max(one, other) >= size_) continue;
      const int winner = meet(one, other);
      if (winner >= 0) field_[winner].bonus += stage_.bonus;
      if (!result_.matches.back().is_level) continue;
      for (const int entry : {one, other}) field_[entry].bonus += stage_.bonus / 2.0;
    }
    const std::size_t so_far = result_.rounds.size() * stage_.games;
    for (int entry = 0; entry < size_; ++entry) {
      if (runs_[entry].used < so_far) result_.rounds.back().alone = field_[entry].who;
      runs_[entry].used = so_far - stage_.games;
      if (side_of(entry, stage_.games).finished < stage_.games && !gives_up(entry))
        result_.is_finished = false;
      runs_[entry].used = so_far;
    }
  }

  /// A position round's pairs, by the totals before that round. Its own games are ignored.
  [[nodiscard]] std::vector<std::pair<int, int>> pairs_by_position() const {
    std::vector<std::pair<double, int>> table;
    for (int entry = 0; entry < size_; ++entry) {
      double total = field_[entry].carried + field_[entry].bonus;
      for (const Played* game : std::span(runs_[entry].games)
                                    .first(std::min(runs_[entry].used, runs_[entry].games.size())))
        total += game->total();
      table.emplace_back(-total, entry);
    }
    std::ranges::sort(table);
    std::vector<std::pair<int, int>> pairs;
    for (std::size_t i = 1; i < table.size(); i += 2)
      pairs.emplace_back(table[i - 1].second, table[i].second);
    return pairs;
  }

  void play_round_robin() {
    if (size_ > max_round_robin)
      fail("too_large.round_robin", result_.number, size_, max_round_robin);
    Pairs rounds = given_pairs();
    const int even = size_ + (size_ % 2);
    const int turns = rounds.empty() && size_ > 1 ? even - 1 : 0;
    for (int turn = 0; turn < turns; ++turn) rounds.push_back(league::round_of(even, turn));
    for (const auto& pairs : rounds) play_round(pairs);
    if (stage_.position_round && result_.is_finished) {
      play_round(pairs_by_position());
    } else if (stage_.position_round) {
      result_.rounds.emplace_back();
    }
    for (Standing& standing : field_) standing.allowed = round() * stage_.games;
  }

  const Tournament& event_;
  const Stage& stage_;
  std::vector<Standing> field_;
  int size_;
  std::vector<Run> runs_;
  int unopposed_games_ = 0;
  StageResult result_;
};

}  // namespace

StageResult play_matches(const Tournament& event, int number, std::vector<Standing> field) {
  return MatchPlay(event, number, std::move(field)).play();
}

}  // namespace scorebook::tournament
