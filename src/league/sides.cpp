#include "league/sides.hpp"

#include <algorithm>

#include "base/ranks.hpp"
#include "league/brackets.hpp"
#include "league/prizes.hpp"

namespace scorebook::league {
namespace {

using Measure = SideGame::Measure;
using Meeting = SideResult::Meeting;

/// One bowler's figure in a round. A game that was not bowled has none, and so loses to any.
struct Figure {
  bool is_awaited = false;
  std::optional<int> pins = std::nullopt;
  int missed = 0;  ///< Games of a series, where missing one would otherwise cost nothing.

  [[nodiscard]] auto merit() const { return std::tuple(pins.has_value(), -missed, pins); }
};

class NightScores {
 public:
  NightScores(const Averages& averages, NightRef ref)
      : league_(averages.league()),
        ref_(ref),
        night_(league_.night_of(ref)),
        rules_(league_.terms.rules_on(night_.date)),
        last_day_(averages.last_day()) {
    is_over_ = last_day_ > night_.date &&
               league_.last_night().value_or(night_).week >= night_.week &&
               std::ranges::none_of(night_.lines,
                                    [&](const Line& line) { return line.date == last_day_; });
    // One who bowls for two teams in a week has the first of those rows.
    for (SheetRow& row : rows_of(averages, night_)) rows_.try_emplace(row.person, std::move(row));
  }

  [[nodiscard]] int games() const { return rules_.games; }

  /// `game` counts from 1, and 0 is the series.
  [[nodiscard]] Figure figure(Person person, int game, Measure by) const {
    Figure figure;
    for (int number = std::max(game, 1); number <= (game == 0 ? games() : game); ++number) {
      const Slot* slot = played(person, number);
      figure.is_awaited = figure.is_awaited || is_to_come(person, number) ||
                          (slot != nullptr && is_provisional(person, *slot, by));
      if (slot != nullptr) figure.pins = figure.pins.value_or(0) + pins_of(*slot, by);
      if (slot == nullptr && by == Measure::gain) ++figure.missed;
    }
    return figure;
  }

 private:
  static int pins_of(const Slot& slot, Measure by) {
    if (by == Measure::total) return slot.total();
    return slot.score - (by == Measure::gain ? slot.basis.average.value_or(slot.score) : 0);
  }

  [[nodiscard]] const Slot* played(Person person, int number) const {
    const auto row = rows_.find(person);
    if (row == rows_.end()) return nullptr;
    const std::optional<Slot>& slot = row->second.games.at(number - 1);
    return slot && slot->was_played() ? &*slot : nullptr;
  }

  /// A postponed match is over only once the league has scores from after its new date.
  [[nodiscard]] bool is_over_for(Person person) const {
    const Week* week = night_.week ? league_.week_numbered(*night_.week) : nullptr;
    return is_over_ &&
           (week == nullptr ||
            last_day_ > league_.date_of(*week, league_.terms.member_on(person, night_.date).team));
  }

  /// An absence stands for the games after it too, until its bowler bowls one.
  [[nodiscard]] bool is_to_come(Person person, int number) const {
    if (played(person, number) != nullptr || is_over_for(person) ||
        league_.leavers.contains({ref_, person}))
      return false;
    const auto row = rows_.find(person);
    for (; row != rows_.end() && number > 0; --number) {
      if (const std::optional<Slot>& slot = row->second.games[number - 1])
        return slot->was_played();
    }
    return true;
  }

  /// A newcomer's average is that of the night's own games, and moves until the last is bowled.
  [[nodiscard]] bool is_provisional(Person person, const Slot& slot, Measure by) const {
    const bool needs_average =
        by == Measure::gain ||
        (by == Measure::total && rules_.handicap_percent > 0 && !slot.basis.is_given);
    return needs_average && slot.basis.source == HandicapBasis::Source::own_games &&
           is_to_come(person, games());
  }

  const League& league_;
  NightRef ref_;
  League::Night night_;
  const Rules& rules_;
  Date last_day_;
  bool is_over_ = false;  // The league has later scores.
  std::unordered_map<Person, SheetRow> rows_;
};

std::vector<Meeting> first_round(const SideGame& side) {
  if (side.kind != SideGame::Kind::bracket) return {{side.entrants}};
  return list_of(first_meetings(side.entrants), [](const auto& people) { return Meeting{people}; });
}

/// Joins each `count` neighbours, with those who go on from them.
std::vector<Meeting> joined(const std::vector<Meeting>& meetings, std::size_t count,
                            std::vector<Person> Meeting::* who) {
  std::vector<Meeting> next((meetings.size() + count - 1) / count);
  for (std::size_t i = 0; i < meetings.size(); ++i) {
    Meeting& into = next[i / count];
    std::ranges::copy(meetings[i].*who, std::back_inserter(into.people));
    into.is_known = into.is_known && meetings[i].is_known && !(meetings[i].*who).empty();
  }
  return next;
}

class SidePlay {
 public:
  SidePlay(const League& league, const NightScores& scores, const SideGame& side)
      : league_(league), scores_(scores), side_(side), result_{&side} {
    for (const Person person : side.entrants) places_[person] = {person, league.name_of(person)};
  }

  SideResult play() && {
    std::vector<Meeting> round = first_round(side_);
    for (int game = 1; true; ++game) {
      const bool is_last = side_.kind == SideGame::Kind::pot || game == scores_.games() ||
                           (side_.kind == SideGame::Kind::bracket && round.size() == 1);
      if (is_last) round = joined(round, round.size(), &Meeting::people);
      for (Meeting& meeting : round)
        hold(meeting, side_.kind == SideGame::Kind::pot ? side_.game : game, is_last);
      const bool is_decided =
          std::ranges::none_of(round, [](const Meeting& each) { return each.winners.empty(); });
      if (is_decided && rounds_decided_ == result_.rounds.size()) ++rounds_decided_;
      result_.rounds.push_back(round);
      if (is_last) break;
      round = joined(round, 2, &Meeting::winners);
    }
    rank_and_pay();
    return std::move(result_);
  }

 private:
  void hold(Meeting& meeting, int game, bool is_last) {
    // One who is alone goes on without bowling.
    const bool is_alone = meeting.is_known && meeting.people.size() == 1;
    std::vector<Figure> figures;
    for (const Person person : meeting.people) {
      const Figure& figure =
          figures.emplace_back(is_alone ? Figure() : scores_.figure(person, game, side_.by));
      places_[person].scores.push_back(figure.pins);
      if (figure.is_awaited && meeting.is_known) result_.awaited.insert(league_.name_of(person));
    }
    if (!meeting.is_known || figures.empty() || std::ranges::any_of(figures, &Figure::is_awaited))
      return;
    std::vector<Figure> best = figures;
    std::ranges::sort(best, std::greater(), &Figure::merit);
    const bool keeps_half = side_.kind == SideGame::Kind::eliminator && !is_last;
    const auto cut = best[keeps_half ? (best.size() - 1) / 2 : 0].merit();
    for (std::size_t i = 0; const Person person : meeting.people) {
      const Figure& figure = figures[i++];
      if (figure.merit() >= cut) meeting.winners.push_back(person);
      if (figure.merit() >= cut || is_last) ++places_[person].rounds_won;
      if (is_last) finals_[person] = figure;
    }
  }

  [[nodiscard]] bool is_open(const SideResult::Place& place) const {
    return rounds_decided_ < result_.rounds.size() && place.rounds_won >= rounds_decided_;
  }

  /// False for one who is out without having bowled a game that counted.
  [[nodiscard]] bool takes_part(const SideResult::Place& place) const {
    return is_open(place) ||
           std::ranges::any_of(place.scores, [](const auto& pins) { return pins.has_value(); });
  }

  /// A rank is known once the whole of the round that its bowler went out in is decided.
  void rank_and_pay() {
    std::vector<SideResult::Place>& places = result_.places;
    for (const auto& [person, place] : places_) places.push_back(place);
    std::ranges::sort(places, {}, &SideResult::Place::name);
    const auto merit = [&](const SideResult::Place& place) {
      const std::size_t reached = std::min(place.rounds_won, rounds_decided_) + 1;
      return takes_part(place) ? std::pair(reached, finals_[place.person].merit())
                               : std::pair(std::size_t{0}, Figure().merit());
    };
    rank(places, [&](const auto& a, const auto& b) { return merit(a) > merit(b); });
    const Currency& currency = league_.currency();
    std::vector<Amount>& by_place = result_.prizes;
    by_place = list_of(side_.prizes, [&](const Price& prize) { return prize.in(currency); });
    if (by_place.empty()) by_place = {side_.fee.in(currency)*std::ssize(places)};
    const std::vector<int> ranks = list_of(places, &SideResult::Place::rank);
    const std::vector<Amount> shares = pooled_shares(ranks, by_place);
    for (std::size_t i = 0; SideResult::Place & place : places) {
      const Amount unit =
          std::ranges::equal_range(ranks, place.rank).size() > 1 ? currency.whole_unit() : 1;
      // If nobody bowled, all are level and share the prizes.
      const bool is_paid = !is_open(place) && (takes_part(place) || place.rank == 1);
      place.prize = is_paid ? shares[i] / unit * unit : 0;
      place.rank = is_open(place) ? 0 : place.rank;
      ++i;
    }
  }

  const League& league_;
  const NightScores& scores_;
  const SideGame& side_;
  SideResult result_;
  std::map<Person, SideResult::Place> places_;
  std::map<Person, Figure> finals_;
  std::size_t rounds_decided_ = 0;
};

}  // namespace

std::vector<SideResult> decide_sides(const Averages& averages, NightRef night) {
  const League& league = averages.league();
  if (!league.sides.contains(night)) return {};
  const NightScores scores(averages, night);
  return list_of(league.sides.at(night),
                 [&](const SideGame& side) { return SidePlay(league, scores, side).play(); });
}

std::vector<Item> side_items(const Averages& averages) {
  const League& league = averages.league();
  std::vector<Item> items;
  for (const auto& [night, sides] : league.sides) {
    std::map<std::pair<Item::Kind, Person>, Amount> sums;
    for (const SideResult& result : decide_sides(averages, night)) {
      const Amount fee = result.game->fee.in(league.currency());
      for (const SideResult::Place& place : result.places) {
        sums[{Item::Kind::side_fee, place.person}] += fee;
        if (place.prize != 0) sums[{Item::Kind::side_prize, place.person}] -= place.prize;
      }
    }
    const Date date = league.night_of(night).date;
    for (const auto& [what, amount] : sums) {
      if (amount != 0) items.push_back({date, what.first, amount, what.second});
    }
  }
  return items;
}

}  // namespace scorebook::league
