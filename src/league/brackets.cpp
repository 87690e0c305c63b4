#include "league/brackets.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace scorebook::league {
namespace {

using Entries = std::vector<std::pair<Person, int>>;
using Neighbours = std::set<std::pair<Person, Person>>;

int usable_in(const Entries& entries, int brackets) {
  int usable = 0;
  for (const auto& [person, count] : entries) usable += std::min(count, brackets);
  return usable;
}

/// Cuts the entries down to fill just the brackets: the extra ones first, and then the last named.
void cut_down(Entries& entries, int brackets, int size) {
  for (auto& [person, count] : entries) count = std::min(count, brackets);
  for (int surplus = usable_in(entries, brackets) - (brackets * size); surplus > 0; --surplus)
    --std::ranges::max_element(entries.rbegin(), entries.rend(), {}, &Entries::value_type::second)
          ->second;
}

void for_each_pair(const std::vector<Person>& bracket, const auto& visit) {
  for (const std::vector<Person>& two : first_meetings(bracket)) {
    if (two.size() == 2) visit(std::pair(std::min(two[0], two[1]), std::max(two[0], two[1])));
  }
}

void avoid_repeats(std::vector<Person>& bracket, Neighbours& met, std::mt19937& random) {
  constexpr int most_tries = 1000;
  const auto repeats_in = [&](const std::vector<Person>& order) {
    std::size_t repeats = 0;
    for_each_pair(order, [&](const auto& pair) { repeats += met.count(pair); });
    return repeats;
  };
  std::size_t fewest = repeats_in(bracket);
  std::vector<Person> order = bracket;
  for (int tries = 0; tries < most_tries && fewest > 0; ++tries) {
    std::ranges::shuffle(order, random);
    if (const std::size_t repeats = repeats_in(order); repeats < fewest)
      std::tie(fewest, bracket) = std::tie(repeats, order);
  }
  for_each_pair(bracket, [&](const auto& pair) { met.insert(pair); });
}

}  // namespace

std::vector<std::vector<Person>> first_meetings(const std::vector<Person>& bracket) {
  const std::size_t byes = std::bit_ceil(bracket.size()) - bracket.size();
  std::vector<std::vector<Person>> meetings;
  for (std::size_t i = 0; i < bracket.size(); ++i) {
    if (i <= byes || (i - byes) % 2 == 0) meetings.emplace_back();
    meetings.back().push_back(bracket[i]);
  }
  return meetings;
}

BracketDraw draw_brackets(Entries entries, int size, bool in_order, std::mt19937& random) {
  int count = 1;
  while (usable_in(entries, count + 1) >= (count + 1) * size) ++count;
  BracketDraw draw{std::vector<std::vector<Person>>(count), {entries.begin(), entries.end()}};
  cut_down(entries, count, size);
  if (!in_order) std::ranges::shuffle(entries, random);
  // Dealt round like cards, nobody's entries come back to a bracket that has one.
  for (int dealt = 0; const auto& [person, own] : entries) {
    for (int i = 0; i < own; ++i) draw.brackets[dealt++ % count].push_back(person);
    draw.left_over[person] -= own;
    if (draw.left_over[person] == 0) draw.left_over.erase(person);
  }
  for (Neighbours met; std::vector<Person> & bracket : draw.brackets) {
    if (!in_order) std::ranges::shuffle(bracket, random);
    avoid_repeats(bracket, met, random);
  }
  return draw;
}

}  // namespace scorebook::league
