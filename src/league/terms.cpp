#include "league/terms.hpp"

#include <algorithm>

#include <set>

#include "base/failure.hpp"
#include "base/lists.hpp"
#include "base/values.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"

namespace scorebook::league {
namespace {

Date roster_date(std::string_view text) {
  const auto date = read_cell_date(text).certain();
  if (!date || date->year == 0) fail("bad_date.joined", text);
  return *date;
}

/// The state that holds on the date. The first is there from `always`.
template <class State>
auto state_on(const std::map<Date, State>& states, Date date) {
  return std::prev(states.upper_bound(std::max(date, always)));
}

template <class State>
void change_from(std::map<Date, State>& states, Date since, const auto& change) {
  for (auto at = states.try_emplace(since, state_on(states, since)->second).first;
       at != states.end(); ++at)
    change(at->second);
}

template <class State>
bool any_from(const std::map<Date, State>& states, Date since, const auto& holds) {
  return std::any_of(state_on(states, since), states.end(),
                     [&](const auto& state) { return holds(state.second); });
}

std::optional<Date> date_or_none(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(roster_date(text));
}

std::string name_or_none(std::string_view text) { return text.empty() ? "" : checked_name(text); }

}  // namespace

void Member::set(std::string_view field, std::string_view text, std::string_view what) {
  if (field == "dues_elsewhere") {
    dues_elsewhere.push_back(roster_date(text));
    return;
  }
  if (field == "added" || field == "renewed") {
    (field == "added" ? added : renewed) = date_or_none(text);
    return;
  }
  constexpr int most_games = 100'000;
  const auto number = [&](int least, int most) {
    return text.empty() ? 0 : whole_number(text, what, least, most);
  };
  one_of(field, what, member_fields);
  if (field == "team") team = name_or_none(text);
  if (field == "average")
    average = number(0, max_handicap) == 0 ? std::nullopt : std::optional(number(0, max_handicap));
  if (field == "bonus") bonus = number(-max_handicap, max_handicap);
  if (field == "role")
    role = text.empty() ? std::nullopt : std::optional(Membership(one_of(text, what, role_names)));
  if (field == "pins") pins = number(0, most_games * max_handicap);
  if (field == "games") games = number(0, most_games);
  if (field == "penalty") penalty = number(0, max_handicap);
  if (field == "group") group = name_or_none(text);
  if (field == "joined") joined = date_or_none(text);
  if (field == "dues") dues = Dues(one_of(text.empty() ? "monthly" : text, what, dues_names));
  if (field == "id") id = name_or_none(text);
}

std::string Member::get(std::string_view field) const {
  const auto number = [](int value) { return value == 0 ? "" : std::to_string(value); };
  if (field == "team") return team;
  if (field == "group") return group;
  const auto date = [](std::optional<Date> day) { return day ? to_text(*day) : ""; };
  if (field == "joined") return date(joined);
  if (field == "added") return date(added);
  if (field == "renewed") return date(renewed);
  if (field == "id") return id;
  if (field == "dues")
    return dues == Dues::monthly ? "" : std::string(dues_names.at(static_cast<std::size_t>(dues)));
  if (field == "role")
    return role ? std::string(role_names.at(static_cast<std::size_t>(*role))) : "";
  if (field == "average") return number(average.value_or(0));
  if (field == "bonus") return number(bonus);
  if (field == "penalty") return number(penalty);
  return number(field == "pins" ? pins : games);
}

Terms::Terms(const Rules& rules, const std::map<Person, Member>& members)
    : rules_{{always, rules}} {
  for (const auto& [person, member] : members)
    members_[listed_.emplace_back(person)][always] = member;
}

std::string kind_term(std::string_view kind, std::string_view rule) {
  return fmt::format("kind/{}/{}", rule, kind);
}
std::string night_term(Date night) { return "night/" + to_text(night); }
std::string item_term(std::string_view item) { return fmt::format("item/{}", item); }

void Terms::add_way(const Term& term) {
  const std::string rest = term.name.substr(term.name.find('/') + 1);
  if (term.name.starts_with("item/")) {
    items_.erase(rest);
    if (!term.value.empty()) items_[rest] = Price::read(term.value, rest);
  } else if (term.name.starts_with("night/")) {
    const Date night = roster_date(rest);
    night_kinds_.erase(night);
    night_rules_.erase(night);
    if (!term.value.empty())
      night_rules_[night] = rules_of(night_kinds_[night] = term.value, night);
  } else {
    const std::string kind = rest.substr(rest.find('/') + 1);
    const std::string rule = rest.substr(0, rest.find('/'));
    std::vector<Term>& own = kinds_[kind];
    if (!rule.empty())
      own.push_back({0, term.since, std::string(rule_named(rule).name), term.value});
    if (rule.empty() && term.value.empty()) kinds_.erase(kind);
  }
}

void Terms::add(const Term& term) {
  if (term.person == 0) {
    contains(term.name, "/") ? add_way(term) : change_from(rules_, term.since, [&](Rules& rules) {
      rule_named(term.name).set(rules, term.value, term.name);
    });
    if (term.name.starts_with("night/")) return;
    for (auto& [night, rules] : night_rules_) rules = rules_of(night_kinds_[night], night);
    return;
  }
  const auto [states, is_new] =
      members_.try_emplace(term.person, std::map<Date, Member>{{always, {}}});
  if (is_new) listed_.push_back(term.person);
  change_from(states->second, term.since,
              [&](Member& member) { member.set(term.name, term.value, term.name); });
}

bool Terms::would_change(const Term& term) const {
  if (term.person == 0)
    return any_from(rules_, term.since, [&](const Rules& rules) {
      return rule_named(term.name).get(rules) != term.value;
    });
  const auto states = members_.find(term.person);
  if (states == members_.end()) return !term.value.empty();
  return any_from(states->second, term.since,
                  [&](const Member& member) { return member.get(term.name) != term.value; });
}

std::vector<Term> Terms::ending(const Term& term, Date until) const {
  std::set<Date> dates{term.since, days_after(until, 1)};
  for (const auto& [since, member] : found_in(members_, term.person)) dates.insert(since);
  std::vector<Term> terms{term};
  bool differs = false;
  for (auto date = dates.find(term.since); date != dates.end(); ++date) {
    const std::string was = member_on(term.person, *date).get(term.name);
    const std::string after = term.name == "penalty" ? "" : was;
    const std::string& value = *date <= until ? term.value : after;
    differs = differs || value != was;
    if (value != terms.back().value) terms.push_back({term.person, *date, term.name, value});
  }
  return differs ? terms : std::vector<Term>();
}

const Rules& Terms::rules_on(Date date) const {
  const auto own = night_rules_.find(date);
  return (own == night_rules_.end() ? state_on(rules_, date) : own)->second;
}

Rules Terms::rules_of(const std::string& kind, Date date) const {
  Rules rules = state_on(rules_, date)->second;
  for (const Term& term : found_in(kinds_, kind)) {
    if (term.since <= date) rule_named(term.name).set(rules, term.value, term.name);
  }
  return rules;
}

std::vector<Rules> Terms::all_rule_sets() const {
  std::vector<Rules> all;
  for (const auto* dated : {&rules_, &night_rules_}) {
    for (const auto& [date, rules] : *dated) all.push_back(rules);
  }
  for (const auto& [kind, terms] : kinds_) all.push_back(rules_of(kind, end_of_time));
  return all;
}

std::string Terms::kind_on(Date night) const { return found_in(night_kinds_, night); }

const Member& Terms::member_on(Person person, Date date) const {
  static const Member newcomer;
  const auto states = members_.find(person);
  return states == members_.end() ? newcomer : state_on(states->second, date)->second;
}

}  // namespace scorebook::league
