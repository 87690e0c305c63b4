#include "club/night_sheet.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "base/unicode.hpp"
#include "club/league_results.hpp"
#include "club/league_scores.hpp"
#include "files/attendance.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

std::vector<book::Seat> seats_of_night(Transaction& book, Serial league, NightKey night,
                                       const bowling::Rules& rules) {
  std::vector<book::Seat> seats =
      night.week > 0 ? seats_of_week(book, league, night.week) : seats_on(book, night.date);
  std::erase_if(seats, [&](const book::Seat& seat) {
    return seat.place.league != league || seat.rules != rules;
  });
  return seats;
}

const league::Week& week_on_show(const Club& club, const Parameters& given, const League& league) {
  const int week = given.number("week", 1, league::max_weeks).value_or(0);
  const auto date = club.date_in(given, "date");
  if (week > 0) return week_meant(league, week, {});
  for (const Date night : date ? std::vector{*date} : std::vector{club.tonight(), club.today()}) {
    const auto found = std::ranges::find(league.schedule, night, &league::Week::date);
    if (found != league.schedule.end()) return *found;
    const auto bowled = std::ranges::find(league.lines, night, &league::Line::date);
    if (bowled != league.lines.end()) return week_meant(league, bowled->week, {});
  }
  return league.lines.empty() ? league.schedule.front()
                              : week_meant(league, league.lines.back().week, {});
}

void choose_week(const Club& club, const Parameters& given, const League& league,
                 NightSheet& sheet) {
  const league::Week& week = week_on_show(club, given, league);
  const auto key = [](const league::Week& each) { return NightKey{each.date, each.number}; };
  sheet.night = key(week);
  if (&week != &league.schedule.front()) sheet.previous = key(*std::prev(&week));
  if (&week != &league.schedule.back()) sheet.next = key(*std::next(&week));
}

void choose_date(Transaction& book, const Club& club, const Parameters& given, NightSheet& sheet) {
  const Serial league = sheet.league.serial;
  const bool goes_on = book::night_before(book, league, club.today()) == club.tonight();
  const Date date = club.date_in(given, "date").value_or(goes_on ? club.tonight() : club.today());
  sheet.night = {date};
  if (const auto before = book::night_before(book, league, date))
    sheet.previous = NightKey{*before};
  if (const auto after = book::night_after(book, league, date)) sheet.next = NightKey{*after};
  if (!sheet.next && date < club.today()) sheet.next = NightKey{club.today()};
}

void add_scores(Transaction& book, NightSheet& sheet, const bowling::Rules& rules) {
  std::map<std::tuple<Serial, std::string, int>, std::size_t> places;
  for (const book::Seat& seat : seats_of_night(book, sheet.league.serial, sheet.night, rules)) {
    const auto& [league, week, team, position] = seat.place;
    const auto [place, is_new] = places.try_emplace(
        {seat.player, week > 0 ? team : "", seat.player == 0 ? position : 0}, sheet.rows.size());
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
  const auto teams = week > 0 ? teams_of_week(league, week) : std::vector<std::string>();
  std::map<std::string, int> order;
  std::map<std::string, int> lineups;
  for (const Serial person : league.terms.listed()) {
    const std::string& name = league.name_of(person);
    const std::string& team = league.terms.member_on(person, date).team;
    order[name] = static_cast<int>(order.size()) - INT_MAX;
    if (league.role_on(person, date) != league::Role::member) continue;
    const int position = week > 0 ? ++lineups[team] : 0;
    const bool bowls = week == 0 || (!team.empty() && std::ranges::count(teams, team) > 0 &&
                                     position <= league.terms.rules_on(date).lineup);
    const auto is_there = [&](const NightSheet::Row& row) {
      return row.name == name && (week == 0 || row.team == team);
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
  if (date == club.tonight() || week > 0) dates.insert({club.tonight(), club.today()});
  for (const Date each : dates) {
    for (book::Saved& lane : played_on(book, each)) {
      if (sheet.league.serial == 0 ||
          (lane.occasion.league == sheet.league.serial && lane.occasion.week == week))
        sheet.lanes.push_back(std::move(lane));
    }
  }
}

Added empty_cell(Club& club, const Parameters& given, const book::Seat& seat,
                 const std::string& name) {
  Added removed{.name = name, .date = seat.date};
  if (seat.place.league != 0) {
    const GamesMoved gone = remove_scores(club, given.text("league"), name, given);
    removed.league = {.league = gone.league.name, .moved = gone.moved};
    removed.change = gone.change;
    return removed;
  }
  removed.change = club.change([&](Transaction& book) {
    remove_seat(book, seat);
    return Summary("remove", name, to_text(seat.date), seat.number, written(seat.score));
  });
  return removed;
}

}  // namespace

NightSheet night_sheet(Club& club, const Parameters& given) {
  return club.book.read([&](Transaction& book) {
    NightSheet sheet{league_in(book, given)};
    const bool in_league = sheet.league.serial != 0;
    const League league = in_league ? load_league(book, sheet.league) : League();
    league.is_scheduled() ? choose_week(club, given, league, sheet)
                          : choose_date(book, club, given, sheet);
    const league::Rules& rules = league.terms.rules_on(sheet.night.date);
    sheet.games = rules.games;
    add_scores(book, sheet, in_league ? rules.game : bowling_rules_in(given));
    if (in_league) add_expected(league, sheet);
    add_lanes(book, club, sheet);
    return sheet;
  });
}

Added set_cell(Club& club, const Parameters& given) {
  return club.book.write([&](Transaction& book) {
    const Destination to(club, given);
    const std::string name = checked_name(given.text("name"));
    const std::string typed = tidy(given.text("score"));
    const int number = whole_number(given.text("number"), "number", 1, 1000);
    const auto player = book::find_player(book, name);
    const std::vector<book::Seat> seats =
        seats_of_night(book, to.league.serial,
                       {club.date_in(given, "date").value_or(club.today()), to.week}, to.rules);
    const auto seat = std::ranges::find_if(seats, [&](const book::Seat& each) {
      const bool is_theirs =
          each.player == 0 ? files::is_vacancy(name) : player && player->serial == each.player;
      return is_theirs && each.number == number &&
             (to.week == 0 || fold(each.place.team) == fold(to.team));
    });
    const bool is_filled = seat != seats.end();
    const std::string there = is_filled ? written(seat->score) : "";
    if (is_filled && there.empty())
      fail("conflict.game_in_progress", name, to_text(seat->date), number);
    if (there == fold(typed)) return Added{.name = name};
    if (is_filled && !seat->score.balls.empty() && !given.flag("erase"))
      fail("conflict.has_balls", there);
    if (there != given.text("seen"))
      fail(is_filled ? "conflict.cell" : "conflict.cell_emptied", there);
    if (typed.empty()) return empty_cell(club, given, *seat, name);
    Parameters replacing = given;
    replacing.options.emplace("replace", "1");
    return add_games(club, replacing, name, std::array{typed});
  });
}

}  // namespace scorebook::club
