// `bowling need`, `possible`, `recover` and `distribution`, and `shootout odds`
#include <scorebook/analysis.hpp>

#include "cli/context.hpp"
#include "cli/handlers.hpp"
#include "cli/inputs.hpp"
#include "lib/internal.hpp"
#include "show/boards.hpp"
#include "show/charts.hpp"
#include "show/json.hpp"
#include "show/sheet.hpp"

namespace scorebook::cli {
namespace {

constexpr int largest_total = 1'000'000'000;
constexpr int most_games_listed = 10'000;

Json game_or_null(const std::optional<bowling::Game>& game) {
  return game ? Json(write(*game)) : Json();
}

void show_example(const Context& context, const bowling::Game& game) {
  context.tell(context.say("possible.example", write(game)));
  print(draw_game(game, context.style));
}

bowling::Clues clues_of(const Arguments& arguments) {
  bowling::Clues clues{.total = arguments.number("total", 0, largest_total)};
  const std::string totals = Glyphs(arguments.value("totals").value_or("")).plain;
  for (const std::string_view item : split(totals, " ,|;\n")) {
    // Some sheets, like the olympiad's, write -1 for a total that cannot be read.
    const bool unreadable = item.find_first_not_of('?') == std::string_view::npos || item == "-1";
    clues.running.push_back(unreadable
                                ? std::nullopt
                                : std::optional(whole_number(item, "--totals", 0, largest_total)));
  }
  return clues;
}

std::vector<SheetFrame> certain_frames(const bowling::Recovery& found,
                                       const bowling::Rules& rules) {
  std::vector<SheetFrame> frames;
  for (const std::string_view written : split(found.certain, " ")) {
    const std::optional<int> running = found.running[frames.size()];
    SheetFrame& frame =
        frames.emplace_back(SheetFrame{{}, running ? std::to_string(*running) : "?"});
    for (const bowling::Token& box : must(scan(written, rules, bowling::Digits::boxes))) {
      const std::string_view mark = box.span.of(written);
      frame.boxes.emplace_back(mark.substr(0, mark.find_first_of(":[")));
    }
  }
  return frames;
}

}  // namespace

int bowling_need(Context& context) {
  using Status = bowling::Need::Status;
  const auto target = context.arguments.number("target", 0, largest_total);
  if (!target) fail("usage.target");
  const bowling::Game game =
      read_game(context.arguments, game_text(context.arguments).value_or(""));
  const bowling::Need answer = need(game, *target);
  const bool in_reach = answer.status != Status::out_of_reach;
  const std::string status =
      std::array{"reached", "possible", "out_of_reach"}.at(static_cast<std::size_t>(answer.status));
  if (context.json) {
    print_json({{"status", status},
                {"min", game.total()},
                {"max", game.max()},
                {"strikes", in_reach ? Json(answer.strikes) : Json()},
                {"spares", in_reach ? Json(answer.spares) : Json()},
                {"example", game_or_null(answer.example)}});
  } else if (answer.status == Status::possible) {
    context.tell(context.say("need.possible", *target, finish_in_words(game, answer, context.say),
                             game.total(), game.max()));
    show_example(context, *answer.example);
  } else {
    context.tell(context.say("need." + status, *target, in_reach ? game.total() : game.max()));
  }
  return in_reach ? yes : no;
}

int bowling_possible(Context& context) {
  Arguments& arguments = context.arguments;
  if (!arguments.operands.empty() && arguments.operands.front() == "--") {
    arguments.operands.erase(arguments.operands.begin());
  }
  arguments.expect_operands(1, SIZE_MAX);
  const int total = whole_number(arguments.operands.front(), "TOTAL", 0, largest_total);
  const auto answer = possible(read_game(arguments, game_text(arguments, 1).value_or("")), total);
  if (context.json) {
    print_json({{"possible", answer.example.has_value()},
                {"count", answer.count},
                {"example", game_or_null(answer.example)},
                {"below", or_null(answer.below)},
                {"above", or_null(answer.above)}});
  } else if (answer.example) {
    context.tell(context.say("possible.total", total, grouped(answer.count)));
    show_example(context, *answer.example);
  } else if (answer.below && answer.above) {
    context.tell(context.say("possible.between", total, *answer.below, *answer.above));
  } else {
    context.tell(
        context.say("possible.beyond", total, answer.below ? *answer.below : *answer.above));
  }
  return answer.example ? yes : no;
}

int bowling_recover(Context& context) {
  const Arguments& arguments = context.arguments;
  const bowling::Rules rules = bowling_rules_in(arguments);
  const std::string text = required_game_text(arguments);
  const int limit = arguments.number("limit", 0, most_games_listed).value_or(20);
  const bowling::Recovery found = must(recover(text, rules, clues_of(arguments), limit), text);
  Lines games;
  for (const bowling::Game& game : found.games) games.push_back(write(game));
  if (context.json) {
    Json document{{"count", found.count},
                  {"games", games},
                  {"certain", found.contradiction ? Json() : Json(found.certain)}};
    if (found.contradiction) document.update(error_json(*found.contradiction, context.say));
    print_json(document);
  } else if (found.contradiction) {
    context.tell(context.say("recover.none", context.say.describe(*found.contradiction)));
  } else {
    print(draw_sheet({{.frames = certain_frames(found, rules)}}, rules, context.style));
    const bool lists_all = found.count == std::to_string(games.size());
    context.tell(context.say(lists_all || games.empty() ? "recover.all" : "recover.some",
                             grouped(found.count), games.size()));
    std::vector<Lines> rows;
    rows.reserve(games.size());
    for (const bowling::Game& game : found.games)
      rows.push_back({"", write(game), std::to_string(game.total())});
    print(draw_columns(rows, "llr"));
  }
  return found.contradiction ? no : yes;
}

int bowling_distribution(Context& context) {
  context.arguments.expect_operands(0, 0);
  const bowling::Distribution answer = distribution(bowling_rules_in(context.arguments));
  context.json ? print_json({{"games", answer.games}, {"counts", answer.counts}})
               : print(draw_distribution(answer, context.style));
  return yes;
}

int shootout_odds(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::string text = join(arguments.operands, " ");
  const ShootoutMatch duel{must(read(text, shootout_rules_in(arguments)), text), {}};
  const Rates rates = read_rates(arguments.value("rate").value_or("3/4"));
  if (context.json) {
    const shootout::Odds answer = must(odds(duel.game, rates[0], rates[1]));
    print_json({{"first", answer.first.exact},
                {"second", answer.second.exact},
                {"tie", answer.tie.exact},
                {"expected_kicks", answer.expected_kicks.exact}});
  } else {
    const Lines table = draw_odds(duel, rates, context.style);
    print(draw_match(duel, context.style));
    print(table);
  }
  return yes;
}

}  // namespace scorebook::cli
