#include "club/importing/lane_games.hpp"

#include <algorithm>

#include "book/leagues.hpp"
#include "play/names.hpp"

namespace scorebook::club {

void add_lane_games(book::Transaction& book, const files::LaneMessage& message,
                    const NewGames::Source& source, std::deque<NewGames>& by_league) {
  const book::LeagueName league = book::known_league(book, message.league);
  const bowling::Rules rules = book::load_outline(book, league).terms.rules_on(message.date).game;
  const auto into = std::ranges::find(by_league, league.serial, [](const NewGames& each) {
    return each.occasion.place.competition();
  });
  if (into == by_league.end()) fail("not_found.league", message.league);
  into->sources.push_back(source);
  for (const files::LaneMessage::Game& sent : message.games) {
    in_file(source.file, sent.line, [&] {
      const auto game = bowling::read(sent.balls, rules);
      if (!game || !game->complete() || game->total() != sent.total) fail("bad_input.lane_message");
      into->games.push_back({.name = checked_name(sent.name),
                             .date = message.date,
                             .rules = rules,
                             .score = score_of(*game),
                             .number = sent.number,
                             .place = book::LeaguePlace{league.serial, message.week, sent.team},
                             .source = static_cast<std::uint32_t>(into->sources.size() - 1),
                             .line = sent.line});
    });
  }
}

}  // namespace scorebook::club
