#include "club/nights/night_sheet.hpp"

#include <algorithm>
#include <set>

namespace scorebook::club {
namespace {

const league::Week& week_on_show(const Club& club, const League& league, std::optional<Date> date) {
  for (const Date night : date ? std::vector{*date} : std::vector{club.tonight(), club.today()}) {
    if (const auto weeks = league.weeks_on(night); !weeks.empty()) return *weeks.front();
    const auto bowled = std::ranges::find(league.lines, night, &league::Line::date);
    if (bowled != league.lines.end())
      return week_meant(league, league::night_ref(night, bowled->week));
  }
  const auto last = league.last_night();
  return last ? week_meant(league, last->ref()) : league.schedule.front();
}

void choose_week(const League& league, const league::Week& week, NightSheet& sheet) {
  sheet.night = league.night_of(week.date, week.number);
  if (&week != &league.schedule.front())
    sheet.previous = league::WeekNumber{std::prev(&week)->number};
  if (&week != &league.schedule.back()) sheet.next = league::WeekNumber{std::next(&week)->number};
}

/// The nights to step to are those with scores or a lineup, and today.
void choose_date(Transaction& book, const Club& club, const League& league,
                 std::optional<Date> asked, NightSheet& sheet) {
  const bool goes_on = book::night_before(book, league.serial, club.today()) == club.tonight();
  const Date date = asked.value_or(goes_on ? club.tonight() : club.today());
  std::set<Date> nights{date, std::max(date, club.today())};
  for (const auto near : {book::night_before, book::night_after})
    nights.insert(near(book, league.serial, date).value_or(date));
  for (const auto& [night, lineup] : league.lineups) {
    if (const Date* drawn = std::get_if<Date>(&night)) nights.insert(*drawn);
  }
  const auto own = nights.find(date);
  sheet.night = league.night_of(date);
  if (own != nights.begin()) sheet.previous = *std::prev(own);
  if (std::next(own) != nights.end()) sheet.next = *std::next(own);
}

void add_scores(Transaction& book, NightSheet& sheet, const bowling::Rules& rules) {
  std::map<std::tuple<Serial, std::string, int>, std::size_t> places;
  for (const book::Seat& seat : seats_of_night(book, sheet.league.serial, sheet.night.ref())) {
    if (seat.rules != rules) continue;
    const auto& [league, week, team, position] = seat.place.in_league();
    const auto [place, is_new] = places.try_emplace(
        {seat.player, week ? team : "", seat.player == 0 ? position : 0}, sheet.rows.size());
    if (is_new)
      sheet.rows.push_back(
          {seat.player == 0 ? "" : book::player_numbered(book, seat.player).name, team, position});
    sheet.rows[place->second].games[seat.number] = seat;
    sheet.games = std::max(sheet.games, seat.number);
  }
}

std::vector<int> gaps_of(std::span<const league::Gap> gaps, Serial person) {
  std::vector<int> numbers;
  for (const league::Gap& gap : gaps) {
    if (gap.person == person) numbers.push_back(gap.number);
  }
  return numbers;
}

/// With a schedule, one bowler may have a row in each of two teams.
using SheetKey = std::tuple<std::string, std::string, int>;

SheetKey sheet_key(const NightSheet::Row& row, const League::Night& night) {
  return {row.name, night.week ? row.team : "", row.name.empty() ? row.position : 0};
}

/// Puts the rows in the lineup's order, with those who are expected and have no score yet.
void add_expected(const League& league, NightSheet& sheet) {
  const League::Night& night = sheet.night;
  std::map<SheetKey, NightSheet::Row> scored;
  const auto key_of = [&](const NightSheet::Row& row) { return sheet_key(row, night); };
  for (NightSheet::Row& row : std::exchange(sheet.rows, {}))
    scored.emplace(key_of(row), std::move(row));
  const auto add = [&](const NightSheet::Row& expected) {
    NightSheet::Row& row = sheet.rows.emplace_back(expected);
    if (const auto found = scored.extract(key_of(row))) row.games = std::move(found.mapped().games);
  };
  std::set<Serial> placed;
  for (const auto& [team, lane, places] : teams_on(*sheet.results, night)) {
    const auto gaps = night.week ? gaps_in(league, night, team) : std::vector<league::Gap>();
    for (const auto& [person, position] : places) {
      add({league.name_of(person), team, position, {}, gaps_of(gaps, person)});
      placed.insert(person);
    }
    // One who is only on a lane so far is in no lineup.
    for (auto row = scored.begin(); night.week && row != scored.end();) {
      const NightSheet::Row next = (row++)->second;
      if (next.team == team) add(next);
    }
  }
  const bool expects_members = !league.lineups.contains(night.ref());
  for (const Serial person : night.week ? std::span<const Serial>() : league.terms.listed()) {
    const NightSheet::Row row{league.name_of(person)};
    const bool is_due =
        scored.contains(key_of(row)) ||
        (expects_members && league.role_on(person, night.date) == league::Membership::member);
    if (is_due && !placed.contains(person)) add(row);
  }
  for (auto& [key, row] : scored) sheet.rows.push_back(std::move(row));
}

void add_lanes(Transaction& book, const Club& club, NightSheet& sheet) {
  const auto [date, week, lines] = sheet.night;
  std::set<Date> dates{date};
  if (date == club.tonight() || week) dates.insert({club.tonight(), club.today()});
  for (const Date each : dates) {
    for (book::Saved& lane : played_on(book, each)) {
      if (sheet.league.serial == 0 || (lane.occasion.place.competition() == sheet.league.serial &&
                                       lane.occasion.place.round() == week))
        sheet.lanes.push_back(std::move(lane));
    }
  }
}

}  // namespace

NightSheet night_sheet(Club& club, const ForLeague& asked, const bowling::Rules& casual_rules,
                       std::optional<Date> date) {
  return club.book.read([&](Transaction& book) {
    NightSheet sheet{league_or_none(book, asked.league)};
    const bool in_league = sheet.league.serial != 0;
    sheet.results =
        std::make_shared<LeagueResults>(in_league ? load_league(book, sheet.league) : League());
    const League& league = sheet.results->league;
    league.is_scheduled()
        ? choose_week(league,
                      asked.week ? week_meant(league, league::WeekNumber{*asked.week})
                                 : week_on_show(club, league, date),
                      sheet)
        : choose_date(book, club, league, date, sheet);
    const league::Rules& rules = league.terms.rules_on(sheet.night.date);
    sheet.games = rules.games;
    add_scores(book, sheet, in_league ? rules.game : casual_rules);
    sheet.highest_game = bowling::Game(in_league ? rules.game : casual_rules).max();
    if (in_league) add_expected(league, sheet);
    const auto last = book::night_before(book, league.serial, sheet.night.date);
    for (const league::Line& line :
         last ? league.night_of(*last, std::nullopt).lines : std::span<const league::Line>()) {
      if (line.was_played() &&
          std::ranges::count(sheet.last_time, league.name_of(line.person)) == 0)
        sheet.last_time.push_back(league.name_of(line.person));
    }
    add_lanes(book, club, sheet);
    return sheet;
  });
}

}  // namespace scorebook::club
