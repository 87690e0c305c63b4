#include "club/leagues/leagues.hpp"

#include <algorithm>

#include "book/teams.hpp"
#include "club/leagues/money.hpp"
#include "club/leagues/scores.hpp"
#include "play/names.hpp"

namespace scorebook::club {

std::vector<League> leagues(Club& club) {
  return club.book.read([](Transaction& book) {
    std::vector<League> all;
    for (const book::LeagueName& each : book::all_leagues(book))
      all.push_back(load_league(book, each));
    return all;
  });
}

LeagueChanged create_league(Club& club, std::string_view name,
                            std::span<const league::Setting> rules) {
  LeagueChanged changed;
  changed.change = club.change([&](Transaction& book) {
    const book::LeagueName added = book::add_league(book, name);
    add_rules(book, added.serial, {}, rules, league::always);
    changed.league = settled(book, load_league(book, added));
    return Summary("league_create", added.name);
  });
  return changed;
}

LeagueChanged set_rules(Club& club, std::string_view name, std::span<const league::Setting> rules,
                        std::optional<Date> from) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = since_in(league, from);
    return Summary("league_set", league.name,
                   add_rules(book, league.serial, league.terms, rules, since));
  });
}

LeagueChanged rename_league(Club& club, std::string_view name, std::string_view new_name,
                            const std::optional<std::string>& team_name) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = league::end_of_time;
    const std::string checked = checked_name(new_name);
    if (!team_name) {
      book::rename_league(book, league.serial, checked);
      return Summary("rename", league.name, checked);
    }
    const std::string team = known_team(league, *team_name);
    const std::string holder = league::TeamSpellings(league)(checked);
    if (holder != team && std::ranges::count(league.all_teams(), holder) > 0)
      fail("conflict.team", holder);
    book::rename_team(book, league.serial, team, checked);
    return Summary("rename", team, checked);
  });
}

}  // namespace scorebook::club
