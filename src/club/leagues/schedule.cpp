// Giving a league its schedule, from a file or made to order.
#include <algorithm>
#include <deque>
#include <set>

#include "base/values.hpp"
#include "book/lineups.hpp"
#include "club/importing/written_dates.hpp"
#include "club/leagues/leagues.hpp"
#include "club/leagues/scores.hpp"
#include "files/lists/lists.hpp"
#include "league/round_robin.hpp"

namespace scorebook::club {
namespace {

using files::Role;
using league::Week;

/// Throws if one of its teams, or its lanes, has a match already. One with no team is left out.
void add_pairing(Week& week, league::Pairing pairing) {
  if (pairing.home.empty()) std::swap(pairing.home, pairing.away);
  if (pairing.home.empty()) return;
  if (pairing.home == pairing.away) fail("bad_league.team_twice", pairing.home, week.number);
  for (const league::Pairing& other : week.pairings) {
    if (pairing.lane != 0 && pairing.lane == other.lane)
      fail("bad_league.lanes_twice", pairing.lane, pairing.lane + 1, week.number);
    for (const std::string& team : {pairing.home, pairing.away}) {
      if (!team.empty() && (team == other.home || team == other.away))
        fail("bad_league.team_twice", team, week.number);
    }
  }
  if (week.pairings.size() == league::max_teams)
    fail("bad_league.team_count", league::max_teams + 1, 1, league::max_teams);
  week.pairings.push_back(std::move(pairing));
}

league::Schedule in_order(league::Schedule weeks) {
  const auto fault = std::ranges::is_sorted_until(weeks, {}, &Week::date);
  if (fault != weeks.end())
    fail("bad_league.week_order", fault->number, to_text(fault->date), std::prev(fault)->number);
  return weeks;
}

class ScheduleRows {
 public:
  ScheduleRows(const League& league, std::span<const files::ListRow> entries,
               std::optional<DateOrder> order)
      : spelt_(league) {
    std::deque<WrittenDate> written;
    std::vector<const WrittenDate*> dates;
    for (const files::ListRow& entry : entries) {
      const std::string text = entry.text(Role::date);
      if (read_cell_date(text).any())
        dates.push_back(&written.emplace_back(WrittenDate{read_cell_date(text), text, entry.line}));
    }
    order_ = order ? *order : settle_order(dates);
  }

  /// A row with no week or no date has that of the row above. With no weeks at all, dates count
  /// them.
  void add(const files::ListRow& entry) {
    Date date = last_ == nullptr ? Date() : last_->date;
    const std::string week_text = entry.text(Role::week);
    if (const std::string text = entry.text(Role::date); !text.empty() || last_ == nullptr) {
      date = read_cell_date(text).under(order_).value_or(Date());
      if (date.year == 0) fail(text.empty() ? "bad_date.blank" : "bad_date.cell", text);
    }
    const int next = last_ == nullptr ? 1 : last_->number + (date == last_->date ? 0 : 1);
    const int number = whole_number(week_text.empty() ? std::to_string(next) : week_text, "week", 1,
                                    league::max_weeks);
    if (entry.text(Role::date).empty() && number != last_->number) fail("bad_date.blank");
    const auto [at, is_new] = weeks_.try_emplace(number, Week{number, date});
    Week& week = *(last_ = &at->second);
    if (week.date != date) fail("bad_league.two_dates", number, to_text(week.date), to_text(date));
    league::Pairing pairing{spelt_(entry.text(Role::left)), spelt_(entry.text(Role::right))};
    const bool has_no_team = pairing.home.empty() && pairing.away.empty();
    if (!is_new && (week.by_position || has_no_team)) fail("bad_league.position_row", number);
    week.by_position = has_no_team;
    if (week.by_position) return;
    if (const std::string lane = entry.text(Role::lanes); !lane.empty())
      pairing.lane = whole_number(lane, "lanes", 1, league::max_lane);
    add_pairing(week, pairing);
  }

  [[nodiscard]] league::Schedule schedule() const {
    league::Schedule all;
    for (const auto& [number, week] : weeks_) all.push_back(week);
    return in_order(all);
  }

 private:
  league::TeamSpellings spelt_;
  DateOrder order_;
  std::map<int, Week> weeks_;

  Week* last_ = nullptr;
};

std::set<std::set<std::string>> opponents_in(const Week& week) {
  std::set<std::set<std::string>> pairs;
  for (const auto& [home, away, lane] : week.pairings) pairs.insert({home, away});
  return pairs;
}

/// A week's games go with it, but for those that were bowled on another day.
void move_week(Transaction& book, const League& league, const Week& week, Date to, Date today) {
  for (const book::Seat& seat :
       book::seats_of_night(book, league.serial, league::WeekNumber{week.number})) {
    if (seat.date != week.date) continue;
    check_not_far_ahead(to, today);
    redate_seat(book, seat, to);
  }
}

/// A generated schedule may not change the pairs of a week with scores, and no schedule may change
/// those of a position round with scores. Scores that predate any schedule get weeks by date.
Summary replace_schedule(Transaction& book, const League& league, league::Schedule schedule,
                         bool is_made, Date today) {
  for (Week& week : schedule) {
    const Week* old = league.week_numbered(week.number);
    if (week.by_position && old != nullptr) week.pairings = old->pairings;
    const bool is_held = old != nullptr && (is_made || old->by_position) && league.has_scores(*old);
    if (is_held && opponents_in(week) != opponents_in(*old))
      fail("bad_league.repairs", week.number);
    if (old != nullptr && old->date != week.date) move_week(book, league, *old, week.date, today);
  }
  store_weeks(book, league.serial, schedule, true);
  const League scheduled = load_outline(book, {league.serial, league.name});
  const std::size_t teams = scheduled.scheduled_teams().size();
  if (teams == 0 || teams > league::max_teams)
    fail("bad_league.team_count", teams, 1, league::max_teams);
  if (!league.is_scheduled()) place_seats(book, scheduled, book::seats_in(book, league.serial, {}));
  return Summary("league_schedule", league.name, schedule.size());
}

std::vector<std::string> roster_teams(const League& league) {
  std::vector<std::string> teams;
  for (const Serial person : league.terms.listed()) {
    const league::Member& member = league.terms.member_on(person, league::end_of_time);
    if (!member.team.empty() && member.role == league::Membership::member &&
        std::ranges::count(teams, member.team) == 0)
      teams.push_back(member.team);
  }
  if (teams.size() < 2 || teams.size() > league::max_teams)
    fail("bad_league.roster_teams", teams.size(), 2, league::max_teams);
  return teams;
}

}  // namespace

LeagueChanged load_schedule(Club& club, std::string_view name, const ListFile& list,
                            std::optional<DateOrder> order) {
  const std::string& file = list.bytes.name();
  const auto entries = list.rows(files::read_schedule);
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    const league::Schedule schedule = in_file(file, 0, [&] {
      ScheduleRows rows(league, entries, order);
      for (const files::ListRow& entry : entries) entry.blame(file, [&] { rows.add(entry); });
      return rows.schedule();
    });
    return replace_schedule(book, league, schedule, false, club.today());
  });
}

LeagueChanged make_schedule(Club& club, std::string_view name, const league::Calendar& calendar) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    return replace_schedule(book, league, league::make_schedule(roster_teams(league), calendar),
                            true, club.today());
  });
}

LeagueChanged set_week(Club& club, std::string_view name, const WeekEdit& edit) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    const Date was = week_meant(league, league::WeekNumber{edit.week}).date;
    const int delay = serial_of(edit.date.value_or(was)) - serial_of(was);
    league::Schedule schedule = league.schedule;
    league::TeamSpellings spelt(league);
    for (Week& week : schedule) {
      if (week.number == edit.week || (week.number > edit.week && edit.shifts_later_weeks))
        week.date = days_after(week.date, delay);
      if (week.number != edit.week || edit.pairings.empty()) continue;
      week.pairings.clear();
      for (const auto& [home, away, lane] : edit.pairings)
        add_pairing(week, {spelt(home), spelt(away), lane});
      week.by_position = week.pairings.empty();
    }
    replace_schedule(book, league, in_order(schedule), false, club.today());
    return Summary("league_week", league.name, edit.week);
  });
}

LeagueChanged postpone_match(Club& club, std::string_view name, std::string_view team, int week,
                             Date to) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    const Week& scheduled = week_meant(league, league::WeekNumber{week});
    if (scheduled.pairings.empty() && !league.is_paired(scheduled))
      fail("bad_league.unpaired", week);
    const Date usual = scheduled.date;
    constexpr int margin = 120;
    if (to < days_after(league.schedule.front().date, -margin) ||
        to > days_after(league.schedule.back().date, margin))
      fail("bad_league.far_date", to_text(to), margin);
    const league::TeamMatch match =
        match_of(league::Season(league::Averages(league)).week(week), known_team(league, team));
    std::vector<std::string> teams;
    for (const league::Side& side : match.sides)
      book::store_postponement(book, league.serial, week, teams.emplace_back(side.team),
                               to == usual ? std::nullopt : std::optional(to));
    for (const book::Seat& seat :
         book::seats_of_night(book, league.serial, league::WeekNumber{week})) {
      if (seat.date == match.date && seat.date != to &&
          std::ranges::count(teams, seat.place.group()) > 0 &&
          (match.is_complete() || !seat.score.was_played()))
        redate_seat(book, seat, to);
    }
    return Summary("league_postpone", league.name, join(teams, " - "), week, to_text(to));
  });
}

}  // namespace scorebook::club
