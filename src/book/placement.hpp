// Where a game belongs: in a league, in an event, or in neither.
#pragma once

#include <variant>

#include "book/book.hpp"
#include "league/league.hpp"

namespace scorebook::book {

struct LeaguePlace {
  Serial league = 0;
  std::optional<int> week = std::nullopt;  ///< Only with a schedule.
  std::string team = {};
  int position = 0;  ///< Orders a team's rows.
};

struct EventPlace {
  Serial event = 0;
  int stage = 1;
  std::string squad = {};
};

class Placement {
 public:
  Placement() = default;
  Placement(LeaguePlace place) : place_(std::move(place)) {}
  Placement(EventPlace place) : place_(std::move(place)) {}

  /// Each is null for a game that belongs elsewhere.
  [[nodiscard]] const LeaguePlace* league() const { return std::get_if<LeaguePlace>(&place_); }
  [[nodiscard]] const EventPlace* event() const { return std::get_if<EventPlace>(&place_); }
  LeaguePlace* league() { return std::get_if<LeaguePlace>(&place_); }
  EventPlace* event() { return std::get_if<EventPlace>(&place_); }
  /// For code that is about leagues alone. It is blank for any other game.
  [[nodiscard]] const LeaguePlace& in_league() const {
    static const LeaguePlace none;
    return league() == nullptr ? none : *league();
  }

  /// The league's or the event's serial, or 0.
  [[nodiscard]] Serial competition() const {
    return event() == nullptr ? in_league().league : event()->event;
  }
  /// The week or the stage. Games are numbered within it, or without one within their date.
  [[nodiscard]] std::optional<int> round() const {
    return event() == nullptr ? in_league().week : event()->stage;
  }
  /// The team or the squad. In one round, a bowler has a row of games for each.
  [[nodiscard]] const std::string& group() const {
    return event() == nullptr ? in_league().team : event()->squad;
  }

 private:
  std::variant<std::monostate, LeaguePlace, EventPlace> place_;
};

/// What a match is bowled for, or new games are meant for.
struct Occasion {
  Placement place = {};
  std::string name = {};  ///< The league's or the event's.

  [[nodiscard]] league::LeagueName competition() const { return {place.competition(), name}; }
};

}  // namespace scorebook::book
