// What new games would do to the book as it stands.
#pragma once

#include "club/club.hpp"
#include "club/importing/new_games.hpp"

namespace scorebook::club {

using ProgressSink = std::function<void(std::int64_t done, std::int64_t total)>;

struct GameCounts {
  std::int64_t added = 0;
  std::int64_t replaced = 0;
  std::int64_t already_there = 0;
};

class Plan {
 public:
  struct Step {
    const NewGame* game;
    Serial player;  ///< Negative for a newcomer, and 0 for a vacancy or a Baker team.
    int number;
    int position;
    const book::Seat* replaced;
  };

  /// A league, if there is one, limits the games and the lineups.
  Plan(Transaction& book, const NewGames& incoming, const league::League* league);

  /// Does all but the conflicts.
  void carry_out(const ProgressSink& progress = {});
  [[nodiscard]] const std::deque<Step>& steps() const { return steps_; }
  /// For the name of one of its games.
  [[nodiscard]] Serial player_of(const std::string& name) const { return players_.at(name); }

  GameCounts counts;
  std::vector<files::Finding> conflicts;
  std::map<Date, GameCounts> by_date;
  std::vector<Newcomer> newcomers;

 private:
  void find_players(const NewGames& incoming);
  void add_night(std::span<const NewGame* const> games, const NewGames& incoming,
                 const league::League* league);

  Transaction& book_;
  std::unordered_map<std::string, Serial> players_{{"", 0}};
  std::deque<book::Seat> replaced_;
  std::vector<book::Seat> displaced_;
  std::deque<Step> steps_;
};

}  // namespace scorebook::club
