// Setting an event up: its name, rules, stages and prizes.
#pragma once

#include "club/events/change.hpp"

namespace scorebook::club {

struct EventRules {
  std::vector<league::Setting> rules = {};
  std::optional<std::vector<tournament::TieBreak>> ties = std::nullopt;
};

EventChanged create_event(Club& club, std::string_view name, const EventRules& rules,
                          std::span<const tournament::Stage> stages = {});
EventChanged set_event_rules(Club& club, std::string_view name, const EventRules& rules);
EventChanged rename_event(Club& club, std::string_view name, std::string_view new_name);
/// Its games stay in the book, in no event.
EventChanged delete_event(Club& club, std::string_view name);

/// With no number it is the next stage. One that has scores cannot be changed.
EventChanged set_stage(Club& club, std::string_view name, std::optional<int> number,
                       const tournament::Stage& stage);
/// Only the last stage can be removed, and only while it has no scores.
EventChanged remove_stage(Club& club, std::string_view name, int number);

/// With no division, the prizes apply to every division that has none of its own.
EventChanged set_event_prizes(Club& club, std::string_view name,
                              const std::optional<std::string>& division,
                              std::span<const Price> amounts, const std::optional<Price>& round);

}  // namespace scorebook::club
