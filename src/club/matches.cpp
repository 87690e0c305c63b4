#include "club/matches.hpp"

#include <algorithm>

#include "club/league_change.hpp"
#include "club/league_play.hpp"
#include "club/stats.hpp"

namespace scorebook::club {
namespace {

std::string spelt(Transaction& book, const std::string& name) {
  const auto known = name.empty() ? std::nullopt : book::find_player(book, name);
  return known ? known->name : name;
}

Saved sequel_of(Transaction& book, const Saved& last, Date today) {
  if (!is_over(last.match)) fail("bad_entry.not_over");
  // A league's night may run past midnight.
  const bool is_same_night = last.occasion.league != 0 && days_after(last.date, 1) >= today;
  Saved next{rematch(last.match), is_same_night ? last.date : today,
             is_same_night ? last.occasion : book::Occasion(), last.id};
  if (is_same_night) next.match = seated_for_league(book, next, 0);
  return next;
}

/// A finished game may have been the first of a position round, or one too many for its league.
void settle(Transaction& book, const book::Occasion& occasion) {
  if (occasion.league != 0) settle_league(book, {occasion.league, occasion.league_name});
}

std::ptrdiff_t finished_games(const Match& match) {
  const auto* lane = std::get_if<BowlingMatch>(&match);
  return lane == nullptr ? 0 : std::ranges::count_if(lane->bowlers(), &Bowler::complete);
}

/// The match after the entry, with anyone who joined a league's lane seated for that league.
std::pair<Match, Event> with_entry(Transaction& book, Saved saved, std::string_view line) {
  const auto [match, event] = apply_entry(saved.match, parse_entry(line, saved.match));
  if (saved.occasion.league == 0 || event.kind != Event::Kind::joined) return {match, event};
  const std::size_t seated = names_in(std::exchange(saved.match, match)).size();
  return {seated_for_league(book, saved, seated), event};
}

}  // namespace

Saved plan_bowling(Club& club, const bowling::Rules& rules, const std::vector<NewPlayer>& players) {
  return club.book.read([&](Transaction& book) {
    BowlingMatch lane(rules);
    for (const auto& [name, handicap, takes_clubs] : players)
      lane.join({spelt(book, name),
                 takes_clubs ? handicap_on(book, name, rules, club.today()) : handicap});
    return Saved{lane, club.today()};
  });
}

Saved plan_shootout(Club& club, const shootout::Rules& rules, const std::vector<NewPlayer>& sides) {
  return club.book.read([&](Transaction& book) {
    std::vector<std::string> names;
    names.reserve(sides.size());
    for (const NewPlayer& side : sides) names.push_back(spelt(book, side.name));
    return Saved{ShootoutMatch::between(names, rules), club.today()};
  });
}

Saved plan_sequel(Club& club, const Saved& last) {
  return club.book.read([&](Transaction& book) { return sequel_of(book, last, club.today()); });
}

Saved start(Club& club, const Saved& planned) {
  return club.book.write([&](Transaction& book) {
    Saved saved = add_match(book, planned);
    if (finished_games(saved.match) > 0) settle(book, saved.occasion);
    return saved;
  });
}

Saved play_again(Club& club, std::string_view id) {
  return club.book.write([&](Transaction& book) {
    const Saved asked = book::load_match(book, id);
    Saved last = asked;
    while (last.sequel) last = book::load_match(book, *last.sequel);
    if (asked.sequel && last.date == club.today()) return last;
    return add_match(book, sequel_of(book, asked, club.today()));
  });
}

Entered enter(Club& club, std::string_view id, int revision, std::string_view line) {
  return club.book.write([&](Transaction& book) {
    const Saved before = book::load_match(book, id);
    if (before.revision != revision) fail("conflict.stale");
    const auto [match, event] = with_entry(book, before, line);
    Entered entered{update_match(book, before, match), event};
    if (finished_games(match) != finished_games(before.match)) settle(book, before.occasion);
    return entered;
  });
}

Saved find_match(Club& club, std::string_view id) {
  return club.book.read([&](Transaction& book) { return book::load_match(book, id); });
}

Saved newest_unfinished(Club& club) {
  const book::MatchList list = club.book.read(
      [](Transaction& book) { return book::list_matches(book, {.limit = 1, .over = false}); });
  if (list.matches.empty()) fail("not_found.unfinished");
  return list.matches.front();
}

book::MatchList list_matches(Club& club, const Parameters& given, int most) {
  const book::MatchFilter filter{
      given.text("player"),
      given.text("rules"),
      club.dates_in(given),
      given.text("after"),
      given.number("limit", 1, most).value_or(50),
      given.has("over") ? std::optional(given.flag("over")) : std::nullopt};
  return club.book.read([&](Transaction& book) { return book::list_matches(book, filter); });
}

std::string delete_match(Club& club, std::string_view id) {
  return club.change([&](Transaction& book) {
    const Saved saved = book::load_match(book, id);
    book::delete_match(book, saved);
    settle(book, saved.occasion);
    return Summary("delete", saved.id, to_text(saved.date), join(names_in(saved.match), ", "));
  });
}

LiveMatch::LiveMatch(Club& club, Saved match, bool saves)
    : club_(club), now_(std::move(match)), saves_(saves) {
  if (saves) club_.book.go_live();
}

Event LiveMatch::enter(std::string_view line) {
  if (now_.id.empty()) {
    const auto [match, event] =
        club_.book.read([&](Transaction& book) { return with_entry(book, now_, line); });
    Saved after = now_;
    after.match = match;
    if (after.occasion.league == 0) after.date = club_.today();
    now_ = saves_ && has_begun(match) ? start(club_, after) : after;
    return event;
  }
  try {
    const auto [saved, event] = club::enter(club_, now_.id, now_.revision, line);
    now_ = saved;
    return event;
  } catch (const Failure& failure) {
    if (failure.error().reason == "conflict.stale") now_ = find_match(club_, now_.id);
    throw;
  }
}

}  // namespace scorebook::club
