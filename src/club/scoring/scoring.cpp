#include "club/scoring/scoring.hpp"

#include "club/events/lanes.hpp"
#include "club/leagues/lanes.hpp"

namespace scorebook::club {
namespace {

bool seats_someone(const Event& event) {
  return event.kind == Event::Kind::joined || event.kind == Event::Kind::named;
}

/// The match after the entry, with anyone new on a league's lane seated for that league.
Played with_entry(Transaction& book, Saved saved, const EntryOrLine& entry) {
  const auto* line = std::get_if<std::string>(&entry);
  Played played = apply_entry(
      saved.match, line == nullptr ? std::get<Entry>(entry) : parse_entry(*line, saved.match));
  // Totals may have been typed for its game while the lane waited.
  if (saved.occasion.place.competition() != 0 && !has_begun(saved.match) && has_begun(played.match))
    seated(book, saved);
  if (saved.occasion.place.event() != nullptr && played.event.kind == Event::Kind::handicapped)
    fail("bad_entry.event_handicap");
  if (saved.occasion.place.competition() != 0 && seats_someone(played.event)) {
    saved.match = played.match;
    played.match = seated(book, saved, played.event.seat);
  }
  return played;
}

Saved match_held_by(Transaction& book, std::string_view id, const Scorer& scorer) {
  Saved saved = book::load_match(book, id);
  if (!scorer.device.empty()) {
    const std::string holder = book::scorer_of(book, saved.id);
    if (holder.empty()) book::set_scorer(book, saved.id, scorer.device);
    if (!holder.empty() && holder != scorer.device) fail("conflict.other_scorer");
  }
  if (saved.revision != scorer.revision) fail("conflict.stale");
  return saved;
}

Saved replace_match(Transaction& book, const Saved& before, const Match& match) {
  const bool matters = finishers_in(match) != finishers_in(before.match) ||
                       (before.occasion.place.event() != nullptr && !finishers_in(match).empty());
  Saved after = before;
  settling(book, matters ? before.occasion : book::Occasion(),
           [&] { after = update_match(book, before, match); });
  return after;
}

}  // namespace

Entered enter(Club& club, std::string_view id, const Scorer& scorer, const EntryOrLine& entry) {
  return club.book.write([&](Transaction& book) {
    const Saved before = match_held_by(book, id, scorer);
    const Played played = with_entry(book, before, entry);
    Entered entered{replace_match(book, before, played.match), played.event};
    // An amendment that is newer than the ball taken back can no longer be taken back itself.
    if (played.event.kind == Event::Kind::undone) drop_last_amendment(book, before);
    if (played.event.amends()) keep_amendment(book, before, {entered.saved.match, played.event});
    entered.saved = with_earlier_games(book, entered.saved);
    return entered;
  });
}

void take_back(Club& club, std::string_view id, const Scorer& scorer) {
  club.book.write([&](Transaction& book) {
    const Saved now = match_held_by(book, id, scorer);
    const auto amendment = last_amendment(book, now);
    drop_last_amendment(book, now);
    replace_match(book, now,
                  amendment ? amendment->before : apply_entry(now.match, entry::Undo()).match);
  });
}

void take_over(Club& club, std::string_view id, std::string_view device) {
  club.book.write(
      [&](Transaction& book) { book::set_scorer(book, book::load_match(book, id).id, device); });
}

Scoreboard scoreboard_of(Club& club, const Saved& saved) {
  return club.book.read([&](Transaction& book) {
    const bool was_amended = book::has_amendments(book, saved.id);
    const auto amendment = was_amended ? last_amendment(book, saved) : std::nullopt;
    return Scoreboard{with_earlier_games(book, saved), book::scorer_of(book, saved.id),
                      amendment ? std::optional(amendment->event) : std::nullopt, was_amended,
                      team_result_of(club, saved)};
  });
}

Scoreboard scoreboard_of(Club& club, std::string_view id, bool follows) {
  return club.book.read([&](Transaction& book) {
    Saved saved = book::load_match(book, id);
    if (follows && saved.date >= club.tonight()) {
      if (!has_begun(saved.match) && !saved.follows.empty() &&
          book::has_match(book, saved.follows)) {
        Saved last = book::load_match(book, saved.follows);
        if (!is_over(last.match)) saved = std::move(last);
      }
      while (saved.sequel && is_over(saved.match)) saved = book::load_match(book, *saved.sequel);
    }
    return scoreboard_of(club, saved);
  });
}

std::optional<Scoreboard> foresee(Scoreboard board, bool is_amended_last,
                                  std::span<const std::optional<Entry>> entries) {
  Match& match = board.saved.match;
  std::vector<Match> earlier;
  for (const std::optional<Entry>& entry : entries) {
    if (entry) {
      const Played played = apply_entry(match, *entry);
      if (!board.saved.occasion.name.empty() && seats_someone(played.event)) return std::nullopt;
      earlier.push_back(std::exchange(match, played.match));
    } else if (!earlier.empty()) {
      match = earlier.back();
      earlier.pop_back();
    } else if (std::exchange(is_amended_last, board.was_ever_amended)) {
      return std::nullopt;
    } else {
      match = apply_entry(match, entry::Undo()).match;
    }
  }
  return board;
}

LiveMatch::LiveMatch(Club& club, Saved match, bool saves)
    : club_(club), now_(std::move(match)), saves_(saves) {
  saves ? club_.book.go_live() : now_.id.clear();
}

Event LiveMatch::enter(std::string_view line) {
  if (now_.id.empty()) {
    const auto [match, event] = club_.book.read(
        [&](Transaction& book) { return with_entry(book, now_, std::string(line)); });
    Saved after = now_;
    after.match = match;
    if (after.occasion.place.competition() == 0 && after.date != club_.tonight())
      after.date = club_.today();
    now_ = saves_ && (has_begun(match) || event.kind == Event::Kind::listed) ? start(club_, after)
                                                                             : after;
    club_.book.settle();
    return event;
  }
  try {
    const auto [saved, event] = club::enter(club_, now_.id, {now_.revision}, std::string(line));
    now_ = saved;
    // A person may now leave it for hours, or kill it, so nothing stays in the log.
    club_.book.settle();
    return event;
  } catch (const Failure& failure) {
    if (failure.error().reason == "conflict.stale") now_ = find_match(club_, now_.id);
    throw;
  }
}

}  // namespace scorebook::club
