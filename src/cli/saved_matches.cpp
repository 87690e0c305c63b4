// `matches`, `show` and `delete`
#include <unistd.h>

#include "acts/readers.hpp"
#include "cli/context.hpp"
#include "club/scoring/matches.hpp"
#include "show/json/club.hpp"
#include "show/text/boards.hpp"
#include "show/text/club_tables.hpp"

namespace scorebook::cli {
namespace {

void show_saved(const Context& context, const book::Saved& saved) {
  context.tell(fmt::format("{}  {}  {}", saved.id, to_text(saved.date), rules_name(saved.match)));
  print(draw_match(saved.match, context.style));
}

}  // namespace

int list_matches(Context& context) {
  club::Club club = context.club();
  const book::MatchList list = club::list_matches(club, match_filter_in(context.arguments));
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
  club::Club club = context.club();
  const book::Saved saved = find_match(club, context.arguments.text("id"));
  context.json ? print_json(saved_json(saved, context.say)) : show_saved(context, saved);
  return yes;
}

int delete_match(Context& context) {
  club::Club club = context.club();
  const book::Saved saved = find_match(club, context.arguments.text("id"));
  if (::isatty(STDIN_FILENO) == 1 && !context.arguments.has("yes")) {
    if (!context.json) show_saved(context, saved);
    if (!confirms(context.say("matches.ask_delete"))) {
      context.json ? print_json({{"deleted", nullptr}, {"change", nullptr}})
                   : context.tell(context.say("matches.kept"));
      return no;
    }
  }
  const std::string change = club::delete_match(club, saved.id);
  context.json ? print_json({{"deleted", saved.id}, {"change", change}})
               : context.report_change(context.say("matches.deleted", saved.id), change);
  return yes;
}

}  // namespace scorebook::cli
