// Finished games on their way into the book, from a file or typed in.
#pragma once

#include <deque>

#include "book/scores.hpp"
#include "files/report.hpp"

namespace scorebook::club {

struct NewGame {
  std::string name;  ///< Empty for a vacancy or a Baker team.
  Date date;         ///< With a week, it may be left for the schedule to give.
  bowling::Rules rules;
  Score score;
  /// Its place among the bowler's games that night. Without one, see `NewGames::appends`.
  std::optional<int> number = std::nullopt;
  std::optional<int> handicap = std::nullopt;
  book::Placement place = {};
  std::string division = {};  ///< In an event, that of a name which is not entered.
  std::string baker_team = {};
  /// It has a finding, and only holds its place in the numbering.
  bool faulty = false;
  std::uint32_t source = 0;  ///< An index into `NewGames::sources`.
  std::int64_t line = 0;     ///< 0 for one that was typed.

  [[nodiscard]] const std::string& group() const {
    return baker_team.empty() ? place.group() : baker_team;
  }
};

/// Those of one league or event, or of neither.
struct NewGames {
  struct Source {
    std::string file;
    std::string sheet;
    std::size_t file_index = 0;
  };

  book::Occasion occasion = {};
  std::deque<NewGame> games = {};
  std::vector<Source> sources = {};
  /// Where games without numbers count from, unless they follow those in the book.
  int first_number = 1;
  /// Games without numbers follow those in the book.
  bool appends = false;
  /// A game may take the place of one that the book has.
  bool replaces = false;
  /// In a league, the kind that their nights become.
  std::optional<std::string> kind = std::nullopt;

  [[nodiscard]] std::size_t file_of(const NewGame& game) const {
    return sources.empty() ? 0 : sources[game.source].file_index;
  }
  [[nodiscard]] files::Finding finding_on(const NewGame& game, Error error) const {
    const Source source = sources.empty() ? Source{} : sources[game.source];
    return {
        .file = source.file, .sheet = source.sheet, .line = game.line, .error = std::move(error)};
  }
};

}  // namespace scorebook::club
