// What each command does. Each returns the exit code or throws a Failure.
#pragma once

namespace scorebook::cli {

class Context;

int bowling_play(Context& context);
int bowling_score(Context& context);
int bowling_need(Context& context);
int bowling_possible(Context& context);
int bowling_recover(Context& context);
int bowling_distribution(Context& context);
int bowling_check(Context& context);

int shootout_play(Context& context);
int shootout_score(Context& context);
int shootout_possible(Context& context);
int shootout_odds(Context& context);
int shootout_check(Context& context);
int coin(Context& context);

int list_rules(Context& context);

}  // namespace scorebook::cli
