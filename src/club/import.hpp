// Importing files: who bowled each game and when, and what that does to the book.
#pragma once

#include "club/reception.hpp"

namespace scorebook::club {

/// From `column`, `sheet`, `encoding`, and each `edit` as `LINE:COLUMN:SHEET:TEXT`.
files::Overrides overrides_in(const Parameters& given);

struct Imported {
  IntakeCounts counts;
  std::int64_t findings = 0;
  /// Findings stopped it, and nothing changed.
  bool refused = false;
  bool dry_run = false;
  std::map<Date, IntakeCounts> by_date;
  std::vector<Newcomer> newcomers;
  std::vector<LeagueNews> leagues;
  Twins twins;
  std::string change;
};

/// One import, of any number of files. Findings go to the listener as they are made.
class Import {
 public:
  /// Reads `rules`, `frames`, `name`, `date`, `date-order`, `league`, `week`, `team`, `replace`,
  /// `skip-bad` and `dry-run`, and those of `overrides_in`. A row that names one of the book's
  /// leagues goes to that league.
  Import(Club& club, const Parameters& given, files::Listener listener);

  /// Throws if the file lacks names or dates, or leaves the order of day and month open.
  void read(ByteSource& file);
  Imported finish(const ProgressSink& progress = {});

 private:
  Club& club_;
  const Parameters& given_;
  files::Listener listener_;
  Destination destination_;
  /// That of the games in no league, and then one for each league in the book.
  std::deque<Intake> intakes_;
  std::vector<std::string> file_names_;
  std::int64_t findings_ = 0;
};

}  // namespace scorebook::club
