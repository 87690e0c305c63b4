#include "club/leagues/ways.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "book/teams.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

/// The key that is spelt so, or else the name itself.
std::string as_spelt(const auto& known, std::string_view name) {
  const auto found =
      std::ranges::find(known, fold(name), [](const auto& each) { return fold(each.first); });
  return found == known.end() ? checked_name(name) : found->first;
}

std::string listed_in(const auto& known) {
  std::vector<std::string> names;
  names.reserve(known.size());
  for (const auto& [name, value] : known) names.push_back(name);
  return join(names, ", ");
}

}  // namespace

std::string known_kind(const League& league, std::string_view kind) {
  const auto& kinds = league.terms.kinds();
  if (kind == "none") return {};
  std::string spelt = as_spelt(kinds, kind);
  if (!kinds.contains(spelt))
    fail_at("kind", fault(kinds.empty() ? "not_found.no_kinds" : "not_found.kind", league.name,
                          kind, listed_in(kinds)));
  return spelt;
}

std::pair<std::string, Price> known_item(const League& league, std::string_view item) {
  const auto& items = league.terms.items();
  const auto found = items.find(as_spelt(items, item));
  if (found == items.end())
    fail_at("for", fault(items.empty() ? "not_found.no_items" : "not_found.item", league.name, item,
                         listed_in(items)));
  return *found;
}

std::vector<std::array<std::string, 2>> all_kinds(Club& club) {
  return club.book.read([](Transaction& book) {
    std::vector<std::array<std::string, 2>> all;
    for (const book::LeagueName& which : book::all_leagues(book)) {
      for (const League league = book::load_outline(book, which);
           const auto& [kind, terms] : league.terms.kinds())
        all.push_back({which.name, kind});
    }
    return all;
  });
}

void mark_night(Transaction& book, const League& league, Date night, const std::string& kind) {
  if (league.terms.kind_on(night) != kind)
    book::add_term(book, league.serial, {0, league::always, league::night_term(night), kind});
}

LeagueChanged set_kind(Club& club, std::string_view name, const KindEdit& edit) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    const std::string kind =
        edit.removes ? known_kind(league, edit.kind) : as_spelt(league.terms.kinds(), edit.kind);
    if (kind.empty() || kind == "none") fail("usage.kind_name");
    const auto add = [&](std::string_view rule, Date from, const std::string& value) {
      book::add_term(book, league.serial, {0, from, league::kind_term(kind, rule), value});
    };
    if (edit.removes || !league.terms.kinds().contains(kind))
      add("", league::always, edit.removes ? "" : kind);
    const bool has_past = std::ranges::any_of(league.terms.night_kinds(), [&](const auto& night) {
      return night.second == kind && !league.night_of(night.first, std::nullopt).lines.empty();
    });
    since = has_past || edit.from ? since_in(league, edit.from) : league::always;
    league::Rules rules = league.terms.rules_of(kind, league::end_of_time);
    for (const auto& [rule, value] : edit.rules) {
      league::rule_named(rule).set(rules, value, rule);
      add(rule, since, league::rule_named(rule).get(rules));
    }
    const Currency currency =
        adopt_currency(book, league.serial, league.currency(), rules.prices());
    for (const Price& price : rules.prices()) std::ignore = price.in(currency);
    return Summary(edit.removes ? "kind_removed" : "kind", league.name, kind);
  });
}

LeagueChanged set_night_kind(Club& club, std::string_view name, Date night, std::string_view kind) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = night;
    const std::string spelt = known_kind(league, kind);
    mark_night(book, league, night, spelt);
    return Summary(spelt.empty() ? "night_ordinary" : "night_kind", league.name, to_text(night),
                   spelt);
  });
}

LeagueChanged set_item(Club& club, std::string_view name, std::string_view item,
                       const std::optional<Price>& price) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    since = league::end_of_time;
    const auto& items = league.terms.items();
    const std::string spelt = price ? as_spelt(items, item) : known_item(league, item).first;
    const Currency currency =
        adopt_currency(book, league.serial, league.currency(), std::array{price.value_or(Price())});
    const Amount amount = at_field("amount", [&] {
      if (price && price->is_zero()) fail("usage.no_amount");
      return price.value_or(Price()).in(currency);
    });
    if (!price || !items.contains(spelt) || items.at(spelt).in(currency) != amount)
      book::add_term(book, league.serial,
                     {0, league::always, league::item_term(spelt), price ? price->text() : ""});
    return Summary(price ? "item" : "item_removed", league.name, spelt,
                   Money(amount, currency).text());
  });
}

LeagueChanged withdraw_team(Club& club, std::string_view name, std::string_view team, int week) {
  return change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
    const std::string spelt = at_field("team", [&] { return known_team(league, team); });
    since = at_field("week", [&] { return week_meant(league, league::WeekNumber{week}).date; });
    if (league.has_withdrawn(spelt, week - 1))
      fail("conflict.withdrawn", spelt, league.withdrawals.at(spelt));
    for (const league::Line& line : league.lines) {
      if (line.week >= week && league.line_teams[line.team] == spelt)
        fail("conflict.bowled_since", spelt, *line.week);
    }
    book::set_team_term(book, league.serial, spelt, "withdrawn", std::to_string(week));
    return Summary("team_withdrawn", league.name, spelt, week);
  });
}

}  // namespace scorebook::club
