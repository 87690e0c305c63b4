#include "club/sharing/helpers.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "book/scores.hpp"

namespace scorebook::club {
namespace {

std::vector<Saved> games_from(Transaction& book, std::string_view first) {
  std::vector<Saved> games{book::load_match(book, first)};
  while (const auto sequel = games.back().sequel) games.push_back(book::load_match(book, *sequel));
  return games;
}

/// One who joined on the lane bowls the lane's game, and for its team if it has just one.
LaneCode::Bowler as_listed(const LaneCode& code, const std::string& name) {
  const auto& listed = code.bowlers;
  const auto own =
      std::ranges::find(listed, fold(name), [](const auto& each) { return fold(each.name); });
  if (own != listed.end()) return *own;
  const bool is_one_team =
      std::ranges::count(listed, listed[0].team, &LaneCode::Bowler::team) == std::ssize(listed);
  return {name, is_one_team ? listed[0].team : "", 0, listed[0].number};
}

}  // namespace

LaneCode lane_code(Club& club, const LeagueLane& lane) {
  const Saved planned = plan_for_league(club, lane);
  const auto& match = std::get<BowlingMatch>(planned.match);
  LaneCode code{planned.occasion.name, planned.date, planned.occasion.place.round(), match.rules()};
  club.book.read([&](Transaction& book) {
    code.cap = book::game_cap(book, planned.occasion.place.competition(), code.date).value_or(0);
    for (const Bowler& bowler : match.bowlers()) {
      const Serial player = book::find_player(book, bowler.name).value_or(book::Player()).serial;
      code.bowlers.push_back({bowler.name, bowler.team, bowler.handicap(),
                              next_number(book, seat_for(planned, bowler, player))});
    }
  });
  // With a schedule, all on a lane bowl the same game.
  const int latest = std::ranges::max(code.bowlers, {}, &LaneCode::Bowler::number).number;
  for (LaneCode::Bowler& bowler : code.bowlers) bowler.number = code.week ? latest : bowler.number;
  return code;
}

HelpedLane help_with(Club& club, const LaneCode& code, std::string_view first) {
  return club.book.write([&](Transaction& book) -> HelpedLane {
    book::set_setting(book, "game_cap", code.cap);
    if (book::has_match(book, first))
      return {std::string(first), games_from(book, first).back().id};
    std::vector<NewPlayer> players;
    players.reserve(code.bowlers.size());
    for (const LaneCode::Bowler& bowler : code.bowlers)
      players.push_back({bowler.name, bowler.handicap});
    const std::string id = start(club, plan_bowling(club, code.rules, players)).id;
    return {id, id};
  });
}

files::LaneMessage games_helped(Club& club, const LaneCode& code, std::string_view first) {
  files::LaneMessage message{code.league, code.date, code.week};
  const std::vector<Saved> games =
      club.book.read([&](Transaction& book) { return games_from(book, first); });
  for (int earlier = 0; const Saved& game : games) {
    const auto* lane = std::get_if<BowlingMatch>(&game.match);
    if (lane == nullptr) fail("bad_entry.bowling_only");
    for (const Bowler& bowler : lane->bowlers()) {
      if (!bowler.game.complete() || bowler.name.empty()) continue;
      const LaneCode::Bowler listed = as_listed(code, bowler.name);
      message.games.push_back({bowler.name, listed.team, listed.number + earlier, bowler.total(),
                               score_of(bowler.game).balls});
    }
    ++earlier;
  }
  std::ranges::stable_sort(message.games, {}, &files::LaneMessage::Game::team);
  return message;
}

}  // namespace scorebook::club
