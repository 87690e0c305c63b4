// Checking a file: what goes in, and what comes out as it is found.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <scorebook/shootout.hpp>

#include "base/failure.hpp"
#include "files/layout.hpp"
#include "play/score.hpp"

namespace scorebook::files {

/// Roles, each with the header or number of its column.
using ColumnChoices = std::vector<std::pair<std::string, std::string>>;

/// A cell's text as the user has put it right.
struct Edit {
  std::string sheet;
  std::int64_t line = 0;
  Column column = 0;
  std::string text;
};

/// The first and the last of some lines.
using LineRun = std::pair<std::int64_t, std::int64_t>;

/// What the book knows that helps to read a file.
struct Knowledge {
  /// To the questions that earlier files raised. `Listener::answer` gave each.
  std::map<std::string, std::string, std::less<>> answers = {};
  std::function<bool(std::string_view)> is_bowler = [](std::string_view) { return false; };
  int games = 3;  ///< In a night's full series.
};

/// What the user says instead of having it detected.
struct Overrides {
  ColumnChoices columns;
  std::string sheet;
  std::string encoding;
  std::vector<Edit> edits;
  /// The lines that are not to be read, by their sheet.
  std::multimap<std::string, LineRun> skipped;
  /// Whose the games are where the file does not say.
  std::string bowler;
  /// What a bowler's or a team's name is to be read as, wherever it stands.
  std::map<std::string, std::string, std::less<>> spellings;
  /// The games are to be kept, so it matters whose they are and of which date.
  bool keeps_games = false;
  /// Absences and vacancies are reported as games are, and not left out.
  bool keeps_absences = false;
  Knowledge known;

  [[nodiscard]] std::string spelt(std::string_view name) const {
    const auto found = spellings.find(name);
    return found == spellings.end() ? std::string(name) : found->second;
  }
};

struct Fix {
  std::string column;
  std::string from;
  std::string to;
};

struct Finding {
  std::string file;
  std::string sheet;
  std::int64_t line = 0;
  std::string column;  ///< The header as the file spells it; empty if there is none.
  Error error;
  std::optional<int> recorded;
  std::optional<int> computed;
  std::vector<Fix> fixes;  ///< The likeliest first.
};

/// A guess, or a number that could be a game and is not accounted for. Its error is `unconfirmed`.
struct Doubt : Finding {
  std::vector<std::int64_t> lines = {};  ///< Those that it hangs on, if not just its own.
};

/// Why a reading can be trusted: balls or sums check out, known headers name it, or the user gave
/// it.
enum class Grade : std::uint8_t { guess, named, proven, given };

/// How a block of rows is read.
struct Recognition {
  std::string file;
  std::string sheet;
  std::string format;
  std::int64_t header_line = 0;  ///< 0 if there is no header.
  bool is_lines = false;
  /// Each role with its headers. The roles from `ignore` on are columns of numbers left out.
  std::vector<std::pair<Role, std::vector<std::string>>> columns;
  /// The titles that date its games, if any do.
  std::vector<std::string> dates;
  std::int64_t first_line = 0;  ///< The header's, or else the first row's.
  /// One of each for every column.
  std::vector<std::string> headers;
  std::vector<Role> roles;
  Grade grade = Grade::named;
};

/// Rows with numbers in them, or a whole sheet, that were not read.
struct LeftOut {
  std::string file;
  std::string sheet;
  std::string reason;  ///< The last part of a `left_out.` message key.
  std::int64_t rows = 0;
  std::vector<LineRun> lines;  ///< The first few runs of them.
};

/// A game, an absence or a vacancy. Its texts are as the file has them, and empty where it has
/// none.
struct FoundGame {
  std::string_view sheet;
  std::int64_t line = 0;
  std::string_view name;
  std::string_view date;  ///< From its row or its column's header, or else from a title.
  bool date_is_title = false;
  int title_year = 0;  ///< For a date that has none.
  bowling::Rules rules;
  const Score& score;
  std::optional<int> number = std::nullopt;
  std::optional<int> handicap = std::nullopt;
  /// The row's sum includes the handicap just once, over this many games. Otherwise 0.
  int handicap_shared_by = 0;
  std::string_view league = {};
  int week = 0;
  std::string_view team = {};
  int position = 0;
  std::string_view squad = {};
  /// It has a finding. It still takes its place among the bowler's games that night.
  bool faulty = false;
  /// Its column's header, where each bowler may have a column.
  std::string_view heading = {};
  std::string_view event = {};
  int stage = 0;
  std::string_view division = {};
  bool is_baker = false;  ///< Its name is a team's.
};

struct Listener {
  std::function<void(const Recognition&)> recognised = [](const Recognition&) {};
  std::function<void(const Finding&)> finding = [](const Finding&) {};
  std::function<void(const FoundGame&)> game = nullptr;
  std::function<void(const LeftOut&)> left_out = [](const LeftOut&) {};
  std::function<void(const Doubt&)> doubt = [](const Doubt&) {};
  /// A question and its answer, for the book to remember if the reading is kept.
  std::function<void(const std::string&, const std::string&)> answer = [](const auto&,
                                                                          const auto&) {};
};

struct Counts {
  std::int64_t checked = 0;
  std::int64_t skipped = 0;
  std::int64_t findings = 0;
  std::int64_t doubts = 0;  ///< With none, the reading is sure.

  Counts& operator+=(const Counts& more) {
    doubts += more.doubts;
    checked += more.checked;
    skipped += more.skipped;
    findings += more.findings;
    return *this;
  }
};

/// Thrown where a block has layouts that are equally good.
struct Question : Failure {
  struct Candidate {
    ColumnChoices columns;  ///< The choices that would make it so.
    /// The first few rows, in the columns that it reads, under their headers. None if it reads
    /// none.
    std::vector<std::vector<std::string>> rows;
  };
  using Failure::Failure;
  std::string sheet;
  std::vector<Candidate> candidates;
};

/// `scores.xlsx[March]`, or the file alone where there is no sheet.
inline std::string place_of(const std::string& file, const std::string& sheet) {
  return sheet.empty() ? file : file + '[' + sheet + ']';
}

/// Each throws if the file cannot be read, or if nothing in it could be checked.
Counts check_bowling(ByteSource& file, const bowling::Rules& rules, const Overrides& overrides,
                     const Listener& listener);
Counts check_shootouts(ByteSource& file, const shootout::Rules& rules, const Overrides& overrides,
                       const Listener& listener);

}  // namespace scorebook::files
