// Giving the games that a reader finds their names, dates and places.
#pragma once

#include <unordered_map>

#include "club/importing/import.hpp"
#include "club/importing/written_dates.hpp"

namespace scorebook::club {

/// One file's games, on their way to their leagues.
class FileGames {
 public:
  FileGames(const std::string& file, std::size_t file_index, const ImportOptions& options,
            const Destination& to, std::deque<NewGames>& by_league, const files::Listener& listener)
      : file_(file),
        file_index_(file_index),
        options_(options),
        to_(to),
        by_league_(by_league),
        listener_(listener) {}

  void add(const files::FoundGame& found);
  /// Gives each game its name and date, and gives the number of findings.
  std::int64_t finish();

  int doubts = 0;

 private:
  struct Added {
    const NewGames* incoming;
    NewGame* game;
    const WrittenDate* date;
  };

  void number_from(int first);
  /// A game with a week and no date of its own gets an empty one, for the schedule to fill in.
  [[nodiscard]] std::optional<Date> date_for(const Added& added, DateOrder order) const;
  void tidy_name(NewGame& game);
  NewGames& games_of(std::string_view league, std::string_view event);
  void place_in_event(const Added& added, const files::FoundGame& found);
  void place_in_league(const Added& added, const files::FoundGame& found);
  /// A row has one such finding, however many games it holds.
  void refuse(const Added& added, const Error& error);
  const WrittenDate& date_of(const files::FoundGame& found);
  /// A date that takes its year from a title, and falls months before all such dates above it, is
  /// guessed to be of the next year.
  void turn_the_year(WrittenDate& written, const files::FoundGame& found);
  /// `--date` stands in for a date that is missing, and for a title that does not settle one.
  [[nodiscard]] bool yields_to_option(const WrittenDate& date) const;
  [[nodiscard]] std::vector<const WrittenDate*> dates_to_settle() const;

  const std::string& file_;
  std::size_t file_index_;
  const ImportOptions& options_;
  const Destination& to_;  // For the rows that name none.
  std::deque<NewGames>& by_league_;
  const files::Listener& listener_;
  std::map<std::pair<std::string, int>, WrittenDate> dates_;
  std::map<std::pair<std::size_t, int>, Date> earliest_;  // By order of day and month, and by year.
  std::deque<Added> added_;
  files::LeftOut bakers_{file_, "", "baker"};
  std::unordered_map<std::string, std::string> checked_names_;
  std::map<std::pair<bool, std::string>, NewGames*>
      routes_;  // By whether it is an event, and name.
  std::pair<std::uint32_t, std::int64_t> last_refused_;
  std::int64_t findings_ = 0;
  int year_ = 0;
  bool any_named_ = false;
  bool has_several_weeks_ = false;
};

}  // namespace scorebook::club
