#include "club/leagues/change.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "book/seasons.hpp"
#include "club/leagues/under_way.hpp"
#include "league/prizes.hpp"

namespace scorebook::club {
namespace {

/// Of two close names, the slip is the newer or else the less used.
std::vector<Newcomer> team_slips_in(const League& before, const League& after) {
  const std::vector<std::string> known = before.all_teams();
  std::vector<std::string> teams = after.all_teams();
  std::map<std::string, int> uses;
  for (const std::string& team : known) uses[team] = 1000;
  for (const auto& [person, states] : after.terms.members()) ++uses[states.rbegin()->second.team];
  for (const league::Week& week : after.schedule) {
    for (const auto& [home, away, lane] : week.pairings) {
      ++uses[home];
      ++uses[away];
    }
  }
  // Teams that are numbered or lettered are meant to be close.
  const auto stem = [](std::string_view team) {
    const bool is_lettered = team.size() > 1 && team[team.size() - 2] == ' ';
    const bool is_numbered = std::ranges::any_of(team, is_digit) || width(team) <= 3;
    return is_lettered || is_numbered ? "" : team;
  };
  std::vector<Newcomer> slips;
  for (const std::string& team : teams) {
    if (std::ranges::count(known, team) > 0 || stem(team).empty()) continue;
    std::vector<std::string_view> others;
    std::ranges::copy_if(teams, std::back_inserter(others), [&](const std::string& other) {
      return std::tie(uses[other], team) > std::tie(uses[team], other);
    });
    if (const std::string_view near = nearest(team, others); !near.empty())
      slips.push_back({team, std::string(near)});
  }
  return slips;
}

void check_prize_is_new(const League& league, const league::Item& prize) {
  for (const league::Item& other : league.items) {
    if (other.kind == prize.kind && other.number != prize.number && other.person == prize.person &&
        other.team == prize.team && league::are_same_nights(league, other.note, prize.note))
      fail("conflict.prizes_paid", to_text(other.date));
  }
}

/// Sets the currency of all seasons that share this one's money. It skips a season whose currency
/// has other decimals, and `check_league_change` then refuses the change if there is any money.
void set_currency(Transaction& book, Serial league, const Currency& currency) {
  for (const Serial season : book::seasons_sharing_money(book, league)) {
    if (season == league ||
        book::load_outline(book, {season}).currency().decimals() == currency.decimals())
      book::add_term(
          book, season,
          {0, league::always, "currency", currency.code.empty() ? "none" : currency.code});
  }
}

/// A withdrawn team's opponent has a bye. Says whether the week had such a match.
bool drop_withdrawn(const League& league, league::Week& week) {
  bool has_dropped = false;
  for (auto& [home, away, lane] : week.pairings) {
    const bool is_away_out = league.has_withdrawn(away, week.number);
    const bool is_home_out = league.has_withdrawn(home, week.number);
    if (is_away_out) away.clear();
    if (is_home_out) home = std::exchange(away, "");
    has_dropped = has_dropped || is_away_out || is_home_out;
  }
  std::erase_if(week.pairings, [](const league::Pairing& pairing) { return pairing.home.empty(); });
  return has_dropped;
}

}  // namespace

League league_named(Club& club, std::string_view name) {
  return club.book.read(
      [&](Transaction& book) { return load_league(book, book::known_league(book, name)); });
}

League settled(Transaction& book, League league) {
  for (league::Week& week : league.schedule) {
    if (drop_withdrawn(league, week)) store_weeks(book, league.serial, std::span(&week, 1), false);
    if (!week.by_position) continue;
    const bool has_postponed = std::ranges::any_of(
        league.postponed, [&](const auto& match) { return match.first.first == week.number; });
    const bool is_fixed = league.has_scores(week) || (has_postponed && league.is_paired(week));
    if (is_fixed != week.pairings.empty()) continue;
    week.pairings = is_fixed
                        ? league::Season(league::Averages(league)).week(week.number).week.pairings
                        : std::vector<league::Pairing>();
    store_weeks(book, league.serial, std::span(&week, 1), false);
  }
  check_league(league);
  return league;
}

void check_league_change(Transaction& book, const League& before, const League& after) {
  const auto check_decimals = [&](int decimals) {
    if (decimals != after.currency().decimals())
      fail_at("currency", fault("usage.decimals", after.name));
  };
  // A fee that was typed with no currency keeps its face value in any.
  if (before.keeps_money() && after.keeps_money() && !before.currency().code.empty() &&
      !after.currency().code.empty())
    check_decimals(before.currency().decimals());
  for (const Serial linked : {after.link.brings_money ? after.link.follows : 0,
                              after.keeps_money() ? after.heir.serial : 0}) {
    if (linked != 0) check_decimals(book::load_outline(book, {linked}).currency().decimals());
  }
  std::unordered_set<Serial> known;
  for (const league::Item& entry : before.items) known.insert(entry.number);
  for (const league::Item& entry : after.items) {
    const bool is_new = !known.contains(entry.number);
    check_decimals(is_new ? entry.decimals : before.currency().decimals());
    if (is_new && entry.kind == league::Item::Kind::prize) check_prize_is_new(after, entry);
  }
  const auto game_of = [](const League& league) {
    return league.terms.rules_on(league::end_of_time).game;
  };
  if (!before.lines.empty() && !after.lines.empty() && game_of(before) != game_of(after))
    fail("bad_league.rule_set", after.name);
}

Currency adopt_currency(Transaction& book, Serial league, const Currency& set,
                        std::span<const Price> prices) {
  Currency currency = currency_for(set, prices);
  if (currency.code != set.code) set_currency(book, league, currency);
  return currency;
}

std::string add_rules(Transaction& book, Serial league, const league::Terms& terms,
                      std::span<const league::Setting> rules, Date since) {
  league::Terms typed = terms;
  for (const auto& [name, value] : rules) typed.add({0, league::always, name, value});
  const league::Rules& now = typed.rules_on(league::end_of_time);
  std::vector<std::string> set;
  for (const league::Setting& rule : rules) {
    // All of a league's amounts are in one currency.
    const league::Term term{0, rule.name == "currency" ? league::always : since, rule.name,
                            league::rule_named(rule.name).get(now)};
    if (!terms.would_change(term)) continue;
    rule.name == "currency" ? set_currency(book, league, now.currency)
                            : book::add_term(book, league, term);
    set.push_back(term.name + '=' + term.value);
  }
  const Currency currency = adopt_currency(book, league, now.currency, now.prices());
  for (const Price& price : now.prices()) {
    if (!price.sign.empty()) std::ignore = price.in(currency);
  }
  return join(set, ", ");
}

LeagueChanged change_league(
    Club& club, std::string_view name,
    const std::function<Summary(Transaction&, const League&, Date&)>& work) {
  return change_in<LeagueUnderWay>(club, name, [&](Transaction& book, LeagueUnderWay& league) {
    league.changed.since = league::always;
    Summary summary = work(book, league.before, league.changed.since);
    if (summary.kind != "rename" && summary.kind != "league_delete")
      league.changed.team_slips =
          team_slips_in(league.before, book::load_outline(book, {league.before.serial}));
    for (const auto& [team, near] : league.changed.team_slips)
      club.doubt(fault("conflict.near_team", team, near));
    return summary;
  });
}

Date since_in(const League& league, std::optional<Date> from) {
  if (from) return *from;
  const auto last = league.last_night();
  return last ? days_after(last->date, 1) : league::always;
}

const league::Week& week_meant(const League& league, league::NightRef night) {
  if (!league.is_scheduled()) fail("usage.no_schedule", league.name);
  if (const auto* week = std::get_if<league::WeekNumber>(&night)) {
    if (const league::Week* found = league.week_numbered(week->number)) return *found;
    fail("not_found.week", week->number);
  }
  const Date date = std::get<Date>(night);
  const std::vector<const league::Week*> weeks = league.weeks_on(date);
  if (weeks.size() != 1)
    fail(weeks.empty() ? "bad_league.no_week" : "ambiguous.weeks", to_text(date));
  return *weeks.front();
}

League::Night night_meant(const League& league, league::NightRef night) {
  const Date* date = std::get_if<Date>(&night);
  if (date != nullptr && !league.is_scheduled()) return league.night_of(*date, std::nullopt);
  const league::Week& week = week_meant(league, night);
  return league.night_of(week.date, week.number);
}

std::string known_team(const League& league, std::string_view team) {
  const std::vector<std::string> teams = league.all_teams();
  std::string spelt = league::TeamSpellings(league)(team);
  if (std::ranges::count(teams, spelt) > 0) return spelt;
  const std::string_view near =
      nearest(team, std::vector<std::string_view>(teams.begin(), teams.end()));
  fail(near.empty() ? "not_found.team" : "not_found.team_near", team, near);
}

std::optional<Serial> find_member(Transaction& book, const League& league, std::string_view name) {
  const auto player = book::find_player(book, name);
  return player && league.people.contains(player->serial) ? std::optional(player->serial)
                                                          : std::nullopt;
}

Serial known_member(Transaction& book, const League& league, std::string_view name) {
  if (const auto member = find_member(book, league, name)) return *member;
  std::vector<std::string_view> names;
  names.reserve(league.people.size());
  for (const auto& [person, identity] : league.people) names.push_back(identity.name);
  const std::string_view near = nearest(name, names);
  fail(near.empty() ? "not_found.member" : "not_found.member_near", league.name, name, near);
}

}  // namespace scorebook::club
