// `bowling score`
#include "board/boards.hpp"
#include "bowling/tokens.hpp"
#include "cli/context.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "match/state_json.hpp"
#include "table/text_source.hpp"

namespace scorebook::cli {
namespace {

Json scored_json(const bowling::Game& game) {
  Json document{{"rules", game.rules().name()}};
  document.update(game_json(game));
  return document;
}

/// Answers one line of a file, and says whether it gave no reason to complain.
bool score_line(const Context& context, const bowling::Rules& rules, std::string_view line,
                std::int64_t number) {
  const auto game = bowling::read(line, rules);
  if (game && game->rolls().empty()) {
    write_out(context.json ? "null\n" : "\n");
    return true;
  }
  if (context.json) {
    print_json(game ? scored_json(*game) : error_json(at_line(number, game.error()), context.say));
  } else if (game && game->complete()) {
    write_out(std::to_string(game->total()) + '\n');
  } else {
    write_out(game ? "unfinished\n" : "illegal\n");
  }
  if (game && game->complete()) return true;
  const Error reason = game ? at_turn(*game, fault("unfinished.bowling")) : game.error();
  context.warn(context.say.describe(at_line(number, reason)));
  return false;
}

int score_file(const Context& context, const std::string& path) {
  context.arguments.expect_operands(0, 0);
  if (context.arguments.has("game")) fail("usage.either", "--game", "--file");
  const bowling::Rules rules = bowling_rules(context.arguments);
  ByteSource bytes(path);
  TextSource text(bytes);
  bool clean = true;
  while (const auto line = text.next_line()) {
    clean = score_line(context, rules, *line, text.line_number()) && clean;
  }
  return clean ? yes : no;
}

}  // namespace

int bowling_score(Context& context) {
  if (const auto path = context.arguments.value("file")) return score_file(context, *path);
  const bowling::Game game = read_game(context.arguments, required_game_text(context.arguments));
  context.json ? print_json(scored_json(game)) : print(draw_game(game, context.style));
  return yes;
}

}  // namespace scorebook::cli
