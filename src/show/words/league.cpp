#include "show/words/league.hpp"

#include "show/words/money.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "show/documents/league_tables.hpp"
#include "show/words/history.hpp"

namespace scorebook {
namespace {

using league::Rules;

std::string allowance_in_words(league::Allowance allowance, const Messages& say) {
  return say(allowance.is_percent ? "rule.percent" : "rule.pins", allowance.amount);
}

Lines handicap_rules(const Rules& rules, const Messages& say) {
  Lines lines{
      rules.hold_average ? say("rule.hold", std::max(*rules.hold_average, 1))
                         : say("rule.hold_always"),
      rules.average_of ? say("rule.average_of", *rules.average_of) : say("rule.average_all")};
  if (rules.handicap_percent == 0 && rules.handicap_min <= 0) {
    lines.push_back(say("rule.bonus_only"));
  } else {
    lines.push_back(say(rules.handicap_max ? "rule.handicap_capped" : "rule.handicap",
                        rules.handicap_percent, rules.handicap_base, rules.handicap_min,
                        rules.handicap_max.value_or(0)));
  }
  const bool has_own_ties = rules.ties != Rules().ties;
  lines.push_back(say(std::string(rules.ranks_by_gain ? "rule.by_gain" : "rule.by_total") +
                      (has_own_ties ? "_alone" : "")));
  if (has_own_ties) lines.push_back(rule_in_words("ties", written(rules.ties), say) + '.');
  if (rules.game_cap) lines.push_back(say("rule.game_cap", *rules.game_cap));
  if (rules.teams_by != league::TeamsBy::same)
    lines.push_back(say("rule.teams_by_" + name_in(league::teams_by_names, rules.teams_by)));
  constexpr int bonus = 10;
  const int average = bowling::Game(rules.game).max() / 2;
  const int handicap = rules.handicap_for(average) + bonus;
  const int scratch = (average + 5) * rules.games;
  lines.push_back(say("rule.example", average, bonus, handicap, scratch, rules.games,
                      scratch + (handicap * rules.games), 5 * rules.games));
  return lines;
}

Lines team_rules(const Rules& rules, const Messages& say) {
  Lines lines{say("rule.lineup", rules.lineup, rules.fewest_bowlers()),
              say(rules.match_points > 0 ? "rule.match_points" : "rule.points",
                  points_text(rules.game_points), points_text(rules.series_points),
                  points_text(rules.points_at_stake()), points_text(rules.match_points)),
              say("rule.stand_ins", allowance_in_words(rules.absent, say), rules.vacancy,
                  rules.handicap_for(rules.vacancy)),
              rules.forfeit_within
                  ? say("rule.earn", allowance_in_words(*rules.forfeit_within, say))
                  : say("rule.outright")};
  if (!rules.split.empty())
    lines.push_back(say("rule.split", bowling::write_numbers(rules.split, ", ")));
  return lines;
}

/// Each of `rules` that is otherwise in `usual`.
Lines differences_in_words(const Rules& rules, const Rules& usual, bool with_money,
                           const Messages& say) {
  Lines lines;
  for (const league::Rule& rule : league::all_rules()) {
    if ((with_money || rule.topic != league::Rule::Topic::money) &&
        rule.get(rules) != rule.get(usual))
      lines.push_back(rule_in_words(rule.name, rule.get(rules), say));
  }
  return lines;
}

Table movements_table(std::span<const league::Movement> moved, const Messages& say) {
  constexpr std::size_t most_shown = 30;
  const Lines kinds = say.list("league.moved_kinds");
  // A page shows only the first line at once. Money matters most, and totals least.
  const auto weight = [](const league::Movement& each) {
    using enum league::Movement::What;
    return std::tuple(each.what == winnings, each.what == fine, each.what != total);
  };
  std::vector<league::Movement> shown(moved.begin(), moved.end());
  std::ranges::stable_sort(shown, std::greater(), weight);
  shown.resize(std::min(shown.size(), most_shown));
  std::ranges::stable_sort(shown, {}, &league::Movement::date);
  const auto value_of = [](const league::Movement::Figure& figure) {
    return std::visit(Overloaded{[](double points) { return points_value(points); },
                                 [](Money money) { return Value(money); }},
                      figure);
  };
  Table table = table_headed("league.moved_columns", "lllrr", say);
  for (const auto& [date, week, name, what, before, after] : shown)
    table.rows.push_back({date, name, name_in(kinds, what), value_of(before), value_of(after)});
  if (shown.size() < moved.size())
    table.notes.push_back(say("league.moved_more", moved.size() - shown.size()));
  return table;
}

Lines joined_in_words(const club::LeagueNews& news, const Messages& say) {
  if (news.joined.empty()) return {};
  const std::array keys{"league.joined", "league.joined_substitutes", "event.joined"};
  return {say(name_in(keys, news.joining), news.league, join(news.joined, ", "))};
}

Lines doubts_in_words(const club::LeagueNews& news, const Messages& say) {
  Lines lines;
  for (const Error& doubt : news.doubts) lines.push_back(say.describe(doubt));
  return lines;
}

Lines incomplete_in_words(const club::LeagueNews& news, const Messages& say) {
  constexpr std::size_t most_shown = 30;
  std::map<int, Lines> open;
  for (const auto& [week, home, away] : news.incomplete)
    open[week].push_back(fixture_text(home, away, say));
  Lines lines;
  for (auto& [week, matches] : open) {
    matches.resize(std::min(matches.size(), most_shown));
    lines.push_back(say("league.incomplete", week, join(matches, "; ")));
  }
  return lines;
}

}  // namespace

Lines rules_in_words(const league::League& league, const Messages& say, bool with_money) {
  using Topic = league::Rule::Topic;
  const Rules& rules = league.terms.rules_on(league::end_of_time);
  Lines lines{say("rule.games", league.name, rules.games,
                  say("web.rules." + std::string(rules.game.name())))};
  append(lines, handicap_rules(rules, say));
  const auto has_its_own = [&](Topic topic) {
    return std::ranges::any_of(league::all_rules(), [&](const league::Rule& rule) {
      return rule.topic == topic && rule.get(rules) != rule.get({});
    });
  };
  if (league.is_scheduled() || has_its_own(Topic::teams)) append(lines, team_rules(rules, say));
  if (has_its_own(Topic::awards)) {
    const auto [part, whole] = rules.qualify;
    lines.push_back(say(whole == 0 ? "rule.qualify_games" : "rule.qualify", part, whole));
    if (rules.has_one_award_each) lines.push_back(say("rule.one_award"));
  }
  if (with_money) append(lines, money_rules_in_words(rules, say));
  append(lines, ways_in_words(league, say, with_money));
  for (const Rules* before = nullptr; const auto& [since, then] : league.terms.rules()) {
    const Lines changes =
        before == nullptr ? Lines() : differences_in_words(*before, then, with_money, say);
    if (!changes.empty()) lines.push_back(say("rule.earlier", to_text(since), join(changes, ", ")));
    before = &then;
  }
  return lines;
}

Lines ways_in_words(const league::League& league, const Messages& say, bool with_money) {
  Lines lines;
  for (const auto& [kind, terms] : league.terms.kinds()) {
    const Lines differences =
        differences_in_words(league.terms.rules_of(kind, league::end_of_time),
                             league.terms.rules_on(league::end_of_time), with_money, say);
    lines.push_back(
        say(differences.empty() ? "rule.plain_kind" : "rule.kind", kind, join(differences, "; ")));
  }
  for (const auto& [item, price] : league.terms.items()) {
    const Amount amount = price.in(league.currency());
    if (with_money)
      lines.push_back(say(amount < 0 ? "rule.named_prize" : "rule.named_fine", item,
                          amount_in_words(std::abs(amount), league.currency(), say)));
  }
  for (const auto& [team, week] : league.withdrawals)
    lines.push_back(say("rule.withdrawn", team, week));
  return lines;
}

Lines schedule_in_words(const league::League& league, const Messages& say) {
  const league::Schedule& weeks = league.schedule;
  Lines teams = league.scheduled_teams();
  Lines lines{say("league.scheduled", teams.size(), weeks.size(), to_text(weeks.front().date),
                  to_text(weeks.back().date))};
  std::erase_if(teams, [&](const std::string& team) {
    return !lineup_of(league, {league::end_of_time}, team).places.empty();
  });
  if (!teams.empty()) lines.push_back(say("league.empty_teams", join(teams, ", ")));
  std::set<std::string> idle;
  for (const auto& [person, states] : league.terms.members())
    idle.insert(states.rbegin()->second.team);
  idle.erase("");
  for (const std::string& team : league.scheduled_teams()) idle.erase(team);
  if (!idle.empty()) lines.push_back(say("league.idle_teams", join(idle, ", ")));
  return lines;
}

Table leagues_table(std::span<const league::League> leagues, const Messages& say) {
  Table table = table_headed("league.list_columns", "lrrrl", say);
  for (const league::League& league : leagues) {
    const std::vector<league::League::Night> nights = league.nights();
    table.rows.push_back({league.name, std::ssize(league.people),
                          std::ssize(league.scheduled_teams()), std::ssize(nights),
                          nights.empty() ? Value("") : Value(nights.back().date)});
  }
  return table;
}

Lines since_in_words(const club::LeagueChanged& changed, const Messages& say) {
  if (changed.change.empty()) return {say("league.unchanged")};
  std::vector<league::League::Night> nights = changed.league.nights();
  std::erase_if(nights,
                [&](const league::League::Night& night) { return night.date >= changed.since; });
  Lines lines{changed.since == league::always ? say("league.from_the_start")
                                              : say("league.applies_from", to_text(changed.since))};
  if (!nights.empty())
    lines.push_back(say(nights.size() == 1 ? "league.night_kept" : "league.nights_kept",
                        to_text(nights.front().date), to_text(nights.back().date), nights.size()));
  return lines;
}

Lines slip_notes(std::span<const club::Newcomer> slips, const Messages& say) {
  Lines lines;
  for (const auto& [name, near] : slips) {
    if (!near.empty()) lines.push_back(say("import.near", name, near));
  }
  return lines;
}

Lines lineup_notes(const club::LineupChanged& changed, const Messages& say) {
  club::LeagueNews news{changed.league.name};
  if (changed.league.is_scheduled()) news.joining = club::LeagueNews::Joining::substitutes;
  for (const club::Newcomer& each : changed.joined) news.joined.push_back(each.name);
  Lines lines = slip_notes(changed.joined, say);
  if (!changed.also_in.empty()) lines.push_back(say("league.also_in", changed.also_in));
  append(lines, joined_in_words(news, say));
  return lines;
}

std::string team_result_line(const club::TeamGameResult& result, const Messages& say) {
  Lines totals;
  Lines points;
  const league::Side* winner = nullptr;
  for (const league::Side& side : result.match.sides) {
    const league::TeamGame& game = side.games.at(result.number - 1);
    totals.push_back(side.team + ' ' +
                     (game.is_forfeit ? say("league.forfeit") : std::to_string(game.total)));
    points.push_back(side.team + ' ' + points_text(side.points));
    const int best = winner == nullptr ? -1 : winner->games.at(result.number - 1).total;
    if (game.total >= best) winner = game.total == best ? nullptr : &side;
  }
  std::string line = say("result.team_game", result.number, join(totals, ", "));
  if (totals.size() > 1)
    line +=
        ' ' + (winner == nullptr ? say("result.team_tie") : say("result.team_wins", winner->team));
  return result.match.is_complete() ? line + ' ' + say("result.team_points", join(points, ", "))
                                    : line;
}

std::function<std::string(int)> drawn_team_names(const Messages& say) {
  return [say](int number) { return say("league.drawn_team", number); };
}

Lines movement_notes(std::span<const league::Movement> moved, const Messages& say) {
  const Table table = movements_table(moved, say);
  Lines lines;
  for (const Record& row : table.rows)
    lines.push_back(say("league.moved_line", text_of(row[0]), text_of(row[1]), text_of(row[2]),
                        text_of(row[3]), text_of(row[4])));
  append(lines, table.notes);
  return lines;
}

Lines news_notes(const club::LeagueNews& news, const Messages& say) {
  Lines lines = doubts_in_words(news, say);
  append(lines, joined_in_words(news, say));
  append(lines, movement_notes(news.moved, say));
  append(lines, incomplete_in_words(news, say));
  return lines;
}

Lines draw_movements(std::span<const league::Movement> moved, const Style& style) {
  if (moved.empty()) return {};
  Lines lines =
      draw_document({style.say("league.moved"), {movements_table(moved, style.say)}}, style);
  std::erase(lines, "");
  return lines;
}

Lines draw_news(const club::LeagueNews& news, const Style& style) {
  Lines lines;
  add_paragraph(lines, join(doubts_in_words(news, style.say), "\n"), style, Ink::yellow);
  add_paragraph(lines, join(joined_in_words(news, style.say), "\n"), style);
  append(lines, draw_movements(news.moved, style));
  add_paragraph(lines, join(incomplete_in_words(news, style.say), "\n"), style, Ink::yellow);
  return lines;
}

}  // namespace scorebook
