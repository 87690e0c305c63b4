// `bowling play`, `shootout play` and `resume`
#include "book/stats.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "cli/play.hpp"
#include "core/strings.hpp"
#include "match/names.hpp"

namespace scorebook::cli {
namespace {

using book::Book;
using book::Pages;

/// The names as the book spells them. Reading it now also finds a bad book before the first ball.
std::vector<std::string> player_names(const Arguments& arguments, Book& book) {
  std::vector<std::string> names = arguments.operands;
  for (std::string& name : names) name = checked_name(name);
  if (arguments.has("no-save")) return names;
  book.read([&](Pages& pages) {
    for (std::string& name : names) {
      if (const auto known = find_player(pages, name)) name = known->name;
    }
  });
  return names;
}

/// `auto` alone is for everyone, and in a list for that player.
std::vector<int> handicaps(const Arguments& arguments, const std::vector<std::string>& names,
                           Book& book) {
  const std::string text = arguments.value("handicap").value_or("0");
  std::vector<std::string_view> words = split(text, ", ");
  if (text == "auto" || !arguments.has("handicap")) words.assign(names.size(), text);
  if (words.size() != names.size()) fail("usage.handicap_count", words.size(), names.size());
  std::vector<int> numbers;
  for (const std::string_view word : words) {
    const std::string& name = names[numbers.size()];
    numbers.push_back(word != "auto"
                          ? whole_number(word, "--handicap", -max_handicap, max_handicap)
                          : book.read([&](Pages& pages) {
                              return handicap_today(pages, name, bowling_rules(arguments));
                            }));
  }
  return numbers;
}

int start(const Context& context, Book& book, Match match) {
  return play(context,
              Keeper(context.arguments.has("no-save") ? nullptr : &book, std::move(match)));
}

}  // namespace

int bowling_play(Context& context) {
  const Arguments& arguments = context.arguments;
  Book book(book_path(arguments));
  std::vector<std::string> names = player_names(arguments, book);
  if (names.empty()) names.emplace_back();
  const std::vector<int> given = handicaps(arguments, names, book);
  BowlingMatch lane(bowling_rules(arguments));
  for (std::size_t seat = 0; seat < names.size(); ++seat) lane.join(names[seat], given[seat]);
  return start(context, book, lane);
}

int shootout_play(Context& context) {
  Book book(book_path(context.arguments));
  return start(context, book,
               ShootoutMatch::between(player_names(context.arguments, book),
                                      shootout_rules(context.arguments)));
}

int resume(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(0, 1);
  Book book(book_path(arguments));
  return play(context, Keeper(book, book.read([&](Pages& pages) {
                const auto id =
                    arguments.operands.empty() ? newest_unfinished(pages) : arguments.operands[0];
                if (!id) fail("not_found.unfinished");
                return load_match(pages, *id);
              })));
}

}  // namespace scorebook::cli
