#include "club/bowlers/people.hpp"

#include "club/leagues/change.hpp"

#include <algorithm>
#include <array>

#include "book/leagues.hpp"
#include "play/match.hpp"

namespace scorebook::club {

std::vector<Player> players(Club& club, const std::vector<std::string_view>& rule_sets) {
  return club.book.read([&](Transaction& book) { return all_players(book, rule_sets); });
}

PlayerChanged rename_player(Club& club, std::string_view name, std::string_view new_name) {
  PlayerChanged changed;
  changed.change = club.change([&](Transaction& book) {
    const Player before = known_player(book, name);
    book::rename_player(book, before, new_name);
    changed.player = player_numbered(book, before.serial);
    return Summary("rename", before.name, changed.player.name);
  });
  return changed;
}

PlayerChanged merge_player(Club& club, std::string_view name, std::string_view into) {
  PlayerChanged changed;
  changed.change = club.change([&](Transaction& book) {
    const Player from = known_player(book, name);
    const Player to = known_player(book, into);
    book::merge_player(book, from, to);
    check_leagues(book);
    changed.player = player_numbered(book, to.serial);
    return Summary("merge", from.name, to.name);
  });
  return changed;
}

PlayerChanged fix_handicap(Club& club, std::string_view name, std::optional<int> handicap) {
  PlayerChanged changed;
  changed.change = club.change([&](Transaction& book) {
    changed.player = handicap ? find_or_add_player(book, name) : known_player(book, name);
    changed.player.handicap = handicap;
    book::fix_handicap(book, changed.player, handicap);
    return Summary(handicap ? "handicap" : "handicap_auto", changed.player.name,
                   handicap.value_or(0));
  });
  return changed;
}

league::Rules club_rules(Transaction& book, HandicapChange change) {
  league::Rules rules{.hold_average = std::nullopt, .scratch_breaks_ties = false};
  const auto stored = [&](std::string_view name, int usual, int most) {
    return std::clamp(setting(book, name).value_or(usual), 0, most);
  };
  rules.handicap_base =
      change.base.value_or(stored("handicap_base", rules.handicap_base, max_handicap));
  rules.handicap_percent =
      change.percent.value_or(stored("handicap_percent", rules.handicap_percent, 100));
  return rules;
}

Settings settings(Club& club, HandicapChange change) {
  if (!change.base && !change.percent)
    return {club.book.read([](Transaction& book) { return club_rules(book); })};
  Settings now;
  now.change = club.change([&](Transaction& book) {
    now.rules = club_rules(book, change);
    set_setting(book, "handicap_base", now.rules.handicap_base);
    set_setting(book, "handicap_percent", now.rules.handicap_percent);
    return Summary("settings", now.rules.handicap_percent, now.rules.handicap_base);
  });
  return now;
}

}  // namespace scorebook::club
