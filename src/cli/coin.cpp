// `coin`: the coin game in the judge's format (Baekjoon 10837).
#include <algorithm>

#include <scorebook/shootout.hpp>

#include "cli/context.hpp"
#include "lib/internal.hpp"
#include "show/text/boards.hpp"
#include "show/words/answers.hpp"
#include "table/text_source.hpp"

namespace scorebook::cli {
namespace {

class Judge {
 public:
  /// `lines` ends with a line end. `answer` is given the rounds and each pair.
  void read(std::string_view lines, const auto& answer) {
    for (std::size_t at = 0; at < lines.size();) {
      const std::int64_t first = next_number(lines, at);
      if (first == line_end) continue;
      if (pairs_ < 0) {
        read_heading(first);
        continue;
      }
      const std::int64_t second = next_number(lines, at);
      if (second == line_end) throw Failure(at_line(line_ - 1, fault("bad_input.half_pair")));
      if (answered_++ == pairs_) refuse(fault("bad_input.extra_pair", pairs_));
      answer(rounds_, first, second);
    }
  }

  [[nodiscard]] std::int64_t line() const { return line_; }
  [[nodiscard]] bool done() const { return answered_ == pairs_; }

  void finish() const {
    if (pairs_ < 0) refuse(fault("bad_input.no_heading"));
    if (!done()) refuse(fault("bad_input.few_pairs", answered_, pairs_));
  }

 private:
  static constexpr std::int64_t line_end = -1;
  static constexpr std::int64_t most_rounds = 1'000'000'000;
  /// Larger numbers stop growing here, where they are still above any number of rounds.
  static constexpr std::int64_t huge = 100'000'000'000'000'000;

  [[noreturn]] void refuse(Error error) const { throw Failure(at_line(line_, std::move(error))); }

  static bool is_blank(char c) { return c == ' ' || c == '\t'; }

  std::int64_t next_number(std::string_view lines, std::size_t& at) {
    while (is_blank(lines[at])) ++at;
    if (lines[at] == '\n') {
      ++at;
      ++line_;
      return line_end;
    }
    const std::size_t start = at;
    std::int64_t number = 0;
    for (; is_digit(lines[at]); ++at) number = std::min((number * 10) + (lines[at] - '0'), huge);
    if (!is_blank(lines[at]) && lines[at] != '\n') {
      refuse(
          fault("bad_input.number", lines.substr(start, lines.find_first_of(" \t\n", at) - start)));
    }
    return number;
  }

  void read_heading(std::int64_t number) {
    if (rounds_ > 0) {
      pairs_ = number;
      return;
    }
    if (number == 0) refuse(fault("bad_input.no_rounds"));
    if (number > most_rounds) refuse(fault("too_large.coin_rounds", most_rounds));
    rounds_ = number;
  }

  std::int64_t line_ = 1;
  std::int64_t rounds_ = 0;
  std::int64_t pairs_ = -1;
  std::int64_t answered_ = 0;
};

void add_answers(Judge& judge, std::string_view lines, std::string& answers) {
  // Each answer is two bytes, for four bytes or more of input.
  const std::size_t before = answers.size();
  answers.resize(before + (lines.size() / 2) + 2);
  char* end = &answers[before];
  judge.read(lines, [&](std::int64_t rounds, std::int64_t first, std::int64_t second) {
    *end++ = shootout::coin_can_end(rounds, first, second) ? '1' : '0';
    *end++ = '\n';
  });
  answers.resize(end - answers.data());
}

void explain_pair(const Context& context, std::int64_t rounds, FinalScore score) {
  constexpr int most_rounds = 1000;
  if (rounds > most_rounds) fail("too_large.explained_rounds", most_rounds);
  const ScoreVerdict verdict =
      judge_score(must(shootout::Rules::named("coin", rounds)), score, Opener::left);
  if (context.json) {
    print_json(verdict_json(verdict, context.say));
    return;
  }
  print({context.style.paint(
      Ink::bold, fmt::format("{} {}: {:d}", score.left, score.right, verdict.opener.has_value()))});
  print(draw_verdict(verdict, context.style));
}

}  // namespace

int coin(Context& context) {
  // Answers are held back up to this many bytes, so that faulty input seldom gives any.
  constexpr std::size_t held_back = std::size_t{1024} * 1024;
  const Arguments& arguments = context.arguments;
  ByteSource bytes(arguments.operands.empty() ? "-" : arguments.operands[0]);
  const bool typed = bytes.is_terminal();
  if (typed) write_error(context.say("coin.intro") + '\n');

  TextSource text(bytes, marked_encoding(bytes));
  Judge judge;
  std::string answers;
  answers.reserve(2 * held_back);
  while (!typed || !judge.done()) {
    const std::string_view lines = text.next_block(judge.line());
    if (lines.empty()) break;
    if (arguments.has("explain")) {
      judge.read(lines, [&](std::int64_t rounds, std::int64_t first, std::int64_t second) {
        explain_pair(context, rounds, {first, second});
      });
    } else {
      add_answers(judge, lines, answers);
    }
    if (typed || answers.size() > held_back) {
      write_out(answers);
      answers.clear();
    }
  }
  judge.finish();
  write_out(answers);
  return yes;
}

}  // namespace scorebook::cli
