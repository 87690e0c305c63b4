// The commands: each act of the table, and those that only a terminal has.
#pragma once

#include "acts/act.hpp"

namespace scorebook::cli {

class Context;

/// Exit codes.
inline constexpr int yes = 0;
inline constexpr int no = 1;
inline constexpr int trouble = 2;

struct Command : acts::Act {
  /// Gives the exit code, or throws a `Failure`.
  int (*work)(Context&) = nullptr;

  /// Those that it lists and takes, beside the common ones.
  [[nodiscard]] acts::Fields offered() const;
  [[nodiscard]] std::string shown_operands() const {
    std::string shown(operands);
    std::erase(shown, '+');
    return shown;
  }
};

const std::vector<Command>& commands();
const acts::Fields& common_options();

int run_act(Context& context);
int bowling_play(Context& context);
int bowling_score(Context& context);
int bowling_need(Context& context);
int bowling_possible(Context& context);
int bowling_recover(Context& context);
int bowling_distribution(Context& context);
int bowling_odds(Context& context);
int bowling_check(Context& context);
int bowling_import(Context& context);
int shootout_play(Context& context);
int shootout_score(Context& context);
int shootout_possible(Context& context);
int shootout_odds(Context& context);
int shootout_check(Context& context);
int coin(Context& context);
int resume(Context& context);
int list_matches(Context& context);
int show_match(Context& context);
int delete_match(Context& context);
int serve(Context& context);
int list_rules(Context& context);

}  // namespace scorebook::cli
