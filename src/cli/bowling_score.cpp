// `bowling score`
#include <array>
#include <cstring>

#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "lib/internal.hpp"
#include "show/json/state.hpp"
#include "show/text/boards.hpp"
#include "show/words/answers.hpp"
#include "table/text_source.hpp"

namespace scorebook::cli {
namespace {

Json scored_json(const bowling::Game& game) {
  Json document{{"rules", game.rules().name()}};
  extend(document, game_json(game));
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

/// Each total's line of output, padded to four bytes so that it copies in one step.
std::vector<std::array<char, 4>> total_lines(int most) {
  std::vector<std::array<char, 4>> lines(most + 1);
  for (int total = 0; total <= most; ++total)
    (std::to_string(total) + '\n').copy(lines[total].data(), 4);
  return lines;
}

class FileScorer {
 public:
  FileScorer(const Context& context, const bowling::Rules& rules)
      : context_(context),
        rules_(rules),
        quick_(rules),
        lines_(total_lines(bowling::Game(rules).max())) {}

  void score_block(std::string_view block) {
    quick_.score(block, totals_);
    output_.resize(4 * totals_.size());
    std::size_t used = 0;
    std::size_t lines_passed = 0;
    for (std::size_t i = 0; i < totals_.size(); ++i) {
      const std::uint16_t total = totals_[i];
      if (total != bowling::LineScorer::unusual && !context_.json) {
        std::memcpy(&output_[used], lines_[total].data(), 4);
        used += 2U + (total >= 10 ? 1 : 0) + (total >= 100 ? 1 : 0);
        continue;
      }
      write_out({output_.data(), std::exchange(used, 0)});
      for (; lines_passed < i; ++lines_passed) block.remove_prefix(block.find('\n') + 1);
      const std::int64_t number = lines_read_ + static_cast<std::int64_t>(i) + 1;
      clean_ = score_line(context_, rules_, block.substr(0, block.find('\n')), number) && clean_;
    }
    write_out({output_.data(), used});
    lines_read_ += std::ssize(totals_);
  }

  [[nodiscard]] bool clean() const { return clean_; }
  [[nodiscard]] std::int64_t lines_read() const { return lines_read_; }

 private:
  const Context& context_;
  bowling::Rules rules_;
  bowling::LineScorer quick_;
  std::vector<std::array<char, 4>> lines_;
  std::vector<std::uint16_t> totals_;
  std::string output_;
  std::int64_t lines_read_ = 0;
  bool clean_ = true;
};

int score_file(const Context& context, const std::string& path) {
  for (const char* option : {"game", "explain"}) {
    if (context.arguments.has(option))
      fail("usage.either", context.arguments.spelling(option), "--file");
  }
  FileScorer scorer(context, bowling_rules_in(context.arguments));
  ByteSource bytes(path);
  TextSource text(bytes, marked_encoding(bytes));
  for (std::string_view block; !(block = text.next_block(scorer.lines_read() + 1)).empty();) {
    scorer.score_block(block);
    flush();
  }
  return scorer.clean() ? yes : no;
}

}  // namespace

int bowling_score(Context& context) {
  if (const auto path = context.arguments.value("file")) return score_file(context, *path);
  if (!context.arguments.has("game")) context.arguments.refuse_too_few();
  const bowling::Game game = read_game(context.arguments, game_text(context.arguments));
  const bool explains = context.arguments.has("explain");
  if (context.json) {
    Json document = scored_json(game);
    if (explains) document["explanation"] = working_json(game, context.say);
    print_json(document);
  } else {
    print(draw_game(game, context.style));
    if (explains) context.tell(join(working_lines(game, context.say), "\n"));
  }
  return yes;
}

}  // namespace scorebook::cli
