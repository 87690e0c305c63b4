#include "files/kick_rows.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "files/cells.hpp"
#include "files/shootout_cells.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

struct KickColumns {
  Columns match;
  std::optional<Column> team;
  std::optional<Column> order;
  Column outcome = 0;
};

struct KickRow {
  std::int64_t line;
  std::string team;
  bool scored;
  std::optional<int> order;
};

/// Rows that follow one another with the same match are one shoot-out.
class KickChecker : public SheetChecker {
 public:
  KickChecker(const Report& report, const shootout::Rules& rules, KickColumns columns,
              const Table& table)
      : report_(report), rules_(rules), columns_(std::move(columns)), heading_(table) {}

  void check(const Row& row) override {
    const std::string_view outcome = plain(row.text(columns_.outcome));
    if (outcome.empty() || is_summary(row) || heading_.is_repeated_by(row)) {
      ++report_.counts.skipped;
      return;
    }
    std::string match;
    for (const Column column : columns_.match) match += fold(plain(row.text(column))) + '\n';
    // A blank match is the one above, as in merged cells.
    if (match.size() > columns_.match.size() && match != match_) {
      finish();
      match_ = match;
    }
    const auto scored = outcome_in(outcome);
    if (fault_) return;
    if (const auto error = heading_.overflow(row)) {
      refuse(row.line, *error);
    } else if (!scored || kicks_.size() == max_game_text) {
      refuse(row.line,
             scored ? fault("too_large.game", max_game_text) : fault("bad_mark.kick", outcome));
    } else {
      std::string team = columns_.team ? fold(row.text(*columns_.team)) : "";
      if (team.empty() && !kicks_.empty()) team = kicks_.back().team;
      kicks_.push_back({row.line, team, *scored,
                        columns_.order ? number_in(row.text(*columns_.order)) : std::nullopt});
    }
  }

  void finish() override {
    if (kicks_.empty() && !fault_) return;
    ++report_.counts.checked;
    if (!fault_) judge();
    if (fault_) report_.add(fault_->line, *fault_);
    fault_.reset();
    kicks_.clear();
  }

 private:
  void refuse(std::int64_t line, Error error, std::optional<Column> column = {}) {
    fault_ = {.line = line,
              .column = heading_.headers[column.value_or(columns_.outcome)].text,
              .error = std::move(error)};
  }

  void judge() {
    std::set<std::optional<int>> orders;
    for (const KickRow& kick : kicks_) orders.insert(kick.order);
    const bool numbered = orders.size() == kicks_.size() && !orders.contains(std::nullopt);
    if (numbered) std::ranges::sort(kicks_, {}, &KickRow::order);
    const auto in_first_team = [&](const KickRow& kick) {
      return kick.team == kicks_.front().team;
    };
    const auto second = std::ranges::find_if_not(kicks_, in_first_team);
    const bool two_runs =
        second != kicks_.end() && kicks_.size() > 2 &&
        std::all_of(second, kicks_.end(), [&](const KickRow& k) { return k.team == second->team; });
    if (!two_runs) {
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
      if (side && kick.team != teams.at(*side)) {
        Error error = fault("bad_order.team");
        error.place.kick = static_cast<int>(game.kicks().size()) + 1;
        refuse(kick.line, error, columns_.team);
      } else if (const auto taken = game.kick(kick.scored); !taken) {
        refuse(kick.line, taken.error());
      }
      if (fault_) return game.kicks().size();
    }
    if (!game.over()) refuse(std::ranges::max(kicks, {}, &KickRow::line).line, unfinished(game));
    return game.kicks().size();
  }

  Report report_;
  shootout::Rules rules_;
  KickColumns columns_;
  Heading heading_;
  std::string match_;
  std::vector<KickRow> kicks_;
  std::optional<Finding> fault_;
};

/// Whether the column mostly stays the same from one row to the next.
bool is_steady(const Table& table, Column column) {
  int changes = 0;
  for (std::size_t i = 1; i < table.body.size(); ++i) {
    const std::string_view cell = table.body[i]->text(column);
    changes += !cell.empty() && cell != table.body[i - 1]->text(column) &&
                       !table.body[i - 1]->text(column).empty()
                   ? 1
                   : 0;
  }
  return 3L * changes <= std::ssize(table.body);
}

}  // namespace

std::optional<Reading> recognise_kick_rows(Table& table, const shootout::Rules& rules) {
  const auto is_outcome = [](std::string_view cell) { return outcome_in(cell).has_value(); };
  const auto outcome = table.take("scored", [&](const Header& header, Column column) {
    return header.names(Idea::outcome) && !header.names_any({Idea::home, Idea::away}) &&
           table.share(column, is_outcome) > 0.8;
  });
  if (!outcome || table.header_row == nullptr) return std::nullopt;
  KickColumns columns{.outcome = *outcome};
  columns.team = table.take("team", [](const Header& header, Column) {
    return header.names(Idea::team) &&
           !header.names_any({Idea::home, Idea::away, Idea::first, Idea::statistic});
  });
  columns.match = table.take_all("match", [&](const Header& header, Column column) {
    return header.names_any({Idea::match, Idea::date, Idea::number}) &&
           !header.names_any({Idea::kick, Idea::team, Idea::name, Idea::ball}) &&
           is_steady(table, column);
  });
  columns.order = table.take("order", [](const Header& header, Column) {
    return header.names_any({Idea::number, Idea::kick}) &&
           header.names_only({Idea::number, Idea::kick, Idea::penalty, Idea::ball});
  });
  if (columns.match.empty() && !columns.team && table.chosen("scored").empty()) return std::nullopt;

  Reading reading;
  const auto note = [&](const char* role, const Columns& found) {
    if (!found.empty()) reading.columns.emplace_back(role, table.names_of(found));
    reading.strength += static_cast<int>(found.size());
  };
  note("match", columns.match);
  if (columns.team) note("team", {*columns.team});
  if (columns.order) note("order", {*columns.order});
  note("scored", {*outcome});
  reading.start = [=](const Report& report) {
    return std::make_unique<KickChecker>(report, rules, columns, table);
  };
  return reading;
}

}  // namespace scorebook::files
