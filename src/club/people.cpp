#include "club/people.hpp"

#include "club/league_change.hpp"

#include <algorithm>
#include <array>

#include "book/leagues.hpp"
#include "play/match.hpp"

namespace scorebook::club {

std::vector<Player> players(Club& club, const Parameters& given) {
  std::vector<std::string_view> rule_sets;
  if (const auto kind =
          given.choice("kind", std::array<std::string_view, 2>{"bowling", "shootout"}))
    rule_sets = kind == 0U ? bowling::Rules::names() : shootout::Rules::names();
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

int HandicapRule::for_average(int average) const {
  return league::Rules{.handicap_base = base, .handicap_percent = percent}.handicap_for(average);
}

HandicapRule handicap_rule(Transaction& book, const Parameters& given) {
  const auto part = [&](std::string_view option, std::string_view name, int usual, int most) {
    return given.number(option, 0, most)
        .value_or(std::clamp(setting(book, name).value_or(usual), 0, most));
  };
  const HandicapRule usual;
  return {part("handicap-base", "handicap_base", usual.base, max_handicap),
          part("handicap-percent", "handicap_percent", usual.percent, 100)};
}

Settings settings(Club& club, const Parameters& given) {
  if (!given.has("handicap-base") && !given.has("handicap-percent"))
    return {club.book.read([](Transaction& book) { return handicap_rule(book); })};
  Settings now;
  now.change = club.change([&](Transaction& book) {
    now.handicap = handicap_rule(book, given);
    set_setting(book, "handicap_base", now.handicap.base);
    set_setting(book, "handicap_percent", now.handicap.percent);
    return Summary("settings", now.handicap.percent, now.handicap.base);
  });
  return now;
}

}  // namespace scorebook::club
