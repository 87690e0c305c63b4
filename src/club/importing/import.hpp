// Importing files: who bowled each game and when, and what that does to the book.
#pragma once

#include "club/importing/checked_games.hpp"

namespace scorebook::club {

struct ImportOptions {
  /// A row that names one of the book's leagues goes to that league instead.
  GamesFor to = {};
  std::optional<Date> date = std::nullopt;  ///< It stands in where the file has none.
  std::optional<DateOrder> date_order = std::nullopt;
  files::Overrides overrides = {};
  bool replaces = false;
  bool skips_bad = false;
  bool is_dry_run = false;
  /// In an event, the number of each file's first game.
  std::optional<int> first_number = std::nullopt;
};

/// One bowler's new games of one night.
struct NewSeries {
  Date date;
  std::string name;
  bool is_newcomer = false;
  std::vector<std::string> scores = {};
};

struct Imported {
  GameCounts counts;
  std::int64_t findings = 0;
  /// Findings stopped it, and nothing changed.
  bool refused = false;
  /// Doubts stopped it, and nothing changed.
  bool is_unconfirmed = false;
  bool dry_run = false;
  std::int64_t doubts = 0;
  /// What would be saved, where nothing was. A very long import gives only its first ones.
  std::vector<NewSeries> series;
  std::map<Date, GameCounts> by_date;
  std::vector<Newcomer> newcomers;
  std::vector<LeagueNews> leagues;
  /// What saving would ask, after a dry run.
  std::vector<Error> questions;
  std::string change;
};

/// One import, of any number of files. Findings go to the listener as they are made.
class Import {
 public:
  Import(Club& club, ImportOptions options, files::Listener listener);

  /// Throws if the file lacks names or dates, or leaves the order of day and month open.
  void read(ByteSource& file);
  /// A guess is saved only once it `is_confirmed`, or the club's consent is given. It may be called
  /// again until it has saved.
  Imported finish(bool is_confirmed = false, const ProgressSink& progress = {});

 private:
  void read_lanes(ByteSource& file);
  /// Checks the games against the book and, unless they are held or refused, saves them.
  book::Summary check_and_save(book::Transaction& book, Imported& imported, bool is_held,
                               const ProgressSink& progress);
  Club& club_;
  ImportOptions options_;
  files::Listener listener_;
  Destination destination_;
  /// That of the destination, and then one for each other league and event in the book.
  std::deque<NewGames> by_league_;
  std::vector<std::string> file_names_;
  book::Answers answers_;
  std::int64_t findings_ = 0;
  std::int64_t doubts_ = 0;
};

}  // namespace scorebook::club
