// Taking new games into the book, under the rules of their league or event.
#pragma once

#include "club/competition.hpp"
#include "club/importing/destination.hpp"

namespace scorebook::club {

/// The question to ask of a total that is far from its bowler's average.
std::optional<Error> doubt_about(const Competition& competition, Serial player,
                                 const NewGame& game);

class CheckedGames {
 public:
  /// Gives the games their places, and marks those that have none as faulty.
  CheckedGames(Club& club, Transaction& book, Competition& competition, NewGames& incoming);

  /// Does all but the findings, and settles the competition.
  void carry_out(const ProgressSink& progress = {});
  [[nodiscard]] const Plan& plan() const { return *plan_; }

  std::vector<files::Finding> findings;
  std::optional<LeagueNews> news;

 private:
  Competition& competition_;
  std::optional<Plan> plan_;
};

}  // namespace scorebook::club
