#include "club/nights/typed_games.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "book/players.hpp"
#include "club/events/scores.hpp"
#include "files/bowling/attendance.hpp"
#include "play/names.hpp"
#include "table/cells.hpp"

namespace scorebook::club {
namespace {

Score typed_score(std::string_view text, const Destination& to) {
  const bowling::Rules& rules = to.rules;
  std::optional<Score> score =
      to.place.league() != nullptr ? files::marked_score(text) : std::nullopt;
  constexpr std::size_t longest_total = 9;
  const std::string tidied = tidy(text);
  const auto total = tidied.size() <= longest_total ? number_in(tidied) : std::nullopt;
  if (!score && total) score = Score{.total = total};
  if (score && score->was_played() && !can_score(rules, *score->total))
    fail("impossible_score.total", *score->total, rules.name());
  if (score) return *score;
  const bowling::Game game = must(bowling::read(text, rules), text);
  if (!game.complete()) throw Failure(at_turn(game, fault("unfinished.added", text)));
  return score_of(game);
}

Date date_for(const Club& club, const Destination& to, std::optional<Date> date) {
  return date.value_or(to.place.in_league().week ? Date() : club.today());
}

NewGame new_game(const Destination& to, Date date, const CellEdit& cell) {
  const bool is_vacancy = to.place.league() != nullptr && files::is_vacancy(cell.name);
  Score score = typed_score(cell.score, to);
  if (is_vacancy) score = {.total = score.total, .attendance = Attendance::vacant};
  NewGame game{is_vacancy ? "" : cell.name,
               date,
               to.rules,
               score,
               cell.number,
               cell.handicap,
               to.place,
               to.division};
  if (book::EventPlace* place = game.place.event()) place->squad = cell.group;
  if (book::LeaguePlace* place = game.place.league())
    *place = {place->league, place->week, cell.group, cell.position.value_or(0)};
  return game;
}

Summary save(Club& club, Transaction& book, Competition& competition, NewGames& incoming,
             const std::string& name, Imported& added) {
  CheckedGames checked(club, book, competition, incoming);
  if (!checked.findings.empty()) throw Failure(checked.findings.front().error);
  checked.carry_out();
  const Plan& plan = checked.plan();
  const auto totals =
      list_of(incoming.games, [](const NewGame& game) { return written(game.score); });
  added.counts = plan.counts;
  if (checked.news) added.leagues = {*checked.news};
  std::ranges::copy_if(plan.newcomers, std::back_inserter(added.newcomers),
                       [](const Newcomer& each) { return !each.near.empty(); });
  std::array<std::vector<std::string>, 3> corrected;
  for (const auto& [game, player, number, position, replaced] : plan.steps()) {
    corrected[0].push_back(std::to_string(number));
    corrected[1].push_back(
        replaced == nullptr || written(replaced->score).empty() ? "-" : written(replaced->score));
    corrected[2].push_back(written(game->score));
  }
  const std::string date = to_text(incoming.games.front().date);
  if (plan.counts.replaced == 0) return Summary("add", name, date, join(totals, ", "));
  return Summary("correct", name, date, join(corrected[0], ", "), join(corrected[1], ", "),
                 join(corrected[2], ", "));
}

const book::Seat* seat_in(Transaction& book, std::span<const book::Seat> night,
                          const Destination& to, const CellEdit& cell) {
  const auto player = book::find_player(book, cell.name);
  const auto found = std::ranges::find_if(night, [&](const book::Seat& seat) {
    if (!seat.baker_team.empty())
      return seat.number == cell.number && fold(seat.baker_team) == fold(cell.name);
    const int position = seat.place.in_league().position;
    // After an event's first stage, a bowler's games are no longer told apart by squad.
    const bool is_by_group =
        to.place.event() == nullptr ? to.place.round().has_value() : to.place.round() == 1;
    const bool is_theirs = seat.player == 0 ? files::is_vacancy(cell.name) &&
                                                  cell.position.value_or(position) == position
                                            : player && player->serial == seat.player;
    return is_theirs && seat.number == cell.number && seat.rules == to.rules &&
           (!is_by_group || fold(seat.group()) == fold(cell.group));
  });
  return found == night.end() ? nullptr : &*found;
}

/// Whether the edit changes the cell. Throws if it would overwrite a game in progress, a score that
/// the person has not seen, or balls that they have not agreed to erase.
bool would_change(const CellEdit& cell, const book::Seat* seat) {
  const std::string there = seat == nullptr ? "" : written(seat->score);
  if (seat != nullptr && there.empty())
    fail("conflict.game_in_progress", cell.name, to_text(seat->date), cell.number);
  if (there == fold(cell.score)) return false;
  if (seat != nullptr && !seat->score.balls.empty() && !cell.erases_balls)
    fail("conflict.has_balls", there);
  if (there != cell.seen) fail(seat == nullptr ? "conflict.cell_emptied" : "conflict.cell", there);
  return true;
}

/// One night's cells, as they are changed one by one and then saved together.
class CellsEdit {
 public:
  CellsEdit(Club& club, Transaction& book, const Destination& to, Date date)
      : club_(club),
        book_(book),
        to_(to),
        date_(date),
        night_(seats_beside(book, to.place, date)),
        incoming_{.occasion = to, .replaces = true, .kind = to.kind},
        competition_(Competition::at(book, to)) {}

  void set(const CellEdit& cell, std::size_t place) {
    const book::Seat* seat = seat_in(book_, night_, to_, cell);
    if (!would_change(cell, seat)) return;
    names_.push_back(cell.name);
    if (!cell.score.empty()) {
      const NewGame& game = incoming_.games.emplace_back(new_game(to_, date_, cell));
      if (cell.is_questioned) question(game, place);
      return;
    }
    remove_seat(book_, *seat);
    removed_on_ = seat->date;
    competition_->touch(std::min(seat->date, night_date(seat->date)));
    summary_ =
        Summary("remove", cell.name, to_text(seat->date), seat->number, written(seat->score));
  }

  Summary finish(Imported& added) {
    const bool only_removes = incoming_.games.empty();
    if (only_removes) {
      competition_->settle(to_.name.empty() ? nullptr
                                            : &added.leagues.emplace_back(LeagueNews{to_.name}));
    } else {
      summary_ = save(club_, book_, *competition_, incoming_, names_.back(), added);
    }
    for (LeagueNews& news : added.leagues) news.doubts.clear();
    if (names_.size() == 1) return summary_;
    return Summary(only_removes ? "cells_removed" : "cells", names_.size(),
                   join(std::set(names_.begin(), names_.end()), ", "),
                   to_text(only_removes ? removed_on_ : incoming_.games.front().date));
  }

 private:
  /// With a schedule, the week's own.
  [[nodiscard]] Date night_date(Date date) const {
    const League* league = competition_->limits();
    return league == nullptr ? date : league->night_of(date, to_.place.round()).date;
  }

  void question(NewGame game, std::size_t place) const {
    game.date = night_date(game.date);
    const auto was_played = [](const auto& each) { return each.score.was_played(); };
    std::vector<Error> questions;
    if (was_played(game) && game.date > club_.today() && std::ranges::none_of(night_, was_played))
      questions.push_back(fault("unconfirmed.future", to_text(game.date)));
    const auto player = game.name.empty() ? std::nullopt : book::find_player(book_, game.name);
    if (const auto doubt = player ? doubt_about(*competition_, player->serial, game) : std::nullopt)
      questions.push_back(*doubt);
    if (!questions.empty()) throw Doubt(questions, fmt::format("cells.{}.question", place));
  }

  Club& club_;
  Transaction& book_;
  const Destination& to_;
  Date date_;
  std::vector<book::Seat> night_;
  NewGames incoming_;
  std::unique_ptr<Competition> competition_;
  std::vector<std::string> names_;  // One for each cell that has changed.
  Date removed_on_;
  Summary summary_;
};

}  // namespace

Imported add_games(Club& club, const TypedGames& typed) {
  const Destination to(club, typed.to);
  const std::string name = checked_name(typed.name);
  NewGames incoming{.occasion = to, .appends = true, .replaces = typed.replaces, .kind = to.kind};
  std::optional<int> number = typed.number;
  if (!number && typed.replaces && (to.games == 0 || std::ssize(typed.scores) < to.games))
    fail("usage.which_game");
  // A league's whole series is corrected from its first game.
  if (!number && to.place.competition() != 0 && (typed.replaces || files::is_vacancy(name)))
    number = 1;
  for (const std::string& score : typed.scores) {
    const CellEdit cell{name, to.place.group(), typed.position, 0, score, typed.handicap};
    incoming.games.emplace_back(new_game(to, date_for(club, to, typed.date), cell)).number = number;
    if (number) ++*number;
  }
  Imported added;
  added.change = club.change([&](Transaction& book) {
    return save(club, book, *Competition::at(book, to), incoming, name, added);
  });
  return added;
}

Imported set_cells(Club& club, const CellEdits& edits) {
  const Destination to(club, edits.to);
  const Date date = date_for(club, to, edits.date);
  Imported added;
  added.change = club.change([&](Transaction& book) {
    CellsEdit edit(club, book, to, date);
    for (std::size_t place = 0; place < edits.cells.size(); ++place)
      at_field(fmt::format("cells.{}.score", place), [&] { edit.set(edits.cells[place], place); });
    return edit.finish(added);
  });
  return added;
}

}  // namespace scorebook::club
