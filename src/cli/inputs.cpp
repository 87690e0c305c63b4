#include "cli/inputs.hpp"

#include "book/import.hpp"
#include "cli/context.hpp"
#include "core/strings.hpp"
#include "text/failure.hpp"

namespace scorebook::cli {
namespace {

bool holds_several_frames(const std::string& text, const bowling::Rules& rules) {
  const auto game = bowling::read(text, rules);
  return game ? game->frames().size() > 1
              : game.error().place.frame > 1 || split(text, " ,|;").size() > 1;
}

}  // namespace

bowling::Rules bowling_rules(const Arguments& arguments) {
  return must(bowling::Rules::named(arguments.value("rules").value_or("tenpin"),
                                    arguments.number("frames", 1, 10).value_or(10)));
}

shootout::Rules shootout_rules(const Arguments& arguments) {
  return must(shootout::Rules::named(arguments.value("rules").value_or("football"),
                                     arguments.number("rounds", 1, 1000)));
}

std::optional<std::string> game_text(const Arguments& arguments, std::size_t first) {
  if (arguments.has("game")) {
    arguments.expect_operands(first, first);
    return arguments.value("game");
  }
  const auto words = std::span(arguments.operands).subspan(first);
  if (words.empty()) return std::nullopt;
  // Here alone, `--` may be the usual end of the options rather than a frame of two misses.
  if (words.size() == 2 && words[0] == "--") {
    if (!holds_several_frames(words[1], bowling_rules(arguments)))
      fail("ambiguous.dashes", words[1]);
    return words[1];
  }
  return join(words, " ");
}

std::string required_game_text(const Arguments& arguments) {
  if (!arguments.has("game")) arguments.expect_operands(1, SIZE_MAX);
  return game_text(arguments).value_or("");
}

bowling::Game read_game(const Arguments& arguments, const std::string& text) {
  return must(bowling::read(text, bowling_rules(arguments)), text);
}

std::string book_path(const Arguments& arguments) {
  if (const auto path = arguments.value("book")) {
    if (path->empty()) fail("usage.missing_value", "book", "PATH");
    return *path;
  }
  if (!environment("SCOREBOOK_BOOK").empty()) return std::string(environment("SCOREBOOK_BOOK"));
  std::string folder(environment("XDG_DATA_HOME"));
  if (!folder.starts_with('/')) {
    if (environment("HOME").empty() && !arguments.has("no-save")) fail("usage.no_home");
    folder = std::string(environment("HOME")) + "/.local/share";
  }
  return folder + "/scorebook/book.db";
}

book::DateRange date_range(const Arguments& arguments) {
  book::DateRange range;
  if (const auto date = arguments.value("date"))
    range.from = range.to = to_text(book::given_date(*date));
  if (const auto from = arguments.value("from")) range.from = to_text(book::given_date(*from));
  if (const auto to = arguments.value("to")) range.to = to_text(book::given_date(*to));
  if (range.from > range.to) fail("usage.date_range", range.from, range.to);
  return range;
}

book::HandicapRule chosen_handicap_rule(const Arguments& arguments, book::Pages& pages) {
  const book::HandicapRule club = handicap_rule(pages);
  return {arguments.number("handicap-base", 0, max_handicap).value_or(club.base),
          arguments.number("handicap-percent", 0, 100).value_or(club.percent)};
}

}  // namespace scorebook::cli
