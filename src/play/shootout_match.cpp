#include "play/shootout_match.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "play/names.hpp"

namespace scorebook {
namespace {

struct Shirt {
  std::optional<int> number;
  std::string name;  ///< Folded.
};

/// The number may stand first or last, and have a `#` or a `번`.
Shirt shirt_of(std::string_view player) {
  Shirt shirt;
  for (std::string_view word : split(player, " #.")) {
    const auto number =
        to_integer(word.substr(0, word.ends_with("번") ? word.rfind("번") : word.size()));
    if (number && !shirt.number) {
      shirt.number = number;
    } else {
      shirt.name += fold(word);
    }
  }
  return shirt;
}

std::vector<std::string> matching(std::span<const std::string> squad, const Shirt& wanted) {
  std::vector<std::string> found;
  for (const std::string& player : squad) {
    const Shirt shirt = shirt_of(player);
    if (shirt.number == wanted.number && shirt.name == wanted.name) return {player};
    const bool fits = wanted.number ? shirt.number == wanted.number && wanted.name.empty()
                                    : !wanted.name.empty() && shirt.name == wanted.name;
    if (fits) found.push_back(player);
  }
  return found;
}

/// The squad, and any substitute who has replaced a goalkeeper.
std::vector<std::string> everyone_of(const ShootoutMatch& duel, int side) {
  std::vector<std::string> players = duel.squad(side);
  for (const auto& [kind, own, player] : duel.record) {
    if (kind == Incident::Kind::keeper_on && own == side &&
        std::ranges::count(players, player) == 0)
      players.push_back(player);
  }
  return players;
}

/// Takes one who goes out off a list of players, or puts a replacement in their place.
void follow_incident(std::vector<std::string>& players, std::span<const Incident> record,
                     std::size_t at) {
  const Incident& incident = record[at];
  if (incident.kind == Incident::Kind::keeper_off && at + 1 < record.size()) {
    std::ranges::replace(players, incident.player, record[at + 1].player);
  } else if (incident.takes_player_out()) {
    std::erase(players, incident.player);
  }
}

/// Finds a player of the old squad in the new list, by name first and then by number. A match by
/// number is rejected if that number now belongs to another player of the old squad.
std::string as_relisted(const std::string& player, std::span<const std::string> old,
                        std::span<const std::string> listed) {
  const auto [number, name] = shirt_of(player);
  std::vector<std::string> meant = matching(listed, {number, name});
  if (meant.empty()) meant = matching(listed, {std::nullopt, name});
  if (meant.size() != 1) {
    meant = matching(listed, {number, ""});
    std::erase_if(meant, [&](const std::string& other) {
      const std::string theirs = shirt_of(other).name;
      return theirs != name && !matching(old, {std::nullopt, theirs}).empty();
    });
  }
  if (meant.empty()) {
    // A misspelt name has been put right.
    std::vector<std::string_view> fresh;
    std::ranges::copy_if(listed, std::back_inserter(fresh), [&](const std::string& each) {
      return std::ranges::count(old, each) == 0;
    });
    if (const std::string_view near = nearest(player, fresh); !near.empty())
      meant.emplace_back(near);
  }
  if (meant.size() != 1) fail("bad_entry.squad_lacks", player);
  return meant[0];
}

/// The one player of the side who is meant, and is not out.
std::string remaining_player(const ShootoutMatch& duel, int side, std::string_view player) {
  const std::vector<std::string> meant = duel.meant_by(side, player);
  if (meant.empty()) fail("bad_order.not_in_squad", player, join(duel.remaining(side), ", "));
  if (meant.size() > 1) fail("ambiguous.taker", player, join(meant, ", "));
  if (std::ranges::count(duel.remaining(side), meant[0]) == 0) fail("bad_order.is_out", meant[0]);
  return meant[0];
}

std::string checked_taker(const ShootoutMatch& duel, int side, std::string_view taker) {
  if (const auto surplus = duel.surplus()) fail("bad_order.unequal", surplus->second);
  const std::vector<std::string> due = duel.due(side);
  if (due.empty()) return taker.empty() ? "" : checked_name(taker);
  if (taker.empty()) fail("bad_entry.no_taker", join(due, ", "));
  std::string player = remaining_player(duel, side, taker);
  if (std::ranges::count(due, player) == 0) fail("bad_order.second_kick", player, join(due, ", "));
  return player;
}

}  // namespace

ShootoutMatch::ShootoutMatch(shootout::Game played, std::array<std::string, 2> sides)
    : game(std::move(played)), names(std::move(sides)) {
  for (const auto& [side, scored] : game.kicks())
    record.push_back({scored ? Incident::Kind::goal : Incident::Kind::miss, side});
}

ShootoutMatch ShootoutMatch::between(std::span<const std::string> names,
                                     const shootout::Rules& rules) {
  ShootoutMatch match{shootout::Game(rules), {}};
  if (names.empty()) return match;
  if (names.size() != 2) fail("usage.two_sides", names.size());
  for (const int seat : {0, 1}) {
    if (!names[seat].empty()) match.names.at(seat) = checked_name(names[seat]);
  }
  check_distinct(match.names[0], match.names[1]);
  return match;
}

ShootoutMatch ShootoutMatch::from_record(const shootout::Rules& rules,
                                         std::array<std::string, 2> sides,
                                         std::vector<Incident> incidents) {
  ShootoutMatch match{shootout::Game(rules), std::move(sides)};
  match.record = std::move(incidents);
  for (const Incident& incident : match.standing()) {
    if (incident.is_kick() && (match.game.next() != incident.side ||
                               !match.game.kick(incident.kind == Incident::Kind::goal)))
      fail("bad_book.turns");
  }
  return match;
}

std::vector<int> ShootoutMatch::winners() const {
  if (const auto winner = game.winner()) return {*winner};
  return over() ? std::vector{0, 1} : std::vector<int>{};
}

std::vector<Incident> ShootoutMatch::standing() const {
  std::vector<Incident> incidents;
  for (const Incident& incident : record) {
    const auto last_kick =
        std::ranges::find_if(incidents.rbegin(), incidents.rend(), &Incident::is_kick);
    if (incident.kind != Incident::Kind::retake) {
      incidents.push_back(incident);
    } else if (last_kick != incidents.rend()) {
      incidents.erase(std::prev(last_kick.base()));
    }
  }
  return incidents;
}

const Incident* ShootoutMatch::last() const {
  return record.empty() || record.back().kind == Incident::Kind::squad ? nullptr : &record.back();
}

std::vector<std::string> ShootoutMatch::squad(int side) const {
  std::vector<std::string> players;
  for (const Incident& incident : record) {
    if (incident.kind == Incident::Kind::squad && incident.side == side)
      players.push_back(incident.player);
  }
  return players;
}

std::vector<std::string> ShootoutMatch::remaining(int side) const {
  std::vector<std::string> players = squad(side);
  for (std::size_t at = 0; at < record.size(); ++at) {
    if (record[at].side == side) follow_incident(players, record, at);
  }
  return players;
}

std::vector<std::string> ShootoutMatch::due(int side) const {
  if (!rule_set(game.rules()).takers_rotate) return remaining(side);
  std::vector<std::string> in = squad(side);
  std::vector<std::string> waiting = in;
  const std::vector<Incident> incidents = standing();
  for (std::size_t at = 0; at < incidents.size(); ++at) {
    if (incidents[at].side != side) continue;
    follow_incident(in, incidents, at);
    follow_incident(waiting, incidents, at);
    if (incidents[at].is_kick()) std::erase(waiting, incidents[at].player);
    if (waiting.empty()) waiting = in;
  }
  return waiting;
}

std::optional<std::pair<int, int>> ShootoutMatch::surplus() const {
  const int first = static_cast<int>(remaining(0).size());
  const int second = static_cast<int>(remaining(1).size());
  if (!rule_set(game.rules()).takers_rotate || over() || first == second ||
      std::min(first, second) == 0)
    return std::nullopt;
  return std::pair(first > second ? 0 : 1, std::abs(first - second));
}

std::vector<std::string> ShootoutMatch::meant_by(int side, std::string_view player) const {
  return matching(everyone_of(*this, side), shirt_of(player));
}

void ShootoutMatch::kick(Incident::Kind result, std::string_view taker) {
  const int side = game.next().value_or(0);
  const std::string player = over() ? "" : checked_taker(*this, side, taker);
  if (record.size() >= max_game_text) fail("too_large.game", max_game_text);
  must(game.kick(result == Incident::Kind::goal));
  record.push_back({result, side, player});
}

ShootoutMatch ShootoutMatch::rematch() const {
  ShootoutMatch next{shootout::Game(game.rules()), names};
  std::ranges::copy_if(record, std::back_inserter(next.record),
                       [](const Incident& each) { return each.kind == Incident::Kind::squad; });
  return next;
}

const Incident* ShootoutMatch::retakable() const {
  const auto is_play = [](const Incident& incident) {
    return incident.kind <= Incident::Kind::retake;
  };
  const auto kicked = std::ranges::find_if(record.rbegin(), record.rend(), is_play);
  return kicked == record.rend() || !kicked->is_kick() ? nullptr : &*kicked;
}

void ShootoutMatch::retake() {
  const Incident* kicked = retakable();
  if (kicked == nullptr) fail("bad_entry.nothing_to_retake");
  record.push_back({Incident::Kind::retake, kicked->side, kicked->player});
  game.undo();
}

void ShootoutMatch::replace_keeper(int side, std::string_view keeper,
                                   std::string_view replacement) {
  if (over()) fail("game_over.shootout", game.kicks().size(), game.goals(0), game.goals(1));
  if (squad(side).empty()) fail("bad_entry.no_squad");
  const std::string leaving = remaining_player(*this, side, keeper);
  const std::vector<std::string> meant = meant_by(side, replacement);
  if (meant.size() > 1) fail("ambiguous.taker", replacement, join(meant, ", "));
  const std::string coming = meant.empty() ? checked_name(replacement) : meant[0];
  const auto last = std::ranges::find_if(record.rbegin(), record.rend(), [&](const Incident& each) {
    return each.side == side && each.player == coming;
  });
  if (last != record.rend() && last->kind != Incident::Kind::out)
    fail("bad_order.replacement", coming);
  record.insert(record.end(), {{Incident::Kind::keeper_off, side, leaving},
                               {Incident::Kind::keeper_on, side, coming}});
}

void ShootoutMatch::take_out(int side, std::string_view player, Incident::Kind why) {
  if (over()) fail("game_over.shootout", game.kicks().size(), game.goals(0), game.goals(1));
  if (squad(side).empty()) fail("bad_entry.no_squad");
  const std::string leaving = remaining_player(*this, side, player);
  if (remaining(side).size() == 1) fail("bad_entry.last_player", leaving);
  record.push_back({why, side, leaving});
}

void ShootoutMatch::set_squad(int side, std::span<const std::string_view> players) {
  constexpr std::size_t largest = 30;
  if (players.size() > largest) fail("too_large.squad", largest);
  std::vector<std::string> listed;
  std::vector<Incident> incidents;
  const std::vector<std::string> old = squad(side);
  const std::vector<std::string> everyone = everyone_of(*this, side);
  for (const std::string_view player : players) {
    const std::string checked = checked_name(player);
    const Shirt shirt = shirt_of(checked);
    // A substitute is in the record already, in the place of the goalkeeper who went off.
    if (!old.empty() && !matching(std::span(everyone).subspan(old.size()), shirt).empty()) continue;
    if (std::ranges::count_if(split(player, " "), all_digits) > 1) fail("bad_entry.squad");
    const auto clashes = [&](const Shirt& other) {
      return other.number == shirt.number && (shirt.number || other.name == shirt.name);
    };
    if (std::ranges::any_of(listed, clashes, shirt_of)) fail("bad_name.twice_in_squad", checked);
    incidents.push_back({Incident::Kind::squad, side, listed.emplace_back(checked)});
  }
  for (Incident incident : record) {
    if (incident.side == side && incident.kind == Incident::Kind::squad) continue;
    const bool is_substitute = !old.empty() && std::ranges::count(old, incident.player) == 0;
    if (incident.side == side && !incident.player.empty() && !listed.empty() && !is_substitute)
      incident.player = as_relisted(incident.player, old, listed);
    incidents.push_back(incident);
  }
  record = std::move(incidents);
}

void ShootoutMatch::undo() {
  if (last() == nullptr) fail("bad_entry.nothing_to_undo");
  *this = from_record(
      game.rules(), names,
      {record.begin(), record.end() - (last()->kind == Incident::Kind::keeper_on ? 2 : 1)});
}

}  // namespace scorebook
