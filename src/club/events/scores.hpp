// Taking games into an event, typed or imported.
#pragma once

#include "club/events/change.hpp"
#include "club/importing/new_games.hpp"
#include "club/nights/night_sheet.hpp"

#include "club/competition.hpp"

namespace scorebook::club {

/// An event during a change.
class EventUnderWay : public Competition {
 public:
  static constexpr auto known = book::known_event;
  EventUnderWay(Transaction& book, const book::LeagueName& event)
      : book_(book), before_(event_results(book, event)) {}

  [[nodiscard]] const tournament::Results& before() const { return *before_; }
  void admit(NewGames& incoming, const Refuse& refuse) override;
  void try_out(const Plan& plan, NewGames& incoming, const Refuse& refuse) override;
  [[nodiscard]] std::optional<int> average_for(Serial player, const NewGame& game) const override;
  [[nodiscard]] std::optional<LeagueNews> news_of(const Plan& plan) const override;
  /// Enters the plan's new names, and keeps the handicaps that it gave.
  void follow(const Plan& plan) override;
  void settle(LeagueNews* /*news*/) override { changed.results = settle_event(book_, *before_); }

  EventChanged changed;

 private:
  /// Assigns the game to its squad or its Baker team. Throws if it belongs to nobody in the stage,
  /// or if its handicap differs from its entry's.
  void admit(NewGame& game);
  const tournament::Entrant& new_entry(const NewGame& game);
  void take_handicap(const tournament::Entrant& entry, int handicap);
  [[nodiscard]] std::vector<tournament::Entrant> new_entries(const Plan& plan) const;

  Transaction& book_;
  EventResults before_;
  std::map<std::string, Serial> players_;
  /// The entries that new names are to have.
  std::map<std::string, tournament::Entrant> joining_;
  /// The handicaps that scores give to entries that have none.
  std::map<const tournament::Entrant*, int> bonuses_;
};

/// A stage as a sheet of totals, whose `team`s are squads.
NightSheet stage_sheet(Club& club, const tournament::Results& results,
                       const tournament::StageResult& stage);

}  // namespace scorebook::club
