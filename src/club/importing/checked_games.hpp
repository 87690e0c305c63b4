// Taking new games into the book, and into a league under that league's rules.
#pragma once

#include "club/importing/new_games.hpp"
#include "club/leagues/change.hpp"

namespace scorebook::club {

/// What new scores meant for their league.
struct LeagueNews {
  struct Unfinished {
    int week = 0;
    std::string home;
    std::string away;
  };
  std::string league;
  std::vector<std::string> joined = {};
  bool join_as_substitutes = false;
  std::vector<league::Movement> moved = {};
  /// The matches that still lack scores, in the weeks that were touched.
  std::vector<Unfinished> incomplete = {};
  /// Scores so far from their bowlers' averages that they may be slips.
  std::vector<Error> doubts = {};
  bool is_event = false;
};

/// Where games go that do not say for themselves.
struct GamesFor {
  std::string league = {};  ///< Empty for none.
  std::optional<int> week = std::nullopt;
  std::string team = {};
  std::optional<bowling::Rules> rules = std::nullopt;  ///< The league's, or else ten-pin.
  /// The league is an event, the week its stage and the team a squad.
  bool is_event = false;
  std::string division = {};  ///< In an event, that of a new name.
};

/// The same, as the book has it.
struct Destination {
  Destination(Club& club, const GamesFor& asked);

  book::LeagueName league;
  std::optional<int> week;
  std::string team;
  bowling::Rules rules;
  int games = 0;  ///< In one of the league's nights.
  bool is_event;
  std::string division;

  [[nodiscard]] bool is_league() const { return league.serial != 0 && !is_event; }
};

/// The question to ask of a total that is far from its bowler's average on the date.
std::optional<Error> doubt_about(const league::Averages& averages, Serial player,
                                 const NewGame& game, Date date);

class CheckedGames {
 public:
  /// Gives the games their weeks and teams, and marks those that have no place as faulty.
  CheckedGames(Club& club, Transaction& book, NewGames& incoming);
  /// Does all but the findings.
  void carry_out(const ProgressSink& progress = {});

  [[nodiscard]] const Plan& plan() const { return *plan_; }

  std::vector<files::Finding> findings;
  std::optional<LeagueNews> news;

 private:
  void check_for_league();
  void check_for_event();
  void find_twins();
  void refuse_far_dates();
  void admit_all();
  void admit(NewGame& game);
  void find_doubts();
  /// Whether each number beside an `a` or a `v` is what the rules give.
  bool check_stand_ins();
  void refuse(NewGame& game, const Error& error);
  Serial player_of(const std::string& name);

  Club& club_;
  Transaction& book_;
  NewGames& incoming_;
  League league_;
  std::map<std::string, Serial> players_;

  std::unique_ptr<Plan> plan_;
  std::shared_ptr<class EventGames> event_;
};

}  // namespace scorebook::club
