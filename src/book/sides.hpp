// A league's side games.
#pragma once

#include "book/book.hpp"
#include "league/league.hpp"

namespace scorebook::book {

/// The league has its schedule already.
void load_sides(Transaction& book, league::League& league);
void add_side(Transaction& book, Serial league, league::NightRef night,
              const league::SideGame& side);
void remove_side(Transaction& book, Serial league, std::string_view id);

}  // namespace scorebook::book
