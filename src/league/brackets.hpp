// Drawing a night's brackets from its entries.
#pragma once

#include <random>

#include "league/terms.hpp"

namespace scorebook::league {

struct BracketDraw {
  std::vector<std::vector<Person>> brackets;
  std::map<Person, int> left_over = {};
};

/// Who meet in a bracket's first round. Those with byes come first, each alone.
std::vector<std::vector<Person>> first_meetings(const std::vector<Person>& bracket);

/// Makes as many full brackets as the entries allow, with nobody twice in one. One that is
/// `in_order` is shuffled only if it would repeat a first-round pair.
BracketDraw draw_brackets(std::vector<std::pair<Person, int>> entries, int size, bool in_order,
                          std::mt19937& random);

}  // namespace scorebook::league
