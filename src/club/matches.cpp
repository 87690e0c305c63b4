#include "club/matches.hpp"

#include "club/stats.hpp"

namespace scorebook::club {
namespace {

std::string spelt(Transaction& book, const std::string& name) {
  const auto known = name.empty() ? std::nullopt : book::find_player(book, name);
  return known ? known->name : name;
}

Saved sequel_of(const Saved& last, Date today) {
  if (!is_over(last.match)) fail("bad_entry.not_over");
  return {.match = rematch(last.match), .date = today, .follows = last.id};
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

Saved plan_sequel(Club& club, const Saved& last) { return sequel_of(last, club.today()); }

Saved start(Club& club, const Saved& planned) {
  return club.book.write([&](Transaction& book) { return add_match(book, planned); });
}

Saved play_again(Club& club, std::string_view id) {
  return club.book.write([&](Transaction& book) {
    const Saved asked = book::load_match(book, id);
    Saved last = asked;
    while (last.sequel) last = book::load_match(book, *last.sequel);
    if (asked.sequel && last.date == club.today()) return last;
    return add_match(book, sequel_of(asked, club.today()));
  });
}

Entered enter(Club& club, std::string_view id, int revision, std::string_view line) {
  return club.book.write([&](Transaction& book) {
    const Saved before = book::load_match(book, id);
    if (before.revision != revision) fail("conflict.stale");
    const auto [match, event] = apply_entry(before.match, parse_entry(line, before.match));
    return Entered{update_match(book, before, match), event};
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
    return Summary("delete", saved.id, to_text(saved.date), join(names_in(saved.match), ", "));
  });
}

LiveMatch::LiveMatch(Club& club, Saved match, bool saves)
    : club_(club), now_(std::move(match)), saves_(saves) {
  if (saves) club_.book.go_live();
}

Event LiveMatch::enter(std::string_view line) {
  if (now_.id.empty()) {
    const auto [match, event] = apply_entry(now_.match, parse_entry(line, now_.match));
    Saved after = now_;
    after.match = match;
    after.date = club_.today();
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
