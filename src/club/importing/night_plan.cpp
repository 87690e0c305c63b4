#include "club/importing/night_plan.hpp"

#include <algorithm>
#include <set>

#include "league/lineup.hpp"

namespace scorebook::club {
namespace {

using book::Seat;
using book::Serial;
using Claim = NightPlan::Claim;

/// Without a week or a stage a bowler has one row, whatever teams their games name.
std::string_view row_group(const auto& game) {
  return game.place.round() ? std::string_view(game.group()) : "";
}

/// Numbers the rows of a night as they are met.
class SheetRows {
 public:
  /// The stored seats come first, in the order of their positions.
  int of(const Seat& seat) {
    const bool is_vacancy = seat.player == 0 && seat.baker_team.empty();
    return row(seat.player, seat, is_vacancy ? vacancy_at(seat) : 0);
  }

  /// A typed vacancy is known by its position. In a file, a team's nth vacancy in any game is in
  /// the team's nth vacant row.
  int of(const Claim& claim, std::size_t file) {
    const NewGame& game = *claim.game;
    if (claim.player != 0 || !game.baker_team.empty()) return row(claim.player, game, 0);
    if (game.line == 0 && game.place.in_league().position > 0)
      return row(0, game, vacancy_at(game));
    return row(0, game,
               place_in(lines_[{file, row_group(game), game.number.value_or(0)}], game.line));
  }

 private:
  static std::size_t place_in(std::vector<std::int64_t>& met, std::int64_t value) {
    if (std::ranges::count(met, value) == 0) met.push_back(value);
    return std::ranges::find(met, value) - met.begin();
  }

  std::size_t vacancy_at(const auto& game) {
    return place_in(positions_[row_group(game)], game.place.in_league().position);
  }

  int row(Serial player, const auto& game, std::size_t vacancy) {
    return rows_
        .try_emplace({player, row_group(game), vacancy, game.rules.name(), game.rules.frames()},
                     static_cast<int>(rows_.size()))
        .first->second;
  }

  std::map<std::tuple<Serial, std::string_view, std::size_t, std::string_view, int>, int> rows_;
  std::map<std::string_view, std::vector<std::int64_t>> positions_;
  std::map<std::tuple<std::size_t, std::string_view, int>, std::vector<std::int64_t>> lines_;
};

/// The teams of one night, as new games fill them.
class Seating {
 public:
  Seating(NightPlan& night, const league::League& league) : night_(night), league_(league) {
    for (const auto& [cell, seat] : night.cells) {
      ++sizes_[{row_group(*seat), cell.second}];
      taken_.insert(cell);
      hold(cell.first, row_group(*seat),
           positions_[cell.first] > 0 ? 0 : seat->place.in_league().position);
    }
  }

  /// Gives the reason if there is no room.
  std::optional<Error> seat(Claim& claim) {
    const NewGame& game = *claim.game;
    const auto [row, number] = claim.cell;
    const std::string_view team = row_group(game);
    const league::League::Night night = league_.night_of(game.date, game.place.round());
    hold(row, team, game.place.in_league().position);
    if (night.week && positions_[row] == 0) hold(row, team, lineup(game).of(claim.player, number));
    if (night.week) lineup(game).fill(positions_[row], number);
    if (claim.player == 0 && positions_[row] == 0) hold(row, team, last_positions_[team] + 1);
    claim.position = positions_[row];
    if (taken_.contains(claim.cell)) return std::nullopt;
    int& size = sizes_[{team, number}];
    if (night.week && game.score.was_played())
      size -= make_room(claim, size >= league_.terms.rules_on(night.date).lineup) ? 1 : 0;
    auto lack = league_.lack_of_room(night, game.name, game.group(), number, ++size);
    if (!lack) taken_.insert(claim.cell);
    return lack;
  }

 private:
  void hold(int row, std::string_view team, int position) {
    if (position > 0) positions_[row] = position;
    last_positions_[team] = std::max(last_positions_[team], position);
  }

  league::Positions& lineup(const NewGame& game) {
    if (const auto known = lineups_.find(game.group()); known != lineups_.end())
      return known->second;
    std::set<int> rows;
    for (const Claim& claim : night_.claims) {
      if (claim.game->group() == game.group()) rows.insert(claim.cell.first);
    }
    return lineups_
        .try_emplace(game.group(), league_, league_.night_of(game.date, game.place.round()),
                     game.group(), rows.size())
        .first->second;
  }

  /// A substitute's game takes the place of an absence or a vacancy: the one in the position that
  /// they were given or, once the lineup is full, any.
  bool make_room(const Claim& claim, bool is_full) {
    const NewGame& game = *claim.game;
    auto leaving = night_.cells.end();
    for (auto each = night_.cells.begin(); each != night_.cells.end(); ++each) {
      const Seat& seat = *each->second;
      const auto is_theirs = [&](const Claim& other) {
        return other.player == seat.player && other.game->group() == seat.group();
      };
      if (seat.number != claim.cell.second || seat.group() != game.group() ||
          seat.score.was_played() || std::ranges::any_of(night_.claims, is_theirs))
        continue;
      const int position = positions_[each->first.first];
      const bool is_named = position == claim.position && (game.place.in_league().position > 0 ||
                                                           lineup(game).was_planned(claim.player));
      if (is_named ||
          (is_full && (leaving == night_.cells.end() || lineup(game).is_shared(position))))
        leaving = each;
      if (is_named) break;
    }
    if (leaving == night_.cells.end()) return false;
    night_.displaced.push_back(*leaving->second);
    night_.cells.erase(leaving);
    return true;
  }

  NightPlan& night_;
  const league::League& league_;
  std::map<int, int> positions_;  // By row.
  std::map<std::string_view, int> last_positions_;
  std::map<std::string_view, league::Positions> lineups_;
  std::map<std::pair<std::string_view, int>, int> sizes_;  // By team and game.
  std::set<NightPlan::Cell> taken_;
};

bool has_other_balls(const Score& now, const Score& before, const bowling::Rules& rules) {
  const auto canonical = [&](const Score& score) {
    return write(book::intact(read(score.balls, rules)));
  };
  return !now.balls.empty() && now.balls != before.balls && canonical(now) != canonical(before);
}

/// Why the game is not the one that is there, if it is not.
std::optional<Error> difference(const Claim& claim, const Score& there, std::optional<int> handicap,
                                std::string_view source) {
  const NewGame& game = *claim.game;
  const auto differs = [&](std::string_view what, const auto& theirs, const auto& ours) {
    return fault(fmt::format("conflict.{}{}", source, what),
                 game.name.empty() ? game.group() : game.name, to_text(game.date),
                 claim.cell.second, theirs, ours);
  };
  if (there.attendance == Attendance::bowled && !there.total)
    return differs("_in_progress", "", "");
  if (written(there) != written(game.score))
    return differs("", written(there), written(game.score));
  if (game.handicap && game.handicap != handicap.value_or(0))
    return differs("_handicap", handicap ? std::to_string(*handicap) : "-", *game.handicap);
  return std::nullopt;
}

/// For a cell that holds a stored game, an earlier claim, or both.
void contest(Claim& claim, const Seat* stored, const Claim* earlier, const NewGames& incoming) {
  using enum Claim::Outcome;
  const NewGame& game = *claim.game;
  const Score& there = earlier != nullptr ? earlier->game->score : stored->score;
  const auto handicap = earlier != nullptr ? earlier->game->handicap : stored->handicap;
  const auto error = difference(claim, there, handicap, earlier != nullptr ? "twice" : "game");
  const bool is_same_file =
      earlier != nullptr && incoming.file_of(*earlier->game) == incoming.file_of(game);
  const bool makes_up = there.attendance == Attendance::absent && game.score.was_played();
  const bool may_replace = !is_same_file && (incoming.replaces || makes_up);
  const bool moves =
      earlier == nullptr && (claim.position != stored->place.in_league().position ||
                             (!game.group().empty() && game.group() != stored->group()));
  if (error && !may_replace) {
    claim.outcome = refused;
    claim.finding = incoming.finding_on(game, *error);
    claim.finding->recorded = game.score.total;
    claim.finding->computed = there.total;
  } else if (may_replace && (error || moves || (game.handicap && !handicap) ||
                             has_other_balls(game.score, there, game.rules))) {
    claim.outcome = replaced;
    claim.replaced = stored;
  } else {
    claim.outcome = already_there;
  }
}

}  // namespace

void number_games(NightPlan& night, const NewGames& incoming) {
  SheetRows rows;
  std::map<int, int> last_numbers;  // By row.
  for (const Seat& seat : night.stored) {
    const int row = rows.of(seat);
    night.cells[{row, seat.number}] = &seat;
    // An absence leaves its number free for a make-up.
    if (incoming.appends && seat.score.attendance != Attendance::absent)
      last_numbers[row] = std::max(last_numbers[row], seat.number);
  }
  for (Claim& claim : night.claims) {
    const int row = rows.of(claim, incoming.file_of(*claim.game));
    int& last = last_numbers.try_emplace(row, incoming.first_number - 1).first->second;
    claim.cell = {row, claim.game->number.value_or(last + 1)};
    last = std::max(last, claim.cell.second);
  }
  std::erase_if(night.claims, [](const Claim& claim) { return claim.game->faulty; });
}

void seat_bowlers(NightPlan& night, const NewGames& incoming, const league::League* league) {
  if (league == nullptr) return;
  Seating seating(night, *league);
  for (Claim& claim : night.claims) {
    const auto lack = seating.seat(claim);
    if (!lack) continue;
    claim.outcome = Claim::Outcome::refused;
    claim.finding = incoming.finding_on(*claim.game, *lack);
  }
}

void settle_claims(NightPlan& night, const NewGames& incoming) {
  using enum Claim::Outcome;
  struct Holders {
    const Claim* latest = nullptr;
    Claim* written = nullptr;
  };
  std::map<NightPlan::Cell, Holders> holders;
  for (Claim& claim : night.claims) {
    if (claim.outcome == refused) continue;
    const auto stored = night.cells.find(claim.cell);
    const Seat* seat = stored == night.cells.end() ? nullptr : stored->second;
    Holders& cell = holders[claim.cell];
    if (seat != nullptr || cell.latest != nullptr) contest(claim, seat, cell.latest, incoming);
    if (claim.outcome != refused) cell.latest = &claim;
    if (claim.outcome != added && claim.outcome != replaced) continue;
    if (cell.written != nullptr) cell.written->is_superseded = true;
    cell.written = &claim;
  }
}

}  // namespace scorebook::club
