#include "club/events/lanes.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "book/players.hpp"

namespace scorebook::club {

namespace {

/// The games that the member has begun in the stage. Throws if one is still on a lane elsewhere.
int games_begun_by(const tournament::Standing& standing, Serial person, const std::string& name,
                   const std::string& lane) {
  int begun = 0;
  for (const tournament::Played& played : standing.games) {
    for (const tournament::Game* game : played.games) {
      if (game->person != person) continue;
      if (!game->is_finished && game->match != lane) fail("conflict.unfinished", name, game->match);
      begun += game->is_finished ? 1 : 0;
    }
  }
  return begun;
}

/// The pins of the match's other games, if this is the bowler's last in it.
std::optional<int> pins_before_last_game(const tournament::StageResult& stage,
                                         const tournament::Meeting& match, const Bowler& bowler,
                                         std::optional<int> number) {
  const auto side =
      std::ranges::find(match.sides, bowler.name, [](const auto& each) { return each.who->name; });
  if (side == match.sides.end() || side->numbers.size() < 2) return std::nullopt;
  const bool is_next = side->begun + 1 == std::ssize(side->numbers);
  if (number ? number != side->numbers.back() : !is_next) return std::nullopt;
  const auto& games = std::ranges::find(stage.listed, side->who, &tournament::Standing::who)->games;
  int pins = 0;
  for (const int earlier : std::span(side->numbers).first(side->numbers.size() - 1))
    pins += earlier > std::ssize(games) ? 0 : games[earlier - 1].total();
  return pins;
}

void seat_in_stage(Transaction& book, const tournament::Results& results, const Saved& lane,
                   Bowler& bowler) {
  const int number = lane.occasion.place.event()->stage;
  if (bowler.name.empty()) fail("usage.league_names");
  if (results.event.stage(number).baker != bowler.crew.has_value())
    fail(bowler.crew ? "bad_event.not_baker" : "bad_event.no_team", bowler.name, number);
  const Serial person =
      bowler.crew ? 0 : book::find_player(book, bowler.name).value_or(book::Player()).serial;
  Error why_not = fault("bad_event.not_in_stage", bowler.name, number);
  for (const tournament::Competitor* who : competitors_named(book, results, bowler.name)) {
    const tournament::StageResult& stage = results.stage_of(who->first(), number);
    if (const auto bar = stage.bar_to(*who, 1)) {
      why_not = *bar;
      continue;
    }
    const std::vector<const tournament::Standing*> field = stage.field();
    const auto standing = std::ranges::find(field, who, &tournament::Standing::who);
    const auto member = std::ranges::find(who->members, person, &tournament::Entrant::person);
    if (standing == field.end() || (!bowler.crew && member == who->members.end())) continue;
    const std::string squad = bowler.crew ? bowler.name : results.squad_of(**member, number);
    if (number == 1 && !bowler.team.empty() && fold(bowler.team) != fold(squad)) continue;
    const int next = games_begun_by(**standing, person, bowler.name, lane.id) + 1;
    const auto bar = stage.bar_to(*who, next);
    why_not = bar.value_or(fault("bad_event.no_game_left", bowler.name, number));
    if (bar || next > (*standing)->allowed) continue;
    bowler.team = squad;
    bowler.league_handicap =
        bowler.crew ? (*standing)->handicap : results.event.handicap_of(**member);
    return;
  }
  throw Failure(why_not);
}

BowlingMatch lane_for(Transaction& book, const tournament::Results& results,
                      const EventLane& lane) {
  const bool is_baker = results.event.stage(lane.to.stage).baker;
  BowlingMatch match(results.event.rules.game);
  if (lane.players.empty()) fail("usage.league_names");
  for (const NewPlayer& player : lane.players) {
    const tournament::Competitor& who = *competitors_named(book, results, player.name).front();
    auto members = list_of(who.members, &tournament::Entrant::name);
    if (is_baker && !who.is_team) fail("bad_event.no_team", player.name, lane.to.stage);
    if (is_baker) {
      match.join({.name = who.name, .crew = player.crew.empty() ? members : player.crew});
      continue;
    }
    if (fold(player.name) != fold(who.name)) members = {book::known_player(book, player.name).name};
    for (const std::string& name : members) match.join({.name = name, .team = lane.to.squad});
  }
  return match;
}

}  // namespace

BowlingMatch seated_for_event(Transaction& book, const Saved& saved, std::optional<int> seat) {
  const auto& lane = std::get<BowlingMatch>(saved.match);
  const EventResults results = event_results(book, saved.occasion.competition());
  std::vector<Bowler> bowlers = lane.bowlers();
  for (int each = 0; each < std::ssize(bowlers); ++each) {
    if (seat == each) bowlers[each].team.clear();
    if (seat.value_or(each) == each) seat_in_stage(book, *results, saved, bowlers[each]);
  }
  return {lane.rules(), bowlers, lane.turns(), lane.called()};
}

Saved plan_for_event(Club& club, const EventLane& lane) {
  return club.book.read([&](Transaction& book) {
    const EventResults results = event_results(book, book::known_event(book, lane.to.event));
    Saved saved{lane_for(book, *results, lane),
                club.today(),
                {book::EventPlace{results->event.serial, lane.to.stage}, results->event.name}};
    for (const Saved& begun : book::unfinished_in(book, *saved.occasion.place.event())) {
      if (names_in(begun.match) == names_in(saved.match)) return begun;
    }
    saved.match = seated_for_event(book, saved);
    return saved;
  });
}

Saved with_earlier_games(Transaction& book, Saved saved) {
  const auto* lane = std::get_if<BowlingMatch>(&saved.match);
  const book::EventPlace* place = saved.occasion.place.event();
  if (place == nullptr || lane == nullptr || lane->bowlers().size() != 2) return saved;
  const book::LeagueName event = saved.occasion.competition();
  const int number = place->stage;
  const tournament::Stage format = book::load_format(book, event).stage(number);
  if (format.kind == tournament::Stage::Kind::pins || format.games == 1) return saved;
  std::array<std::optional<int>, 2> numbers;
  for (const book::Seat& seat : book::seats_of_stage(book, event.serial, number)) {
    if (seat.match == saved.id) numbers.at(seat.seat) = seat.number;
  }
  std::vector<Bowler> bowlers = lane->bowlers();
  for (const EventResults results = event_results(book, event);
       const tournament::Division& division : results->divisions) {
    const tournament::StageResult& stage = division.stages.at(number - 1);
    for (const tournament::Meeting& match : stage.matches) {
      for (const int seat : {0, 1})
        bowlers[seat].earlier =
            pins_before_last_game(stage, match, bowlers[seat], numbers.at(seat));
      if (!bowlers[0].earlier || !bowlers[1].earlier) continue;
      saved.match = BowlingMatch(lane->rules(), bowlers, lane->turns(), lane->called());
      return saved;
    }
  }
  return saved;
}

}  // namespace scorebook::club
