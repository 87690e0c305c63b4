#include "club/scoring/matches.hpp"

#include "base/lists.hpp"
#include "club/competition.hpp"
#include "club/events/lanes.hpp"
#include "club/leagues/lanes.hpp"
#include "club/nights/night.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

std::string spelt(Transaction& book, const std::string& name) {
  const auto known = name.empty() ? std::nullopt : book::find_player(book, name);
  return known ? known->name : name;
}

}  // namespace

void settling(Transaction& book, const book::Occasion& occasion,
              const std::function<void()>& work) {
  const auto competition = Competition::at(book, occasion);
  work();
  competition->settle(nullptr);
}

BowlingMatch seated(Transaction& book, const Saved& saved, std::optional<int> seat) {
  return (saved.occasion.place.event() != nullptr ? seated_for_event : seated_for_league)(
      book, saved, seat);
}

Saved plan_bowling(Club& club, const bowling::Rules& rules, const std::vector<NewPlayer>& players) {
  return club.book.read([&](Transaction& book) {
    BowlingMatch lane(rules);
    for (const auto& [name, handicap, takes_clubs, crew] : players) {
      Bowler bowler{
          crew.empty() ? spelt(book, name) : name,
          takes_clubs && crew.empty() ? handicap_on(book, name, rules, club.today()) : handicap};
      if (!crew.empty()) bowler.crew.emplace();
      int sum = 0;
      for (const std::string& member : crew) {
        bowler.crew->push_back(spelt(book, checked_name(member)));
        if (takes_clubs) sum += handicap_on(book, member, rules, club.today()).value_or(0);
      }
      if (takes_clubs && !crew.empty())
        bowler.recorded_handicap = sum / static_cast<int>(crew.size());
      lane.join(bowler);
    }
    return Saved{lane, club.today()};
  });
}

Saved plan_shootout(Club& club, const shootout::Rules& rules, const std::vector<NewPlayer>& sides) {
  return club.book.read([&](Transaction& book) {
    const auto names =
        list_of(sides, [&](const NewPlayer& side) { return spelt(book, side.name); });
    return Saved{ShootoutMatch::between(names, rules), club.today()};
  });
}

Saved plan_sequel(Club& club, const Saved& last) {
  if (!is_over(last.match)) fail("bad_entry.not_over");
  const bool is_same_night = last.date >= club.tonight();
  Saved next{rematch(last.match), is_same_night ? last.date : club.today(),
             is_same_night ? last.occasion : book::Occasion(), last.id};
  club.book.read([&](Transaction& book) {
    if (next.occasion.place.in_league().week) next.match = with_substitutes(book, next);
    if (next.occasion.place.competition() != 0) next.match = seated(book, next);
  });
  return next;
}

Saved start(Club& club, const Saved& planned) {
  if (!planned.id.empty()) return planned;
  return club.book.write([&](Transaction& book) {
    Saved saved = planned;
    settling(book, finishers_in(planned.match).empty() ? book::Occasion() : planned.occasion,
             [&] { saved = add_match(book, planned); });
    return with_earlier_games(book, saved);
  });
}

Saved play_again(Club& club, std::string_view id) {
  return club.book.write([&](Transaction& book) {
    const Saved asked = book::load_match(book, id);
    Saved last = asked;
    while (last.sequel) last = book::load_match(book, *last.sequel);
    const bool is_on_it = asked.sequel && last.date >= club.tonight() && !is_over(last.match);
    if (is_on_it) return last;
    return add_match(book, plan_sequel(club, last.date >= club.tonight() ? last : asked));
  });
}

Saved find_match(Club& club, std::string_view id) {
  return club.book.read(
      [&](Transaction& book) { return with_earlier_games(book, book::load_match(book, id)); });
}

Saved newest_unfinished(Club& club) {
  const book::MatchList list = list_matches(club, {.limit = 1, .over = false});
  if (list.matches.empty()) fail("not_found.unfinished");
  return find_match(club, list.matches.front().id);
}

book::MatchList list_matches(Club& club, const book::MatchFilter& filter) {
  return club.book.read([&](Transaction& book) {
    book::MatchList list = book::list_matches(book, filter);
    for (Saved& saved : list.matches) saved = with_earlier_games(book, saved);
    return list;
  });
}

std::string delete_match(Club& club, std::string_view id) {
  return club.change([&](Transaction& book) {
    const Saved saved = book::load_match(book, id);
    settling(book, saved.occasion, [&] { book::delete_match(book, saved); });
    return Summary("delete", saved.id, to_text(saved.date), join(names_in(saved.match), ", "));
  });
}

}  // namespace scorebook::club
