#include "league/rules.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/failure.hpp"
#include "base/lists.hpp"
#include "base/values.hpp"
#include "base/words.hpp"
#include "play/bowling_match.hpp"

namespace scorebook::league {
namespace {

using Text = std::string_view;

template <int least, int most>
int whole(Text text, Text what) {
  return whole_number(text, what, least, most);
}

double points(Text text, Text what) { return points_in(text, what, 100); }

bowling::Rules rule_set_in(Text text, Text what) {
  one_of(text, what, bowling::Rules::names());
  return must(bowling::Rules::named(text));
}

std::vector<int> split_in(Text text, Text what) {
  return weeks_in(text == "none" ? "" : text, what);
}

Allowance allowance_in(Text text, Text what) {
  const bool is_percent = text.ends_with('%');
  const auto amount = to_integer(text.substr(0, text.size() - (is_percent ? 1 : 0)));
  if (!amount || *amount < 0 || *amount > (is_percent ? 100 : max_handicap))
    fail("usage.allowance", what, text);
  return {*amount, is_percent};
}

std::optional<Allowance> allowance_or_none(Text text, Text what) {
  return text == "none" ? std::nullopt : std::optional(allowance_in(text, what));
}

std::vector<Fine> fines_in(Text text, Text what) {
  std::map<int, Price> steps;
  for (const Text step : split(text == "none" ? "" : text, "/")) {
    const std::size_t colon = step.find(':');
    const int under = to_integer(trim(step.substr(0, colon))).value_or(-1);
    if (colon == Text::npos || under < 0 || under > max_handicap || steps.contains(under))
      fail("usage.fines", what, text);
    steps[under] = positive_price(step.substr(colon + 1), what);
  }
  return list_of(steps, [](const auto& step) { return Fine{step.first, step.second}; });
}

Qualifying qualifying_in(Text text, Text what) {
  constexpr int most = 10'000;
  const std::size_t mark = text.find_first_of("%/");
  const int part = to_integer(trim(text.substr(0, mark))).value_or(-1);
  int whole = text.ends_with('%') && mark + 1 == text.size() ? 100 : 0;
  if (whole == 0 && mark != Text::npos) whole = to_integer(trim(text.substr(mark + 1))).value_or(0);
  if (part < 0 || part > most || whole > most ||
      (mark != Text::npos && (whole < 1 || part > whole)))
    fail("usage.qualify", what, text);
  return {part, whole};
}

// Each value as a text that its rule reads.
std::string spelling(int number) { return std::to_string(number); }
std::string spelling(double number) { return fmt::format("{}", number); }
std::string spelling(const Price& price) { return price.text(); }
std::string spelling(const Currency& money) { return money.code.empty() ? "none" : money.code; }
std::string spelling(const bowling::Rules& game) { return std::string(game.name()); }
std::string spelling(const std::vector<TieBreak>& ties) { return written(ties); }

std::string spelling(const std::vector<int>& weeks) {
  return weeks.empty() ? "none" : bowling::write_numbers(weeks, ",");
}

std::string spelling(std::optional<Allowance> off) {
  return off ? std::to_string(off->amount) + (off->is_percent ? "%" : "") : "none";
}

std::string spelling(const std::vector<Fine>& fines) {
  const auto step = [](const Fine& fine) {
    return fmt::format("{}:{}", fine.under, fine.price.text());
  };
  return fines.empty() ? "none" : join(list_of(fines, step), "/");
}

std::string spelling(Qualifying qualify) {
  const auto [part, whole] = qualify;
  if (whole == 0) return std::to_string(part);
  return whole == 100 ? fmt::format("{}%", part) : fmt::format("{}/{}", part, whole);
}

/// `read` gives the field's value from a text, and from what to call it in an error.
template <auto field, auto read>
Rule rule_for(Text name, Text value_name = "N") {
  return {name, value_name,
          [](Rules& rules, Text text, Text what) { rules.*field = read(text, what); },
          [](const Rules& rules) { return spelling(rules.*field); }};
}

constexpr std::array<Text, 2> no_or_yes{"no", "yes"};
constexpr std::array<Text, 2> total_or_gain{"total", "gain"};
constexpr std::array<Text, 2> any_or_one{"any", "1"};

/// `words` has one for each of the field's values, in their order.
template <auto field, const auto& words>
Rule one_word(Text name, Text value_name) {
  using Value = std::remove_cvref_t<decltype(Rules().*field)>;
  return {name, value_name,
          [](Rules& rules, Text text, Text what) {
            rules.*field = static_cast<Value>(one_of(text, what, words));
          },
          [](const Rules& rules) {
            return std::string(words.at(static_cast<std::size_t>(rules.*field)));
          }};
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
      rule_for<&Rules::game, rule_set_in>("rules", "NAME"),
      rule_for<&Rules::games, whole<1, max_games>>("games"),
      rule_for<&Rules::handicap_base, whole<0, max_handicap>>("handicap-base"),
      rule_for<&Rules::handicap_percent, whole<0, 100>>("handicap-percent"),
      rule_for<&Rules::handicap_min, whole<-max_handicap, max_handicap>>("handicap-min"),
      whole_or_word<&Rules::handicap_max, 0, max_handicap, 0>("handicap-max", "N|none"),
      whole_or_word<&Rules::hold_average, 0, 10'000, 1>("hold-average", "N|always"),
      whole_or_word<&Rules::average_of, 1, 10'000, 2>("average-of", "N|all"),
      one_word<&Rules::ranks_by_gain, total_or_gain>("rank-by", "total|gain"),
      one_word<&Rules::teams_by, teams_by_names>("teams-by", "total|average|gain|same"),
      rule_for<&Rules::ties, tie_breaks_in>("ties", "LIST"),
      whole_or_word<&Rules::game_cap, 100, 2 * max_handicap, 0>("game-cap", "N|none"),
      rule_for<&Rules::lineup, whole<1, max_lineup>>("lineup"),
      whole_or_word<&Rules::min_lineup, 1, max_lineup, 3>("min-lineup", "N|half"),
      rule_for<&Rules::game_points, points>("game-points"),
      rule_for<&Rules::series_points, points>("series-points"),
      rule_for<&Rules::match_points, points>("match-points"),
      rule_for<&Rules::absent, allowance_in>("absent", "N|N%"),
      rule_for<&Rules::vacancy, whole<0, max_handicap>>("vacancy"),
      rule_for<&Rules::forfeit_within, allowance_or_none>("forfeit-within", "N|N%|none"),
      rule_for<&Rules::split, split_in>("split", "WEEK,...|none"),
      rule_for<&Rules::qualify, qualifying_in>("qualify", "N|N%|N/M"),
      one_word<&Rules::has_one_award_each, any_or_one>("awards-each", "1|any"),
      rule_for<&Rules::currency, Currency::named>("currency", "CODE"),
      rule_for<&Rules::night_fee, positive_price>("night-fee", "AMOUNT"),
      rule_for<&Rules::prize_share, positive_price>("prize-share", "AMOUNT"),
      rule_for<&Rules::game_fee, positive_price>("game-fee", "AMOUNT"),
      rule_for<&Rules::monthly_dues, positive_price>("monthly-dues", "AMOUNT"),
      rule_for<&Rules::yearly_dues, positive_price>("yearly-dues", "AMOUNT"),
      rule_for<&Rules::fines, fines_in>("fine-under", "N:AMOUNT/..."),
      one_word<&Rules::sheet_has_arrears, no_or_yes>("sheet-arrears", "yes|no"),
      one_word<&Rules::money_is_public, no_or_yes>("public-money", "yes|no"),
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
