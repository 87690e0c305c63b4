#include "club/sharing/cards.hpp"

#include <algorithm>

#include "book/players.hpp"

namespace scorebook::club {

std::map<Serial, Card> cards_of(const LeagueResults& results) {
  const League& league = results.league;
  std::map<Serial, Card> cards;
  for (const auto& [person, identity] : league.people)
    cards[person] = {identity.name, results.averages.next_basis(person)};
  const auto standings = bowler_standings(results.averages, {});
  const auto ranked = qualified_among(standings);
  for (const league::BowlerStanding& bowler : standings)
    cards[bowler.person].standing.emplace(bowler).rank = 0;
  for (const league::BowlerStanding& bowler : ranked) {
    cards[bowler.person].standing = bowler;
    cards[bowler.person].ranked = static_cast<int>(ranked.size());
  }
  for (const League::Night& night : league.nights()) {
    for (const league::NightBowler& bowler :
         rank_bowlers(league, rows_of(results.averages, night), night.date)) {
      Card::Night own{night.date, {}, bowler.rank, bowler.gain};
      for (const std::optional<league::Slot>& slot : bowler.row.games) {
        if (slot && slot->was_played()) own.scores.push_back(slot->score);
      }
      cards[bowler.row.person].nights.push_back(std::move(own));
    }
  }
  return cards;
}

std::string app_address(Club& club) {
  std::string address = club.book.read(book::app_address);
  if (address.empty()) fail_at("app_url", fault("usage.no_app_url"));
  return address;
}

std::string checked_address(std::string_view address) {
  constexpr std::size_t longest = 200;
  if (address == "none") return {};
  // It may have been copied from the browser, with a page after it.
  std::string_view folder = address.substr(0, address.find('#'));
  if (folder.ends_with("/index.html")) folder = folder.substr(0, folder.rfind('/'));
  const bool is_web = (folder.starts_with("https://") || folder.starts_with("http://")) &&
                      split(folder, "/").size() > 1;
  const auto is_plain = [](char c) { return c > ' ' && c <= '~' && !is_one_of(c, "?<>\"\\"); };
  if (!is_web || folder.size() > longest || !std::ranges::all_of(folder, is_plain))
    fail("usage.app_url", address);
  return std::string(trim(folder, "/")) + '/';
}

}  // namespace scorebook::club
