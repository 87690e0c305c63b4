// Finished games on their way into the book, from a file or typed in.
#pragma once

#include <deque>
#include <map>

#include "book/leagues.hpp"
#include "book/scores.hpp"
#include "club/leagues/change.hpp"
#include "files/report.hpp"

namespace scorebook::club {

struct NewGame {
  std::string name;  ///< Empty for a vacancy.
  Date date;         ///< With a week, it may be left for the schedule to give.
  bowling::Rules rules;
  Score score;
  /// Its place among the bowler's games that night. Without one, see `NewGames::appends`.
  std::optional<int> number = std::nullopt;
  std::optional<int> handicap = std::nullopt;
  std::string team = {};
  std::optional<int> week = std::nullopt;
  int position = 0;
  /// It has a finding, and only holds its place in the numbering.
  bool faulty = false;
  std::uint32_t source = 0;  ///< An index into `NewGames::sources`.
  std::int64_t line = 0;
  std::string division = {};  ///< In an event, that of a new name.
};

struct NewGames {
  struct Source {
    std::string file;
    std::string sheet;
    std::size_t file_index = 0;
  };
  std::deque<NewGame> games = {};
  std::vector<Source> sources = {};
  book::LeagueName league = {};
  /// The league is an event. Each game's week is then its stage, and its team its squad.
  bool is_event = false;
  /// Where games without numbers count from, unless they follow those in the book.
  int first_number = 1;
  /// Games without numbers follow those in the book.
  bool appends = false;
  /// A game may take the place of any that the book has, or only of one with this total.
  bool replaces = false;
  std::optional<int> replaces_total = std::nullopt;

  [[nodiscard]] files::Finding finding_on(const NewGame& game, Error error) const;
};

using ProgressSink = std::function<void(std::int64_t done, std::int64_t total)>;

struct GameCounts {
  std::int64_t added = 0;
  std::int64_t replaced = 0;
  std::int64_t already_there = 0;
};

/// What new games would do to the book as it stands.
class Plan {
 public:
  struct Step {
    const NewGame* game;
    Serial player;  ///< Negative for a newcomer, and 0 for a vacancy.
    int number;
    int position;
    const book::Seat* replaced;
  };

  /// A league, if there is one, limits the games and the lineups.
  Plan(Transaction& book, const NewGames& incoming, const league::League* league);
  /// Does all but the conflicts.
  void carry_out(const ProgressSink& progress = {});

  [[nodiscard]] const std::deque<Step>& steps() const { return steps_; }
  Serial player_of(const std::string& name);

  GameCounts counts;
  std::vector<files::Finding> conflicts;  ///< In the files' order.
  std::map<Date, GameCounts> by_date;
  std::vector<Newcomer> newcomers;

 private:
  class NightPlanner;

  void name_newcomers();

  Transaction& book_;
  const NewGames& incoming_;
  const league::League* league_;
  std::map<std::string, Serial, std::less<>> players_;
  std::map<std::string, Serial> new_by_folded_name_;
  std::deque<book::Seat> replaced_;
  /// The absences and vacancies whose places substitutes take.
  std::vector<book::Seat> displaced_;
  std::deque<Step> steps_;
};

}  // namespace scorebook::club
