#include "club/leagues/sides.hpp"

#include <algorithm>

#include "book/sides.hpp"
#include "club/competition.hpp"
#include "league/brackets.hpp"

namespace scorebook::club {
namespace {

using league::SideGame;

constexpr int most_sides = 500;

const SideGame& side_numbered(const League& league, const League::Night& night, int number) {
  const auto sides = league.sides.find(night.ref());
  for (const SideGame& side :
       sides == league.sides.end() ? std::span<const SideGame>() : sides->second) {
    if (side.number == number) return side;
  }
  fail("not_found.side", number, to_text(night.date));
}

std::vector<std::pair<Serial, int>> entries_in(Transaction& book, const League& league,
                                               const SideRequest& asked) {
  std::vector<std::pair<Serial, int>> entries;
  for (const auto& [name, count] : asked.entries) {
    const Serial person = known_member(book, league, name);
    if (std::ranges::count(entries, person, &std::pair<Serial, int>::first) > 0)
      fail("usage.side_twice", name);
    if (count > 1 && asked.terms.kind != SideGame::Kind::bracket) fail("usage.side_entries", name);
    entries.emplace_back(person, count);
  }
  if (entries.size() < 2) fail("usage.side_alone");
  return entries;
}

/// A bracket that is changed keeps its draw if it keeps its bowlers.
league::BracketDraw fields_for(std::vector<std::pair<Serial, int>> entries,
                               const SideRequest& asked, const SideGame* old) {
  std::vector<Serial> people;
  people.reserve(entries.size());
  for (const auto& [person, count] : entries) people.push_back(person);
  if (asked.terms.kind != SideGame::Kind::bracket) return {{people}};
  if (old != nullptr && old->kind == asked.terms.kind && !asked.in_order &&
      std::ranges::is_permutation(people, old->entrants))
    return {{old->entrants}};
  std::mt19937 random(std::random_device{}());
  return league::draw_brackets(std::move(entries), asked.size, asked.in_order, random);
}

void question_prizes(Club& club, const SideGame& side, const Currency& currency) {
  Amount prizes = 0;
  for (const Price& prize : side.prizes)
    prizes += at_field("prizes", [&] { return prize.in(currency); });
  const Amount fees =
      at_field("fee", [&] { return side.fee.in(currency); }) * std::ssize(side.entrants);
  if (prizes > fees)
    club.insist(fault("unconfirmed.side_prizes", Money(prizes, currency).text(),
                      Money(fees, currency).text()));
}

}  // namespace

SidesChanged add_sides(Club& club, std::string_view name, const SideRequest& asked) {
  SidesChanged changed;
  static_cast<LeagueChanged&>(changed) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        const League::Night night = night_meant(league, asked.night);
        check_not_far_ahead(since = night.date, club.today());
        changed.night = night.ref();
        SideGame side = asked.terms;
        if (side.game != 0 && side.kind != SideGame::Kind::pot)
          fail_at("game", fault("usage.side_game"));
        std::vector<Price> prices = side.prizes;
        prices.push_back(side.fee);
        const Currency currency = adopt_currency(book, league.serial, league.currency(), prices);
        const SideGame* old =
            side.number == 0 ? nullptr : &side_numbered(league, night, side.number);
        if (old != nullptr) book::remove_side(book, league.serial, side.id = old->id);
        const auto draw = fields_for(
            at_field("bowler", [&] { return entries_in(book, league, asked); }), asked, old);
        int last =
            league.sides.contains(changed.night) ? league.sides.at(changed.night).back().number : 0;
        if (last + std::ssize(draw.brackets) > most_sides) fail("too_large.sides", most_sides);
        for (const std::vector<Serial>& field : draw.brackets) {
          side.entrants = field;
          if (&field == draw.brackets.data()) question_prizes(club, side, currency);
          if (side.id.empty()) side.number = ++last;
          book::add_side(book, league.serial, changed.night, side);
          side.id.clear();
        }
        for (const auto& [person, count] : draw.left_over)
          changed.left_over.emplace_back(league.name_of(person), count);
        return Summary(old == nullptr ? "sides" : "side_changed", league.name, to_text(night.date),
                       draw.brackets.size(), asked.terms.number);
      });
  // New side games have no winnings that could have moved.
  if (asked.terms.number == 0) changed.moved.clear();
  return changed;
}

SidesChanged remove_side(Club& club, std::string_view name, league::NightRef night, int number) {
  SidesChanged changed;
  static_cast<LeagueChanged&>(changed) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        const League::Night meant = night_meant(league, night);
        changed.night = meant.ref();
        book::remove_side(book, league.serial, side_numbered(league, meant, number).id);
        return Summary("side_removed", league.name, to_text(since = meant.date), number);
      });
  return changed;
}

}  // namespace scorebook::club
