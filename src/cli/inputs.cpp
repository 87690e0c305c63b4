#include "cli/inputs.hpp"

#include "base/failure.hpp"
#include "cli/context.hpp"
#include "lib/internal.hpp"

namespace scorebook::cli {
namespace {

bool holds_several_frames(const std::string& text, const bowling::Rules& rules) {
  const auto game = bowling::read(text, rules);
  return game ? game->frames().size() > 1
              : game.error().place.frame > 1 || split(text, " ,|;").size() > 1;
}

}  // namespace

std::string game_text(const Arguments& arguments) {
  std::string text = arguments.text("game");
  const std::vector<std::string>& words = arguments.operands;
  // Here alone, `--` may be the usual end of the options rather than a frame of two misses.
  if (words.empty() || text != "-- " + words.back()) return text;
  if (!holds_several_frames(words.back(), bowling_rules_in(arguments)))
    fail("ambiguous.dashes", words.back());
  return words.back();
}

void give_handicaps(std::vector<club::NewPlayer>& players, const Arguments& arguments) {
  const auto list = arguments.value("handicap");
  if (!list) return;
  std::vector<std::string_view> words = split(*list, ", ");
  if (list == "auto") words.assign(players.size(), *list);
  if (words.size() != players.size()) fail("usage.handicap_count", words.size(), players.size());
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat].takes_clubs_handicap = words[seat] == "auto";
    if (words[seat] != "auto")
      players[seat].handicap = whole_number(words[seat], "--handicap", -max_handicap, max_handicap);
  }
}

bowling::Game read_game(const Arguments& arguments, const std::string& text) {
  return must(bowling::read(text, bowling_rules_in(arguments)), text);
}

std::string book_path(const Arguments& arguments) {
  if (const auto path = arguments.value("book")) {
    if (path->empty()) fail("usage.missing_value", "book", "PATH");
    return *path;
  }
  if (!environment("SCOREBOOK_BOOK").empty()) return std::string(environment("SCOREBOOK_BOOK"));
  std::string folder(environment("XDG_DATA_HOME"));
  if (!folder.starts_with('/')) {
    if (environment("HOME").empty()) fail("usage.no_home");
    folder = std::string(environment("HOME")) + "/.local/share";
  }
  return folder + "/scorebook/book.db";
}

}  // namespace scorebook::cli
