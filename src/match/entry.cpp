#include "match/entry.hpp"

#include <array>

#include "bowling/tokens.hpp"
#include "core/strings.hpp"
#include "shootout/notation.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace scorebook {
namespace {

using Words = std::span<const std::string_view>;

struct Spelling {
  Verb verb;
  std::string_view english;
  std::string_view korean;
};

constexpr std::array spellings{
    Spelling{Verb::undo, "undo", "취소"},   Spelling{Verb::fix, "fix", "수정"},
    Spelling{Verb::up, "up", "차례"},       Spelling{Verb::join, "join", "참가"},
    Spelling{Verb::out, "out", "퇴장"},     Spelling{Verb::again, "again", "다시"},
    Spelling{Verb::help, "help", "도움말"}, Spelling{Verb::quit, "quit", "종료"},
    Spelling{Verb::quit, "exit", "끝"},     Spelling{Verb::quit, "q", "그만"}};

std::string unquoted(Words words) {
  std::string text = join(words, " ");
  const bool quoted =
      text.size() > 2 && is_one_of(text.front(), "\"'") && text.back() == text.front();
  return quoted ? text.substr(1, text.size() - 2) : text;
}

/// A player by name or, failing that, by number. `#2` is always the second player.
std::optional<int> find_seat(const BowlingMatch& lane, Words words, const Messages& say) {
  const std::string who = unquoted(words);
  const int seats = static_cast<int>(lane.bowlers().size());
  const int number =
      to_integer(std::string_view(who).substr(who.starts_with('#') ? 1 : 0)).value_or(0);
  const bool is_seat = number >= 1 && number <= seats;
  for (int seat = 0; seat < seats && !(is_seat && who.starts_with('#')); ++seat) {
    if (fold(lane.name(seat, say)) == fold(who)) return seat;
  }
  return is_seat ? std::optional(number - 1) : std::nullopt;
}

[[noreturn]] void fail_to_find(const BowlingMatch& lane, Words words, const Messages& say) {
  std::vector<std::string> names(lane.bowlers().size());
  for (int seat = 0; seat < std::ssize(names); ++seat) names[seat] = lane.name(seat, say);
  fail("bad_entry.no_player", unquoted(words), join(names, ", "));
}

int seat_named(const BowlingMatch& lane, Words words, const Messages& say) {
  const auto seat = find_seat(lane, words, say);
  if (!seat) fail_to_find(lane, words, say);
  return *seat;
}

std::string fix(BowlingMatch& lane, Words words, const Messages& say) {
  if (words.size() < 3) fail("bad_entry.fix");
  // A name may hold spaces and numbers, so the longest that leaves a frame and balls wins.
  for (std::size_t length = words.size() - 2; length > 0; --length) {
    const auto seat = find_seat(lane, words.first(length), say);
    const auto frame = to_integer(words[length]);
    if (!seat || !frame) continue;
    lane.fix(*seat, *frame, join(words.subspan(length + 1), " "));
    return say("note.fixed", lane.name(*seat, say), *frame);
  }
  if (to_integer(words[1])) fail_to_find(lane, words.first(1), say);
  fail("bad_entry.fix");
}

/// A last word such as `+20` or `-5` is the handicap.
std::string join_late(BowlingMatch& lane, Words words, const Messages& say) {
  if (words.empty()) fail("bad_name.empty");
  const std::string_view last = words.back();
  const auto handicap = words.size() > 1 && is_one_of(last.front(), "+-")
                            ? to_integer(last.substr(last.front() == '+' ? 1 : 0))
                            : std::nullopt;
  lane.join(unquoted(words.first(words.size() - (handicap ? 1 : 0))), handicap.value_or(0));
  return say("note.joined", lane.bowlers().back().name);
}

std::string announce_last_ball(const BowlingMatch& lane, const Messages& say) {
  const bowling::Game& game = lane.bowlers()[lane.turns().back()].game;
  const bowling::Roll& roll = game.rolls().back();
  if (roll.ball.foul) return say("note.foul");
  if (roll.mark == bowling::Mark::strike) return say("note.strike");
  if (roll.mark == bowling::Mark::spare) return say("note.spare");
  int standing = game.rules().rack();
  for (const bowling::Roll& at_rack : std::span(game.rolls()).last(roll.ball_of_rack)) {
    standing -= at_rack.value;
  }
  if (standing == 0) return say("note.cleared");
  if (game.rules().rack() != std::ssize(bowling::Leave())) return say("note.worth_left", standing);
  std::string left = say("note.pins_left", standing);
  if (roll.ball.leave) left = say("note.leave", standing, bowling::write_leave(*roll.ball.leave));
  return roll.ball.split ? say("note.split", left) : left;
}

std::string apply(BowlingMatch& lane, Verb verb, Words rest, std::string_view entry,
                  const Messages& say) {
  if (verb == Verb::fix) return fix(lane, rest, say);
  if (verb == Verb::join) return join_late(lane, rest, say);
  if (verb == Verb::up || verb == Verb::out) {
    const int seat = seat_named(lane, rest, say);
    verb == Verb::up ? lane.call(seat) : lane.leave(seat);
    return say(verb == Verb::up ? "note.called" : "note.left", lane.name(seat, say));
  }
  if (verb == Verb::undo) {
    lane.undo();
    return say("note.undone");
  }
  lane.bowl(entry);
  return announce_last_ball(lane, say);
}

std::string apply(ShootoutMatch& duel, Verb verb, Words /*rest*/, std::string_view entry,
                  const Messages& say) {
  if (verb == Verb::undo) {
    if (!duel.game.undo()) fail("bad_entry.nothing_to_undo");
    return say("note.undone");
  }
  if (verb != Verb::none) fail("bad_entry.bowling_only");
  const auto kicks = shootout::scan(entry);
  if (kicks && kicks->empty()) fail("bad_mark.kick", entry);
  if (!kicks && kicks.error().place.kick > 0) {
    Error error = kicks.error();
    error.place.kick += static_cast<int>(duel.game.kicks().size());
    throw Failure(error, entry);
  }
  shootout::Game game = duel.game;
  must(take_kicks(game, must(kicks, entry)), entry);
  if (game.kicks().size() > max_game_text) fail("too_large.game", max_game_text);
  duel.game = std::move(game);
  const auto [side, scored] = duel.game.kicks().back();
  if (duel.is_coin()) return say(scored ? "note.heads" : "note.tails", duel.name(side, say));
  return say(scored ? "note.goal" : "note.miss", duel.name(side, say));
}

}  // namespace

Verb verb_of(std::string_view entry) {
  const std::string text = tidy(entry);
  const std::string word = fold(text.substr(0, text.find(' ')));
  for (const auto& [verb, english, korean] : spellings) {
    if (word == english || word == korean) return verb;
  }
  return Verb::none;
}

std::string enter(Match& match, std::string_view entry, const Messages& say) {
  if (entry.size() > max_game_text) fail("too_large.game", max_game_text);
  const std::string text = tidy(entry);
  const Verb verb = verb_of(text);
  const std::vector<std::string_view> words = split(text, " ");
  const Words rest = Words(words).subspan(words.empty() ? 0 : 1);
  const bool is_front_ends = verb == Verb::again || verb == Verb::help || verb == Verb::quit;
  if (is_front_ends) fail("bad_entry.not_here", words.front());
  if (verb == Verb::undo && !rest.empty()) fail("bad_entry.undo");
  return std::visit([&](auto& either) { return apply(either, verb, rest, text, say); }, match);
}

}  // namespace scorebook
