#include "club/nights/night_sheet.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "club/leagues/results.hpp"

namespace scorebook::club {
namespace {

const league::Week& week_on_show(const Club& club, const League& league, std::optional<Date> date) {
  for (const Date night : date ? std::vector{*date} : std::vector{club.tonight(), club.today()}) {
    const auto found = std::ranges::find(league.schedule, night, &league::Week::date);
    if (found != league.schedule.end()) return *found;
    const auto bowled = std::ranges::find(league.lines, night, &league::Line::date);
    if (bowled != league.lines.end())
      return week_meant(league, league::night_ref(night, bowled->week));
  }
  return league.lines.empty() ? league.schedule.front()
                              : week_meant(league, league::night_ref({}, league.lines.back().week));
}

void choose_week(const League& league, const league::Week& week, NightSheet& sheet) {
  const auto key = [](const league::Week& each) { return NightKey{each.date, each.number}; };
  sheet.night = key(week);
  if (&week != &league.schedule.front()) sheet.previous = key(*std::prev(&week));
  if (&week != &league.schedule.back()) sheet.next = key(*std::next(&week));
}

void choose_date(Transaction& book, const Club& club, std::optional<Date> asked,
                 NightSheet& sheet) {
  const Serial league = sheet.league.serial;
  const bool goes_on = book::night_before(book, league, club.today()) == club.tonight();
  const Date date = asked.value_or(goes_on ? club.tonight() : club.today());
  sheet.night = {date};
  if (const auto before = book::night_before(book, league, date))
    sheet.previous = NightKey{*before};
  if (const auto after = book::night_after(book, league, date)) sheet.next = NightKey{*after};
  if (!sheet.next && date < club.today()) sheet.next = NightKey{club.today()};
}

void add_scores(Transaction& book, NightSheet& sheet, const bowling::Rules& rules) {
  std::map<std::tuple<Serial, std::string, int>, std::size_t> places;
  for (const book::Seat& seat : seats_of_night(
           book, sheet.league.serial, league::night_ref(sheet.night.date, sheet.night.week))) {
    if (seat.rules != rules) continue;
    const auto& [league, week, team, position] = seat.place;
    const auto [place, is_new] = places.try_emplace(
        {seat.player, week ? team : "", seat.player == 0 ? position : 0}, sheet.rows.size());
    if (is_new)
      sheet.rows.push_back(
          {seat.player == 0 ? "" : book::player_numbered(book, seat.player).name, team, position});
    sheet.rows[place->second].games[seat.number] = seat;
    sheet.games = std::max(sheet.games, seat.number);
  }
}

/// Pair by pair. Those of a position round follow from the season so far.
std::vector<std::string> teams_of_week(const League& league, int week) {
  std::vector<std::string> teams;
  const league::Season season{league::Averages(league)};
  for (const league::Pairing& pairing : season.week(week).week.pairings)
    teams.insert(teams.end(), {pairing.home, pairing.away});
  return teams;
}

/// Adds those who are expected and have no score yet, and puts the rows in the league's order.
void add_expected(const League& league, NightSheet& sheet) {
  const auto [date, week] = sheet.night;
  const auto teams = week ? teams_of_week(league, *week) : std::vector<std::string>();
  std::map<std::string, int> order;
  std::map<std::string, int> lineups;
  for (const Serial person : league.terms.listed()) {
    const std::string& name = league.name_of(person);
    const std::string& team = league.terms.member_on(person, date).team;
    order[name] = static_cast<int>(order.size()) - INT_MAX;
    if (league.role_on(person, date) != league::Role::member) continue;
    const int position = week ? ++lineups[team] : 0;
    const bool bowls = !week || (!team.empty() && std::ranges::count(teams, team) > 0 &&
                                 position <= league.terms.rules_on(date).lineup);
    const auto is_there = [&](const NightSheet::Row& row) {
      return row.name == name && (!week || row.team == team);
    };
    if (bowls && std::ranges::none_of(sheet.rows, is_there))
      sheet.rows.push_back({name, team, position});
  }
  std::ranges::stable_sort(sheet.rows, {}, [&](const NightSheet::Row& row) {
    return std::tuple(std::ranges::find(teams, row.team) - teams.begin(), row.position,
                      order[row.name]);
  });
}

void add_lanes(Transaction& book, const Club& club, NightSheet& sheet) {
  const auto [date, week] = sheet.night;
  std::set<Date> dates{date};
  if (date == club.tonight() || week) dates.insert({club.tonight(), club.today()});
  for (const Date each : dates) {
    for (book::Saved& lane : played_on(book, each)) {
      if (sheet.league.serial == 0 ||
          (lane.occasion.league == sheet.league.serial && lane.occasion.week == week))
        sheet.lanes.push_back(std::move(lane));
    }
  }
}

}  // namespace

NightSheet night_sheet(Club& club, const GamesFor& games, std::optional<Date> date) {
  return club.book.read([&](Transaction& book) {
    NightSheet sheet{league_or_none(book, games.league)};
    const bool in_league = sheet.league.serial != 0;
    const League league = in_league ? load_league(book, sheet.league) : League();
    league.is_scheduled()
        ? choose_week(league,
                      games.week ? week_meant(league, league::WeekNumber{*games.week})
                                 : week_on_show(club, league, date),
                      sheet)
        : choose_date(book, club, date, sheet);
    const league::Rules& rules = league.terms.rules_on(sheet.night.date);
    sheet.games = rules.games;
    add_scores(book, sheet, in_league ? rules.game : games.rules.value_or(bowling::Rules()));
    if (in_league) add_expected(league, sheet);
    add_lanes(book, club, sheet);
    return sheet;
  });
}

}  // namespace scorebook::club
