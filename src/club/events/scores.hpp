// Taking games into an event, typed or imported.
#pragma once

#include "club/events/change.hpp"
#include "club/importing/new_games.hpp"
#include "club/nights/night_sheet.hpp"

namespace scorebook::club {

/// New games on their way into one stage.
class EventGames {
 public:
  using Refuse = std::function<void(const NewGame&, const Error&)>;

  EventGames(Transaction& book, const book::LeagueName& event)
      : book_(book), before_(event_results(book, event)) {}

  [[nodiscard]] const tournament::Results& before() const { return *before_; }

  /// Gives the game its squad, or makes it its Baker team's. Throws if it is nobody's in the stage,
  /// or has another handicap than its entry.
  void admit(NewGame& game);
  /// Refuses each step for which the stage has no place, with all the others made.
  void try_out(const Plan& plan, const Refuse& refuse) const;
  /// The names that the plan makes entries of.
  [[nodiscard]] std::vector<std::string> newcomers(const Plan& plan) const;
  /// Enters them once the plan has been carried out, and throws as `settle_event` does.
  void settle(const Plan& plan) const;

 private:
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

/// A league in which each entry holds their entering average, for doubting a typed score.
League entering_averages(const tournament::Results& results);

/// A stage as a sheet of totals, whose `team`s are squads.
NightSheet stage_sheet(Club& club, const tournament::Results& results,
                       const tournament::StageResult& stage);

}  // namespace scorebook::club
