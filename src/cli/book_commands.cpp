// `matches`, `show`, `delete`, `export`, `restore`, `settings` and the commands for players.
#include <unistd.h>

#include <filesystem>

#include "board/boards.hpp"
#include "board/club.hpp"
#include "book/book_json.hpp"
#include "book/export.hpp"
#include "cli/context.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "cli/safe_file.hpp"
#include "core/strings.hpp"
#include "table/text_source.hpp"
#include "table/words.hpp"
#include "text/unicode.hpp"

namespace scorebook::cli {
namespace {

using book::Book;
using book::Pages;

void show_saved(const Context& context, const book::Saved& saved) {
  context.tell(saved.id + "  " + saved.date + "  " + std::string(rules_name(saved.match)));
  print(draw_match(saved.match, context.style));
}

bool confirms(const Context& context, std::string_view question) {
  write_error(context.say(question) + ' ');
  ByteSource typed("-");
  return is_among(fold(TextSource(typed, "UTF-8").next_line().value_or("")), "y yes 예 네 ㅛ");
}

/// Runs a change to a player, and reports the player as they then are.
int change_player(const Context& context, std::string_view done, const std::string& name_after,
                  const std::function<void(Pages&)>& change) {
  const book::Player player = Book(book_path(context.arguments)).write([&](Pages& pages) {
    change(pages);
    return book::known_player(pages, name_after);
  });
  context.json ? print_json(book::players_json({player})["players"][0])
               : context.tell(context.say(done, context.arguments.operands[0], player.name,
                                          player.handicap.value_or(0)));
  return yes;
}

}  // namespace

int list_matches(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(0, 0);
  const book::MatchFilter filter{arguments.value("player").value_or(""),
                                 arguments.value("rules").value_or(""), date_range(arguments),
                                 arguments.value("after").value_or(""),
                                 arguments.number("limit", 1, 1'000'000).value_or(50)};
  const book::MatchList list = Book(book_path(arguments)).read([&](Pages& pages) {
    return book::list_matches(pages, filter);
  });
  if (context.json) {
    print_json(list_json(list, context.say));
  } else if (list.matches.empty()) {
    context.tell(context.say("matches.none"));
  } else {
    print(draw_match_list(list, context.style));
    if (list.cursor) context.tell(context.say("matches.more", *list.cursor));
  }
  return yes;
}

int show_match(Context& context) {
  context.arguments.expect_operands(1, 1);
  const book::Saved saved = Book(book_path(context.arguments)).read([&](Pages& pages) {
    return book::load_match(pages, context.arguments.operands[0]);
  });
  context.json ? print_json(saved_json(saved, context.say)) : show_saved(context, saved);
  return yes;
}

int delete_match(Context& context) {
  context.arguments.expect_operands(1, 1);
  Book book(book_path(context.arguments));
  const book::Saved saved = book.read(
      [&](Pages& pages) { return book::load_match(pages, context.arguments.operands[0]); });
  if (::isatty(STDIN_FILENO) == 1 && !context.arguments.has("yes")) {
    if (!context.json) show_saved(context, saved);
    if (!confirms(context, "matches.ask_delete")) {
      context.json ? print_json({{"deleted", nullptr}}) : context.tell(context.say("matches.kept"));
      return no;
    }
  }
  book.write([&](Pages& pages) { book::delete_match(pages, saved.id); });
  context.json ? print_json({{"deleted", saved.id}})
               : context.tell(context.say("matches.deleted", saved.id));
  return yes;
}

int export_book(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(0, 0);
  const std::string path = arguments.value("output").value_or("-");
  const std::string extension = fold(path.substr(path.rfind('.') + 1));
  const std::string usual = context.json && path == "-" ? "json" : "csv";
  const std::string format =
      arguments.value("format").value_or(is_among(extension, "csv xlsx json") ? extension : usual);
  if (path == "-" && format == "xlsx" && ::isatty(STDOUT_FILENO) == 1) fail("usage.binary_output");
  Book book(book_path(arguments));
  if (std::error_code absent; std::filesystem::equivalent(path, book.path(), absent))
    fail("usage.over_book", path);
  const std::string content =
      book.read([&](Pages& pages) { return book::export_as(pages, format, context.say); });
  if (path == "-") {
    write_out(content);
    return yes;
  }
  replace_file(path, content);
  context.json
      ? print_json({{"file", path}, {"format", format}})
      : context.tell(context.say(format == "json" ? "export.backed_up" : "export.written", path));
  return yes;
}

int restore_book(Context& context) {
  context.arguments.expect_operands(1, 1);
  ByteSource file(context.arguments.operands[0]);
  std::string backup = file.read_all(std::size_t{1} << 30, "too_large.backup");
  // A Windows shell's redirection saves UTF-16.
  if (const std::string_view wide = wide_encoding(backup); !wide.empty())
    Decoder(wide).decode(std::exchange(backup, {}), backup);
  Book book(book_path(context.arguments));
  const int matches = book::restore(book, backup);
  context.json ? print_json({{"restored", matches}})
               : context.tell(context.say("export.restored", matches));
  return yes;
}

int settings(Context& context) {
  const Arguments& arguments = context.arguments;
  arguments.expect_operands(0, 0);
  const bool changes = arguments.has("handicap-base") || arguments.has("handicap-percent");
  const auto work = [&](Pages& pages) {
    const book::HandicapRule rule = chosen_handicap_rule(arguments, pages);
    if (changes) set_handicap_rule(pages, rule);
    return rule;
  };
  Book book(book_path(arguments));
  const book::HandicapRule rule = changes ? book.write(work) : book.read(work);
  context.json ? print_json({{"book", book.path()},
                             {"handicap_base", rule.base},
                             {"handicap_percent", rule.percent}})
               : context.tell(context.say("settings.summary", rule.percent, rule.base));
  return yes;
}

int list_players(Context& context) {
  context.arguments.expect_operands(0, 0);
  const auto players = Book(book_path(context.arguments)).read([](Pages& pages) {
    return book::all_players(pages);
  });
  if (context.json) {
    print_json(players_json(players));
    return yes;
  }
  if (players.empty()) context.tell(context.say("players.none"));
  for (const book::Player& player : players) {
    context.tell(player.handicap ? context.say("players.fixed", player.name, *player.handicap)
                                 : player.name);
  }
  return yes;
}

int rename_player(Context& context) {
  context.arguments.expect_operands(2, 2);
  const std::vector<std::string>& names = context.arguments.operands;
  return change_player(context, "players.renamed", names[1],
                       [&](Pages& pages) { book::rename_player(pages, names[0], names[1]); });
}

int merge_player(Context& context) {
  context.arguments.expect_operands(2, 2);
  const std::vector<std::string>& names = context.arguments.operands;
  return change_player(context, "players.merged", names[1],
                       [&](Pages& pages) { book::merge_player(pages, names[0], names[1]); });
}

int fix_handicap(Context& context) {
  context.arguments.expect_operands(2, 2);
  const std::vector<std::string>& words = context.arguments.operands;
  const auto handicap =
      words[1] == "auto"
          ? std::nullopt
          : std::optional(whole_number(words[1], "HANDICAP", -max_handicap, max_handicap));
  return change_player(context, handicap ? "players.handicap_fixed" : "players.handicap_auto",
                       words[0],
                       [&](Pages& pages) { book::fix_handicap(pages, words[0], handicap); });
}

}  // namespace scorebook::cli
