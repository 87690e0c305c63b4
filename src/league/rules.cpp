#include "league/rules.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "base/failure.hpp"
#include "base/values.hpp"
#include "base/words.hpp"
#include "play/bowling_match.hpp"

namespace scorebook::league {
namespace {

using Text = std::string_view;

template <int Rules::* field, int least, int most>
Rule whole(Text name) {
  return {name, "N",
          [](Rules& rules, Text text, Text what) {
            rules.*field = whole_number(text, what, least, most);
          },
          [](const Rules& rules) { return std::to_string(rules.*field); }};
}

constexpr std::array<Text, 4> words_for_no_number{"none", "always", "all", "half"};

template <std::optional<int> Rules::* field, int least, int most, std::size_t word>
Rule whole_or_word(Text name, Text value_name) {
  return {name, value_name,
          [](Rules& rules, Text text, Text what) {
            const Text none = words_for_no_number[word];
            const auto number = to_integer(text);
            if (text != none && (!number || *number < least || *number > most))
              fail("usage.number_or_word", what, text, least, most, none);
            rules.*field = number;
          },
          [](const Rules& rules) {
            return rules.*field ? std::to_string(*(rules.*field))
                                : std::string(words_for_no_number[word]);
          }};
}

template <double Rules::* field>
Rule points(Text name) {
  return {name, "N",
          [](Rules& rules, Text text, Text what) { rules.*field = points_in(text, what, 100); },
          [](const Rules& rules) { return fmt::format("{}", rules.*field); }};
}

Allowance allowance_in(Text text, Text what) {
  const bool is_percent = text.ends_with('%');
  const auto amount = to_integer(text.substr(0, text.size() - (is_percent ? 1 : 0)));
  if (!amount || *amount < 0 || *amount > (is_percent ? 100 : max_handicap))
    fail("usage.allowance", what, text);
  return {*amount, is_percent};
}

template <Price Rules::* field>
Rule price(Text name) {
  return {name, "AMOUNT",
          [](Rules& rules, Text text, Text what) { rules.*field = positive_price(text, what); },
          [](const Rules& rules) { return (rules.*field).text(); }};
}

template <bool Rules::* field>
Rule yes_or_no(Text name) {
  return {name, "yes|no",
          [](Rules& rules, Text text, Text what) {
            rules.*field = one_of(text, what, std::array<Text, 2>{"no", "yes"}) == 1;
          },
          [](const Rules& rules) { return std::string(rules.*field ? "yes" : "no"); }};
}

void set_fines(Rules& rules, Text text, Text what) {
  std::map<int, Price> steps;
  for (const Text step : split(text == "none" ? "" : text, "/")) {
    const std::size_t colon = step.find(':');
    const int under = to_integer(trim(step.substr(0, colon))).value_or(-1);
    if (colon == Text::npos || under < 0 || under > max_handicap || steps.contains(under))
      fail("usage.fines", what, text);
    steps[under] = positive_price(step.substr(colon + 1), what);
  }
  rules.fines.clear();
  for (const auto& [under, amount] : steps) rules.fines.push_back({under, amount});
}

std::string written_fines(const Rules& rules) {
  std::vector<std::string> steps;
  steps.reserve(rules.fines.size());
  for (const auto& [under, amount] : rules.fines)
    steps.push_back(fmt::format("{}:{}", under, amount.text()));
  return steps.empty() ? "none" : join(steps, "/");
}

void set_qualifying(Rules& rules, Text text, Text what) {
  constexpr int most = 10'000;
  const std::size_t mark = text.find_first_of("%/");
  const int part = to_integer(trim(text.substr(0, mark))).value_or(-1);
  int whole = text.ends_with('%') && mark + 1 == text.size() ? 100 : 0;
  if (whole == 0 && mark != Text::npos) whole = to_integer(trim(text.substr(mark + 1))).value_or(0);
  if (part < 0 || part > most || whole > most ||
      (mark != Text::npos && (whole < 1 || part > whole)))
    fail("usage.qualify", what, text);
  rules.qualify = {part, whole};
}

std::string written_qualifying(const Rules& rules) {
  const auto [part, whole] = rules.qualify;
  if (whole == 0) return std::to_string(part);
  return whole == 100 ? fmt::format("{}%", part) : fmt::format("{}/{}", part, whole);
}

/// The rules stand topic by topic.
auto with_topics(auto rules) {
  Rule::Topic topic = Rule::Topic::scores;
  for (Rule& rule : rules) {
    if (rule.name == "ties") topic = Rule::Topic::ways;
    if (rule.name == "lineup") topic = Rule::Topic::teams;
    if (rule.name == "qualify") topic = Rule::Topic::awards;
    if (rule.name == "currency") topic = Rule::Topic::money;
    rule.topic = topic;
  }
  return rules;
}

std::string written(Allowance allowance) {
  return std::to_string(allowance.amount) + (allowance.is_percent ? "%" : "");
}

}  // namespace

int Allowance::off(int average) const {
  return is_percent ? average * (100 - amount) / 100 : std::max(average - amount, 0);
}

int Rules::formula_for(int average) const {
  return handicap_percent * (handicap_base - average) / 100;
}

int Rules::handicap_for(int average) const {
  const int formula = formula_for(average);
  return std::max(handicap_min, std::min(formula, handicap_max.value_or(formula)));
}

double Rules::points_at_stake() const {
  return (games * (game_points + (lineup * match_points))) + series_points;
}

TeamsBy Rules::team_order() const {
  if (teams_by != TeamsBy::same) return teams_by;
  return ranks_by_gain ? TeamsBy::gain : TeamsBy::total;
}

bool Rules::charges_anything() const {
  return !night_fee.is_zero() || !game_fee.is_zero() || !monthly_dues.is_zero() ||
         !yearly_dues.is_zero() || !fines.empty();
}

std::vector<Price> Rules::prices() const {
  std::vector<Price> all{night_fee, prize_share, game_fee, monthly_dues, yearly_dues};
  for (const Fine& fine : fines) all.push_back(fine.price);
  return all;
}

void Rules::check() const {
  for (const Price& each : prices()) std::ignore = each.in(currency);
  if (prize_share.in(currency) > night_fee.in(currency))
    fail("usage.prize_share", prize_share.text(), night_fee.text());
  if (handicap_max && *handicap_max < handicap_min)
    fail("usage.handicap_range", handicap_min, *handicap_max);
  if (fewest_bowlers() > lineup) fail("usage.lineup_range", fewest_bowlers(), lineup);
}

std::span<const Rule> all_rules() {
  static const std::array rules = with_topics(std::array{
      Rule{"rules", "NAME",
           [](Rules& to, Text text, Text what) {
             one_of(text, what, bowling::Rules::names());
             to.game = must(bowling::Rules::named(text));
           },
           [](const Rules& from) { return std::string(from.game.name()); }},
      whole<&Rules::games, 1, max_games>("games"),
      whole<&Rules::handicap_base, 0, max_handicap>("handicap-base"),
      whole<&Rules::handicap_percent, 0, 100>("handicap-percent"),
      whole<&Rules::handicap_min, -max_handicap, max_handicap>("handicap-min"),
      whole_or_word<&Rules::handicap_max, 0, max_handicap, 0>("handicap-max", "N|none"),
      whole_or_word<&Rules::hold_average, 0, 10'000, 1>("hold-average", "N|always"),
      whole_or_word<&Rules::average_of, 1, 10'000, 2>("average-of", "N|all"),
      Rule{"rank-by", "total|gain",
           [](Rules& to, Text text, Text what) {
             to.ranks_by_gain = one_of(text, what, std::array<Text, 2>{"total", "gain"}) == 1;
           },
           [](const Rules& from) { return std::string(from.ranks_by_gain ? "gain" : "total"); }},
      Rule{"teams-by", "total|average|gain|same",
           [](Rules& to, Text text, Text what) {
             to.teams_by = TeamsBy(one_of(text, what, teams_by_names));
           },
           [](const Rules& from) {
             return std::string(teams_by_names.at(static_cast<std::size_t>(from.teams_by)));
           }},
      Rule{"ties", "LIST",
           [](Rules& to, Text text, Text what) { to.ties = tie_breaks_in(text, what); },
           [](const Rules& from) { return written(from.ties); }},
      whole_or_word<&Rules::game_cap, 100, 2 * max_handicap, 0>("game-cap", "N|none"),
      whole<&Rules::lineup, 1, max_lineup>("lineup"),
      whole_or_word<&Rules::min_lineup, 1, max_lineup, 3>("min-lineup", "N|half"),
      points<&Rules::game_points>("game-points"),
      points<&Rules::series_points>("series-points"),
      points<&Rules::match_points>("match-points"),
      Rule{"absent", "N|N%",
           [](Rules& to, Text text, Text what) { to.absent = allowance_in(text, what); },
           [](const Rules& from) { return written(from.absent); }},
      whole<&Rules::vacancy, 0, max_handicap>("vacancy"),
      Rule{"forfeit-within", "N|N%|none",
           [](Rules& to, Text text, Text what) {
             to.forfeit_within =
                 text == "none" ? std::nullopt : std::optional(allowance_in(text, what));
           },
           [](const Rules& from) {
             return from.forfeit_within ? written(*from.forfeit_within) : "none";
           }},
      Rule{"split", "WEEK,...|none",
           [](Rules& to, Text text, Text what) {
             to.split = weeks_in(text == "none" ? "" : text, what);
           },
           [](const Rules& from) {
             return from.split.empty() ? "none" : bowling::write_numbers(from.split, ",");
           }},
      Rule{"qualify", "N|N%|N/M", set_qualifying, written_qualifying},
      Rule{"awards-each", "1|any",
           [](Rules& to, Text text, Text what) {
             to.has_one_award_each = one_of(text, what, std::array<Text, 2>{"any", "1"}) == 1;
           },
           [](const Rules& from) { return std::string(from.has_one_award_each ? "1" : "any"); }},
      Rule{"currency", "CODE",
           [](Rules& to, Text text, Text what) { to.currency = Currency::named(text, what); },
           [](const Rules& from) {
             return from.currency.code.empty() ? "none" : from.currency.code;
           }},
      price<&Rules::night_fee>("night-fee"),
      price<&Rules::prize_share>("prize-share"),
      price<&Rules::game_fee>("game-fee"),
      price<&Rules::monthly_dues>("monthly-dues"),
      price<&Rules::yearly_dues>("yearly-dues"),
      Rule{"fine-under", "N:AMOUNT/...", set_fines, written_fines},
      yes_or_no<&Rules::sheet_has_arrears>("sheet-arrears"),
      yes_or_no<&Rules::money_is_public>("public-money"),
  });
  return rules;
}

const Rule& rule_named(std::string_view name) {
  const auto rule = std::ranges::find(all_rules(), name, &Rule::name);
  if (rule == all_rules().end()) fail("bad_book.row", name);
  return *rule;
}

bool is_kind_rule(std::string_view name) {
  return is_among(name, "games night-fee prize-share game-fee fine-under rank-by teams-by ties");
}

Price positive_price(std::string_view text, std::string_view what) {
  Price typed = Price::read(text, what);
  if (typed.thousandths < 0) fail("usage.negative", what, text);
  return typed;
}

double points_in(std::string_view text, std::string_view what, double most) {
  const bool has_half = text.ends_with(".5");
  const Text digits = text.substr(0, text.size() - (has_half || text.ends_with(".0") ? 2 : 0));
  const auto number = digits.empty() && has_half ? 0 : to_integer(digits);
  const double value = number.value_or(0) + (has_half ? 0.5 : 0);
  if (!number || text.starts_with('-') || value > most)
    fail("usage.points", what, text, fmt::format("{}", most));
  return value;
}

std::vector<int> weeks_in(std::string_view text, std::string_view what) {
  std::set<int> weeks;
  for (const Text word : split(text, ", ")) weeks.insert(whole_number(word, what, 2, max_weeks));
  return {weeks.begin(), weeks.end()};
}

}  // namespace scorebook::league
