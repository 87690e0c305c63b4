#include "play/kick_entry.hpp"

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook {
namespace {

std::optional<Incident::Kind> result_named(const std::string& word) {
  if (is_among(word, "goal scored heads 골 성공 앞면")) return Incident::Kind::goal;
  if (is_among(word, "miss missed tails 실축 실패 뒷면")) return Incident::Kind::miss;
  return is_among(word, "saved save 선방") ? std::optional(Incident::Kind::saved) : std::nullopt;
}

entry::Kicks parse_kicks(const shootout::Game& game, const std::string& text) {
  auto kicks = shootout::scan(text);
  if (kicks && kicks->empty()) fail("bad_mark.kick", text);
  if (kicks) return {text, *std::move(kicks)};
  Error error = kicks.error();
  if (error.place.kick > 0) error.place.kick += static_cast<int>(game.kicks().size());
  throw Failure(error, text);
}

/// The side need not be given where only one has such a player.
entry::Out parse_out(const ShootoutMatch& duel, std::span<const std::string_view> words,
                     Incident::Kind why) {
  if (duel.squad(0).empty() && duel.squad(1).empty()) fail("bad_entry.no_squad");
  const std::string player = join(words, " ");
  const bool in_first = !duel.meant_by(0, player).empty();
  if (in_first != !duel.meant_by(1, player).empty()) return {in_first ? 0 : 1, player, why};
  const auto [side, rest] = seat_and_rest(duel.names, words, "bad_entry.out");
  return {side, join(rest, " "), why};
}

}  // namespace

Entry parse_kick_entry(Verb verb, std::span<const std::string_view> words,
                       const ShootoutMatch& duel) {
  const auto rest = words.subspan(words.empty() ? 0 : 1);
  if (verb == Verb::retake && rest.empty()) return entry::Retake{};
  if (verb == Verb::retake) fail("bad_entry.retake");
  // In Korean, one word means both that a bowler leaves and that a player is sent off.
  if (verb == Verb::sent_off || (verb == Verb::out && words[0] == "퇴장"))
    return parse_out(duel, rest, Incident::Kind::sent_off);
  if (verb == Verb::out) return parse_out(duel, rest, Incident::Kind::out);
  if (verb == Verb::injured) return parse_out(duel, rest, Incident::Kind::injured);
  if (verb == Verb::keeper) {
    const std::vector<std::string> both = players_listed(join(rest, " "));
    if (both.size() != 2) fail("bad_entry.keeper");
    const entry::Out out = parse_out(duel, split(both[0], " "), Incident::Kind::keeper_off);
    return entry::Keeper{out.side, out.player, std::string(trim(both[1]))};
  }
  if (verb == Verb::squad) {
    const auto [side, players] = seat_and_rest(duel.names, rest, "bad_entry.squad");
    return entry::Squad{side, players_listed(join(players, " "))};
  }
  if (verb != Verb::none) fail("bad_entry.bowling_only");
  if (const auto result = words.empty() ? std::nullopt : result_named(fold(words[0])))
    return entry::Kick{*result, join(rest, " ")};
  return parse_kicks(duel.game, join(words, " "));
}

}  // namespace scorebook
