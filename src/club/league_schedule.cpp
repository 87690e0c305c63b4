// Giving a league its schedule, from a file or made to order.
#include <algorithm>
#include <deque>
#include <set>

#include "base/unicode.hpp"
#include "club/import.hpp"
#include "club/league_scores.hpp"
#include "club/leagues.hpp"
#include "club/written_dates.hpp"
#include "files/lists.hpp"
#include "league/round_robin.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

using files::Role;
using league::Week;

constexpr int max_lane = 999;

class ScheduleRows {
 public:
  ScheduleRows(const League& league, std::span<const files::ListEntry> entries,
               std::optional<DateOrder> order)
      : spelt_(league) {
    std::deque<WrittenDate> written;
    std::vector<const WrittenDate*> dates;
    for (const files::ListEntry& entry : entries) {
      const std::string text = entry.text(Role::date);
      if (read_cell_date(text).any())
        dates.push_back(&written.emplace_back(WrittenDate{read_cell_date(text), text, entry.line}));
    }
    order_ = order ? *order : settle_order(dates);
  }

  /// A row with no week or no date has that of the row above. With no weeks at all, dates count
  /// them.
  void add(const files::ListEntry& entry) {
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
    if (pairing.home.empty()) std::swap(pairing.home, pairing.away);
    if (!is_new && (week.by_position || pairing.home.empty()))
      fail("bad_league.position_row", number);
    week.by_position = pairing.home.empty();
    if (week.by_position) return;
    if (const std::string lane = entry.text(Role::lanes); !lane.empty())
      pairing.lane = whole_number(lane, "lanes", 1, max_lane);
    for (const std::string& team : {pairing.home, pairing.away}) {
      if (!team.empty() && !booked_.emplace(number, team).second)
        fail("bad_league.team_twice", team, number);
    }
    week.pairings.push_back(pairing);
  }

  [[nodiscard]] league::Schedule schedule() const {
    league::Schedule all;
    for (const auto& [number, week] : weeks_) {
      if (!all.empty() && week.date < all.back().date)
        fail("bad_league.week_order", number, to_text(week.date), all.back().number);
      all.push_back(week);
    }
    return all;
  }

 private:
  league::TeamSpellings spelt_;
  DateOrder order_;
  std::map<int, Week> weeks_;
  std::set<std::pair<int, std::string>> booked_;
  Week* last_ = nullptr;
};

std::set<std::set<std::string>> opponents_in(const Week& week) {
  std::set<std::set<std::string>> pairs;
  for (const auto& [home, away, lane] : week.pairings) pairs.insert({home, away});
  return pairs;
}

/// Only a file may correct the pairs of a week with scores, and never those of a position round.
/// Scores from before there was a schedule take their weeks from their dates.
Summary replace_schedule(Transaction& book, const League& league, league::Schedule schedule,
                         bool is_made) {
  for (Week& week : schedule) {
    const Week* old = league.week_numbered(week.number);
    if (week.by_position && old != nullptr) week.pairings = old->pairings;
    const bool is_held = old != nullptr && (is_made || old->by_position) &&
                         !league.night_of(old->date, old->number).lines.empty();
    if (is_held && opponents_in(week) != opponents_in(*old))
      fail("bad_league.repairs", week.number);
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
    if (!member.team.empty() && member.role == league::Role::member &&
        std::ranges::count(teams, member.team) == 0)
      teams.push_back(member.team);
  }
  if (teams.size() < 2 || teams.size() > league::max_teams)
    fail("bad_league.roster_teams", teams.size(), 2, league::max_teams);
  return teams;
}

league::Calendar calendar_in(const Club& club, const Parameters& given) {
  const auto start = club.date_in(given, "start");
  const auto weeks = given.number("weeks", 1, league::max_weeks);
  if (!start || !weeks) fail("usage.both", given.spelling("start"), given.spelling("weeks"));
  league::Calendar calendar{
      *start,
      *weeks,
      {},
      league::weeks_in(join(given.values("position-round"), ","), given.spelling("position-round")),
      given.number("first-lane", 1, max_lane - league::max_teams).value_or(1)};
  if (!calendar.position_rounds.empty() && calendar.position_rounds.back() > *weeks)
    fail("not_found.week", calendar.position_rounds.back());
  for (const std::string& list : given.values("skip")) {
    for (const std::string_view text : split(list, ",")) {
      const Date date = calendar.skipped.emplace_back(club.given_date(text));
      if (date < *start || (serial_of(date) - serial_of(*start)) % 7 != 0)
        fail("usage.skip", to_text(date), to_text(*start));
    }
  }
  return calendar;
}

}  // namespace

LeagueChanged load_schedule(Club& club, std::string_view name, ByteSource& file,
                            const Parameters& given, const files::Listener& listener) {
  std::vector<files::ListEntry> entries;
  in_file(file.name(), 0, [&] { entries = read_schedule(file, overrides_in(given), listener); });
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    league::Schedule schedule;
    in_file(file.name(), 0, [&] {
      ScheduleRows rows(league, entries, date_order_in(given));
      for (const files::ListEntry& entry : entries)
        in_file(file.name(), entry.line, [&] { rows.add(entry); });
      schedule = rows.schedule();
    });
    return replace_schedule(book, league, schedule, false);
  });
}

LeagueChanged make_schedule(Club& club, std::string_view name, const Parameters& given) {
  const league::Calendar calendar = calendar_in(club, given);
  return change_league(club, name, [&](Transaction& book, const League& league, Date& /*since*/) {
    return replace_schedule(book, league, league::make_schedule(roster_teams(league), calendar),
                            true);
  });
}

}  // namespace scorebook::club
