#include "club/bowlers/people.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "book/leagues.hpp"
#include "book/scores.hpp"
#include "club/checks.hpp"
#include "club/leagues/change.hpp"

namespace scorebook::club {
namespace {

bool is_same_game(const std::pair<const book::Seat*, const book::Seat*>& pair) {
  const Score& ours = pair.first->score;
  const Score& theirs = pair.second->score;
  return written(ours) == written(theirs) && (ours.balls.empty() || theirs.balls.empty());
}

/// Of a game that was entered under both names, the copy with its balls stays.
void drop_repeats(Transaction& book, const Player& from, const Player& to, PlayersMerged& merged) {
  using Night = std::tuple<Serial, league::NightRef, std::string, std::string_view>;
  std::map<Night, std::array<std::map<int, book::Seat>, 2>> nights;
  for (const Serial player : {from.serial, to.serial}) {
    for (const book::Seat& seat : book::seats_of_player(book, player)) {
      const std::optional<int> round = seat.place.round();
      nights[{seat.place.competition(), league::night_ref(seat.date, round),
              round ? seat.group() : "", seat.rules.name()}]
          .at(static_cast<std::size_t>(player == to.serial))[seat.number] = seat;
    }
  }
  for (const auto& [night, games] : nights) {
    std::vector<std::pair<const book::Seat*, const book::Seat*>> clashes;
    for (const auto& [number, seat] : games[0]) {
      if (games[1].contains(number)) clashes.emplace_back(&seat, &games[1].at(number));
    }
    if (clashes.empty()) continue;
    const bool is_repeat = std::ranges::all_of(clashes, is_same_game);
    (is_repeat ? merged.repeated : merged.joined).insert(clashes[0].first->date);
    if (!is_repeat) continue;
    for (const auto& [ours, theirs] : clashes)
      remove_seat(book, ours->score.balls.empty() ? *ours : *theirs);
  }
}

/// On a roster that has both, a member's entry stands before a substitute's or a guest's, and then
/// the older before the newer. The other fills in only what that one lacks.
void keep_one_entry(Transaction& book, const League& league, Serial from, Serial to) {
  if (!league.people.contains(to)) return;
  const auto precedence = [&](Serial person) {
    const league::Member& member = league.terms.member_on(person, league::end_of_time);
    const league::Membership role = league.role_on(person, league::end_of_time);
    return std::tuple(role == league::Membership::guest, role == league::Membership::substitute,
                      !member.role, member.added);
  };
  const bool from_stands = precedence(from) < precedence(to);
  const league::Member& kept = league.terms.member_on(from_stands ? from : to, league::end_of_time);
  const Serial other = from_stands ? to : from;
  for (const std::string_view field : league::member_fields) {
    if (!kept.get(field).empty() || is_among(field, "role joined"))
      book::drop_field(book, league.serial, other, field);
  }
  book::drop_field(book, league.serial, other, "added");
}

}  // namespace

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

PlayersMerged merge_player(Club& club, std::string_view name, std::string_view into) {
  PlayersMerged changed;
  changed.change = club.change([&](Transaction& book) {
    const Player from = known_player(book, name);
    const Player to = known_player(book, into);
    if (from.serial == to.serial) fail("usage.same_player", to.name);
    drop_repeats(book, from, to, changed);
    for (const book::LeagueName& league : book::leagues_of(book, from.serial))
      keep_one_entry(book, book::load_league(book, league), from.serial, to.serial);
    book::merge_player(book, from, to);
    // Names change in a merge, so an event's matches cannot be compared with those before it.
    Baseline().check(book);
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
  league::Rules rules{.hold_average = std::nullopt, .ties = {}};
  const auto stored = [&](std::string_view name, int usual, int most) {
    return std::clamp(setting(book, name).value_or(usual), 0, most);
  };
  rules.handicap_base =
      change.base.value_or(stored("handicap_base", rules.handicap_base, max_handicap));
  rules.handicap_percent =
      change.percent.value_or(stored("handicap_percent", rules.handicap_percent, 100));
  return rules;
}

Settings settings(Club& club, HandicapChange change,
                  const std::optional<std::string>& app_address) {
  std::string id;
  if (change.base || change.percent || app_address) {
    id = club.change([&](Transaction& book) {
      if (app_address) set_app_address(book, *app_address);
      if (!change.base && !change.percent)
        return Summary(app_address == "" ? "no_app_url" : "app_url", app_address.value_or(""));
      const league::Rules rules = club_rules(book, change);
      set_setting(book, "handicap_base", rules.handicap_base);
      set_setting(book, "handicap_percent", rules.handicap_percent);
      return Summary("settings", rules.handicap_percent, rules.handicap_base);
    });
  }
  return club.book.read(
      [&](Transaction& book) { return Settings{club_rules(book), book::app_address(book), id}; });
}

}  // namespace scorebook::club
