#include "shootout/notation.hpp"

#include <algorithm>
#include <array>

#include "core/glyphs.hpp"
#include "core/strings.hpp"

namespace scorebook::shootout {
namespace {

Error at_kick(std::size_t kicks_before, Error error) {
  error.place.kick = static_cast<int>(kicks_before) + 1;
  return error;
}

/// `0` beside `X` may be a mistyped `O`, and `O` beside `1` a mistyped `0`.
std::optional<Error> check_alphabet(const Glyphs& glyphs) {
  for (const std::string_view pair : {"0X", "O1"}) {
    const std::size_t later = std::max(glyphs.plain.find(pair[0]), glyphs.plain.find(pair[1]));
    if (later == std::string::npos) continue;
    return at(glyphs.sources[later],
              fault("ambiguous.kick_marks", pair.substr(0, 1), pair.substr(1)));
  }
  return std::nullopt;
}

/// Heads and tails may be written in Korean.
char in_latin(char mark, std::string_view written) {
  if (written == "앞") return 'H';
  return written == "뒤" ? 'T' : mark;
}

bool looks_like_two_rows(const std::vector<WrittenKick>& kicks) {
  constexpr int shortest_row = 3;
  if (std::ranges::count_if(kicks, &WrittenKick::begins_group) != 2) return false;
  const auto second =
      std::ranges::find_if(kicks.begin() + 1, kicks.end(), &WrittenKick::begins_group);
  return second - kicks.begin() >= shortest_row && kicks.end() - second >= shortest_row;
}

}  // namespace

Result<std::vector<WrittenKick>> scan(std::string_view text) {
  if (text.size() > max_game_text) return fault("too_large.game", max_game_text);
  const Glyphs glyphs(text);
  std::vector<WrittenKick> kicks;
  bool after_gap = true;
  for (std::size_t i = 0; i < glyphs.plain.size(); ++i) {
    const Span span = glyphs.sources[i];
    const char mark = in_latin(glyphs.plain[i], span.of(text));
    const bool is_gap = is_one_of(mark, " ,\n");
    if (!is_gap && !is_one_of(mark, "1OH0XT")) {
      return at_kick(kicks.size(), at(span, fault("bad_mark.kick", span.of(text))));
    }
    if (!is_gap) kicks.push_back({is_one_of(mark, "1OH"), span, after_gap});
    after_gap = is_gap;
  }
  if (auto error = check_alphabet(glyphs)) return *error;
  return kicks;
}

Result<> take_kicks(Game& game, const std::vector<WrittenKick>& kicks) {
  for (const WrittenKick& kick : kicks) {
    if (const auto taken = game.kick(kick.scored); !taken) return at(kick.span, taken.error());
  }
  return {};
}

Result<Game> read(std::string_view text, const Rules& rules) {
  const auto kicks = scan(text);
  if (!kicks) return kicks.error();
  if (looks_like_two_rows(*kicks)) return fault("ambiguous.two_rows");
  Game game(rules);
  if (const auto taken = take_kicks(game, *kicks); !taken) return taken.error();
  return game;
}

Result<Game> read_by_side(std::string_view first, std::string_view second, const Rules& rules) {
  // Scanned as one text, so that both rows are held to one alphabet.
  const auto kicks = scan(std::string(first) + ' ' + std::string(second));
  if (!kicks) return kicks.error();
  std::array<std::vector<WrittenKick>, 2> rows;
  for (const WrittenKick& kick : *kicks)
    rows.at(kick.span.offset < first.size() ? 0 : 1).push_back(kick);

  Game game(rules);
  const auto used_up = [&](int side) { return game.taken(side) == std::ssize(rows.at(side)); };
  while (game.kicks().size() < kicks->size()) {
    const int side = game.next().value_or(used_up(0) ? 1 : 0);
    if (used_up(side)) {
      return at_kick(game.kicks().size(),
                     fault(side == 0 ? "bad_order.first" : "bad_order.second"));
    }
    if (const auto taken = take_kicks(game, {rows.at(side)[game.taken(side)]}); !taken) {
      return taken.error();
    }
  }
  return game;
}

std::string write(const Game& game) {
  std::string text;
  for (const Kick& kick : game.kicks()) text += kick.scored ? '1' : '0';
  return text;
}

}  // namespace scorebook::shootout
