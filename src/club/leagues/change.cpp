#include "club/leagues/change.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "book/players.hpp"

namespace scorebook::club {

League settle_league(Transaction& book, const book::LeagueName& which) {
  League league = load_league(book, which);
  for (league::Week& week : league.schedule) {
    if (!week.by_position) continue;
    const bool has_scores = league.has_scores(week);
    if (has_scores != week.pairings.empty()) continue;
    week.pairings = has_scores
                        ? league::Season(league::Averages(league)).week(week.number).week.pairings
                        : std::vector<league::Pairing>();
    store_weeks(book, league.serial, std::span(&week, 1), false);
  }
  check_league(league);
  return league;
}

void check_leagues(Transaction& book) {
  for (const book::LeagueName& league : book::all_leagues(book))
    check_league(load_league(book, league));
}

LeagueChanged change_league(
    Club& club, std::string_view name,
    const std::function<Summary(Transaction&, const League&, Date&)>& work) {
  LeagueChanged changed;
  // Reading first keeps a book that does not exist from being created for nothing.
  club.book.read([&](Transaction& book) { return book::known_league(book, name); });
  changed.change = club.change([&](Transaction& book) {
    const League before = load_league(book, book::known_league(book, name));
    Summary summary = work(book, before, changed.since);
    const std::vector<book::LeagueName> leagues = book::all_leagues(book);
    const auto still = std::ranges::find(leagues, before.serial, &book::LeagueName::serial);
    changed.league = still == leagues.end() ? League{0, before.name} : settle_league(book, *still);
    changed.moved = movements(before, changed.league, changed.since);
    return summary;
  });
  return changed;
}

Date since_in(const League& league, std::optional<Date> from) {
  if (from) return *from;
  return league.lines.empty() ? league::always : days_after(league.nights().back().date, 1);
}

const league::Week& week_meant(const League& league, league::NightRef night) {
  if (!league.is_scheduled()) fail("usage.no_schedule", league.name);
  if (const auto* week = std::get_if<league::WeekNumber>(&night)) {
    if (const league::Week* found = league.week_numbered(week->number)) return *found;
    fail("not_found.week", week->number);
  }
  const Date date = std::get<Date>(night);
  const auto weeks = std::ranges::count(league.schedule, date, &league::Week::date);
  if (weeks != 1) fail(weeks > 1 ? "ambiguous.weeks" : "bad_league.no_week", to_text(date));
  return *std::ranges::find(league.schedule, date, &league::Week::date);
}

std::string known_team(const League& league, std::string_view team) {
  const std::vector<std::string> teams = league.all_teams();
  std::string spelt = league::TeamSpellings(league)(team);
  if (std::ranges::count(teams, spelt) > 0) return spelt;
  const std::string_view near =
      nearest(team, std::vector<std::string_view>(teams.begin(), teams.end()));
  fail(near.empty() ? "not_found.team" : "not_found.team_near", team, near);
}

Serial known_member(Transaction& book, const League& league, std::string_view name) {
  if (const auto player = book::find_player(book, name);
      player && league.people.contains(player->serial))
    return player->serial;
  std::vector<std::string_view> names;
  names.reserve(league.people.size());
  for (const auto& [person, identity] : league.people) names.push_back(identity.name);
  const std::string_view near = nearest(name, names);
  fail(near.empty() ? "not_found.member" : "not_found.member_near", league.name, name, near);
}

}  // namespace scorebook::club
