// A league during a change: the games that it takes in, and what then stands.
#pragma once

#include <set>

#include "club/competition.hpp"
#include "club/leagues/change.hpp"
#include "league/averages.hpp"

namespace scorebook::club {

class LeagueUnderWay : public Competition {
 public:
  static constexpr auto known = book::known_league;
  LeagueUnderWay(Transaction& book, const book::LeagueName& which);

  void admit(NewGames& incoming, const Refuse& refuse) override;
  [[nodiscard]] const League* limits() const override {
    return with_kinds_ ? &*with_kinds_ : &before;
  }
  /// Checks that each number written with an `a` or a `v` is the score that the rules give.
  void try_out(const Plan& plan, NewGames& incoming, const Refuse& refuse) override;
  [[nodiscard]] std::optional<int> average_for(Serial player, const NewGame& game) const override;
  [[nodiscard]] std::optional<LeagueNews> news_of(const Plan& plan) const override;
  void follow(const Plan& plan) override;
  void touch(Date date) override { changed.since = std::min(changed.since, date); }
  void settle(LeagueNews* news) override;

  const League before;
  LeagueChanged changed{.since = league::end_of_time};

 private:
  void admit(NewGame& game);
  Serial player_of(const std::string& name);

  Transaction& book_;
  mutable std::optional<league::Averages> averages_;
  std::optional<League>
      with_kinds_;  // Once the new games' nights are of the kind that they ask for.
  std::map<std::string, Serial> players_;
  std::set<int> weeks_;  // Those that new games went into.
};

}  // namespace scorebook::club
