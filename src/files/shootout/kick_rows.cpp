// Checks files with a row for each kick, or for each round of two.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/shootout/cells.hpp"
#include "files/shootout/shootout.hpp"
#include "files/shootout/takers.hpp"

namespace scorebook::files {
namespace {

struct KickRow {
  std::int64_t line;
  std::string team;
  bool scored;
  std::optional<int> order;
  /// What the row says of whether its team took the first kick.
  std::optional<bool> opened;
  std::string taker;
};

/// Rows that follow one another with the same match are one shoot-out.
class KickReader : public RowReader {
 public:
  KickReader(const Block& block, const Layout& layout, const shootout::Rules& rules)
      : block_(block),
        rules_(rules),
        keys_(layout.columns(Role::match)),
        team_(layout.column(Role::team)),
        order_(layout.column(Role::order)),
        first_(layout.column(Role::first)),
        outcomes_(layout.columns(layout.has(Role::scored) ? Role::scored : Role::running)),
        taker_(layout.columns(Role::name)),
        is_running_(!layout.has(Role::scored)) {}

  bool read(const Row& row, Findings& findings) override {
    bool has_kick = false;
    for (const Column column : outcomes_) has_kick = read_kick(row, column, findings) || has_kick;
    return has_kick;
  }

  void finish(Findings& findings) override {
    if (kicks_.empty() && !fault_) return;
    ++findings.counts.checked;
    if (!fault_) judge();
    fault_ ? findings.add(fault_->line, *fault_) : (void)++findings.confirmed;
    fault_.reset();
    kicks_.clear();
    left_out_ = false;
    goals_ = {};
  }

 private:
  bool read_kick(const Row& row, Column at, Findings& findings) {
    const std::string_view outcome = plain(row.text(at));
    auto scored = outcome_in(outcome);
    const bool may_be_a_sum = !scored || (row.at(at).whole() && row.text(team_).empty());
    if (outcome.empty() || (may_be_a_sum && is_summary(row))) return false;
    std::string match;
    for (const Column column : keys_) match += fold(plain(row.text(column))) + '\n';
    // A blank match is the one above, as in merged cells.
    if (match.size() > keys_.size() && match != match_) {
      finish(findings);
      match_ = match;
    }
    left_out_ = left_out_ || is_left_out(outcome);
    if (fault_ || is_left_out(outcome)) return true;
    std::string team = team_ ? fold(row.text(team_)) : "";
    if (is_by_rounds()) team = std::to_string(at);
    if (is_running_) scored = follow_score(outcome, team);
    if (const auto error = block_.overflow(row, findings.sheet.is_text())) {
      refuse(row.line, *error);
    } else if (!scored || kicks_.size() == max_game_text) {
      refuse(row.line,
             scored ? fault("too_large.game", max_game_text) : fault("bad_mark.kick", outcome), at);
    } else {
      if (team.empty() && !kicks_.empty() && !is_running_) team = kicks_.back().team;
      kicks_.push_back(
          {row.line, team, *scored, number_in(row.text(order_)), opened(row, team), taker_in(row)});
    }
    return true;
  }

  /// Whether the score has risen by a goal. A goal shows whose kick it was, and a miss does not.
  std::optional<bool> follow_score(std::string_view cell, std::string& team) {
    const auto now = score_in(cell).score;
    if (!now) return std::nullopt;
    const auto [left, right] = std::exchange(goals_, *now);
    const std::int64_t goals = now->left - left + now->right - right;
    if (now->left < left || now->right < right || goals > 1) return std::nullopt;
    if (goals == 1 && !team_) team = now->left > left ? "left" : "right";
    return goals == 1;
  }

  /// The column has a yes or a no for the row's team, or names the team that began.
  [[nodiscard]] std::optional<bool> opened(const Row& row, const std::string& team) const {
    const std::string_view cell = plain(row.text(first_));
    if (cell.empty() || team.empty()) return std::nullopt;
    if (const auto yes = outcome_in(cell); yes && fold(cell) != team) return yes;
    return fold(cell) == team ? std::optional(true) : std::nullopt;
  }

  [[nodiscard]] std::string taker_in(const Row& row) const {
    std::vector<std::string_view> parts;
    for (const Column column : taker_) {
      const std::string_view part = plain(row.text(column));
      if (!part.empty() && !is_among(fold(part), "? - unknown 미상")) parts.push_back(part);
    }
    return join(parts, " ");
  }

  void check_takers(const shootout::Game& game, std::span<const KickRow> kicks) {
    std::vector<std::string> takers;
    for (const KickRow& kick : kicks) takers.push_back(fold(kick.taker));
    const auto early = early_second_kick(game, takers, left_out_);
    if (!early) return;
    Error error = fault("bad_order.taker", kicks[*early].taker);
    error.place.kick = static_cast<int>(*early) + 1;
    refuse(kicks[*early].line, error, taker_.front());
  }

  void refuse(std::int64_t line, Error error, std::optional<Column> column = {}) {
    fault_ = {.line = line,
              .column = block_.headers[column.value_or(outcomes_.front())].text,
              .error = std::move(error)};
  }

  [[nodiscard]] bool is_by_rounds() const { return outcomes_.size() > 1; }

  void judge() {
    if (is_by_rounds()) std::ranges::stable_sort(kicks_, {}, &KickRow::team);
    std::set<std::optional<int>> orders;
    for (const KickRow& kick : kicks_) orders.insert(kick.order);
    // Numbers with gaps between them are more likely those of shirts.
    const bool numbered = orders.size() == kicks_.size() && !orders.contains(std::nullopt) &&
                          orders.rbegin()->value_or(0) - std::int64_t{orders.begin()->value_or(0)} <
                              std::ssize(kicks_);
    if (numbered) std::ranges::sort(kicks_, {}, &KickRow::order);
    const auto in_first_team = [&](const KickRow& kick) {
      return kick.team == kicks_.front().team;
    };
    const auto second = std::ranges::find_if_not(kicks_, in_first_team);
    const bool two_runs =
        second != kicks_.end() && kicks_.size() > 2 &&
        std::all_of(second, kicks_.end(), [&](const KickRow& k) { return k.team == second->team; });
    if (!two_runs || is_running_) {
      play(kicks_);
      return;
    }
    // Grouped by team: either may have kicked first. The reading that gets further is reported.
    const std::span<const KickRow> one(kicks_.begin(), second);
    const std::span<const KickRow> other(second, kicks_.end());
    const std::size_t taken = play(interleaved(one, other));
    const std::optional<Finding> if_first = std::exchange(fault_, std::nullopt);
    if (!if_first) return;
    const std::size_t taken_if_second = play(interleaved(other, one));
    if (fault_ && taken >= taken_if_second) fault_ = if_first;
  }

  [[nodiscard]] std::vector<KickRow> interleaved(std::span<const KickRow> first,
                                                 std::span<const KickRow> second) const {
    std::vector<KickRow> kicks;
    for (shootout::Game level(rules_); !first.empty() || !second.empty(); (void)level.kick(true)) {
      const bool firsts_turn = level.next().value_or(0) == 0;
      auto& side = (firsts_turn && !first.empty()) || second.empty() ? first : second;
      kicks.push_back(side.front());
      side = side.subspan(1);
    }
    return kicks;
  }

  /// Gives the number of kicks before the fault, if there is one.
  std::size_t play(std::span<const KickRow> kicks) {
    shootout::Game game(rules_);
    std::array<std::string, 2> teams;
    for (const KickRow& kick : kicks) {
      const auto side = game.next();
      if (side && teams.at(*side).empty() && kick.team != teams.at(1 - *side))
        teams.at(*side) = kick.team;
      if (side && kick.opened == (*side != 0)) {
        refuse(kick.line, fault("bad_order.opener"), first_);
      } else if (side && kick.team != teams.at(*side) && !(is_running_ && kick.team.empty())) {
        Error error = fault("bad_order.team");
        error.place.kick = static_cast<int>(game.kicks().size()) + 1;
        refuse(kick.line, error, team_);
      } else if (const auto taken = game.kick(kick.scored); !taken) {
        refuse(kick.line, taken.error());
      }
      if (fault_) return game.kicks().size();
    }
    if (!game.over()) refuse(std::ranges::max(kicks, {}, &KickRow::line).line, unfinished(game));
    if (game.over()) check_takers(game, kicks);
    return game.kicks().size();
  }

  const Block& block_;
  shootout::Rules rules_;
  Columns keys_;  // They tell one match from another.
  std::optional<Column> team_, order_, first_;
  Columns outcomes_;  // One, or one for each side.
  Columns taker_;
  /// Each row has the score so far, in place of its kick's outcome.
  bool is_running_;
  FinalScore goals_{};

  std::string match_;
  std::vector<KickRow> kicks_;
  std::optional<Finding> fault_;
  bool left_out_ = false;
};

}  // namespace

std::unique_ptr<RowReader> kick_reader(const Block& block, const Layout& layout,
                                       const shootout::Rules& rules) {
  return std::make_unique<KickReader>(block, layout, rules);
}

}  // namespace scorebook::files
