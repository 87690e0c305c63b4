// What a change asks of the league or the event that it is in.
#pragma once

#include <memory>

#include "book/leagues.hpp"
#include "club/importing/plan.hpp"
#include "league/movement.hpp"

namespace scorebook::club {

/// What new scores meant for their league or event.
struct LeagueNews {
  enum class Joining : std::uint8_t { members, substitutes, entrants };
  struct Unfinished {
    int week = 0;
    std::string home;
    std::string away;
  };
  std::string league;
  std::vector<std::string> joined = {};
  Joining joining = Joining::members;
  std::vector<league::Movement> moved = {};
  /// The matches that still lack scores, in the weeks that were touched.
  std::vector<Unfinished> incomplete = {};
  /// Scores so far from their bowlers' averages that they may be slips.
  std::vector<Error> doubts = {};
  /// New nights that will be charged for, though a later one has been bowled.
  std::vector<Date> charged_late = {};
};

/// A league or an event as it stood when a change began. This class itself stands for neither, and
/// takes any game.
class Competition {
 public:
  /// `due` is the score that the game should have had, if that is what is wrong.
  using Refuse = std::function<void(NewGame&, const Error&, std::optional<int> due)>;

  static std::unique_ptr<Competition> at(Transaction& book, const book::Occasion& occasion);
  Competition() = default;
  Competition(const Competition&) = delete;
  Competition& operator=(const Competition&) = delete;
  virtual ~Competition() = default;

  /// Gives each game its place, or refuses it.
  virtual void admit(NewGames& /*incoming*/, const Refuse& /*refuse*/) {}
  /// The league whose rules limit a night's games and lineups.
  [[nodiscard]] virtual const league::League* limits() const { return nullptr; }
  /// Refuses the games that do not fit once the whole plan is seen.
  virtual void try_out(const Plan& /*plan*/, NewGames& /*incoming*/, const Refuse& /*refuse*/) {}
  /// The bowler's average for the game, against which a typed score is doubted.
  [[nodiscard]] virtual std::optional<int> average_for(Serial /*player*/,
                                                       const NewGame& /*game*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::optional<LeagueNews> news_of(const Plan& /*plan*/) const {
    return std::nullopt;
  }
  /// Does what else follows from a plan that has been carried out.
  virtual void follow(const Plan& /*plan*/) {}
  /// Notes that results may have moved from this date on.
  virtual void touch(Date /*date*/) {}
  /// Ends the change, and adds to any news. Throws if what now stands breaks a rule.
  virtual void settle(LeagueNews* /*news*/) {}
};

/// Every league and event, by its serial.
std::map<Serial, std::string> competition_names(Transaction& book);

/// Runs `work` on the league or the event of this name as one change, and gives `Kind::changed`.
template <class Kind>
auto change_in(Club& club, std::string_view name, const auto& work) {
  // Reading first keeps a book that does not exist from being created for nothing.
  club.book.read([&](Transaction& book) { return Kind::known(book, name); });
  decltype(Kind::changed) changed;
  std::string change = club.change([&](Transaction& book) {
    Kind kind(book, Kind::known(book, name));
    Summary summary = work(book, kind);
    kind.settle(nullptr);
    changed = std::move(kind.changed);
    return summary;
  });
  changed.change = std::move(change);
  return changed;
}

}  // namespace scorebook::club
