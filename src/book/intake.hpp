// Finished games on their way into the book, from a file or typed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/audit.hpp"
#include "book/book.hpp"
#include "match/bowling_match.hpp"

namespace scorebook::book {

struct NewGame {
  std::string date;
  Bowler bowler;
  /// Its place among the bowler's games that night. Without one, see `Intake::appends`.
  std::optional<int> number;
  /// It has a finding, and only holds its place in the numbering.
  bool faulty = false;
  std::size_t source = 0;  ///< An index into `Intake::sources`.
  std::int64_t line = 0;
  /// It may replace a stored game with this total, whatever the policy.
  std::optional<int> replaces = std::nullopt;
};

struct Intake {
  struct Source {
    std::string file;
    std::string sheet;
    std::size_t file_index = 0;
  };
  std::vector<NewGame> games;
  std::vector<Source> sources = {};
  /// Games without numbers follow those in the book. Otherwise each file's count from 1.
  bool appends = false;
};

struct IntakePolicy {
  bool replace = false;
  bool skip_conflicts = false;
  /// Count what would happen, and change nothing.
  bool dry_run = false;
};

struct IntakeResult {
  std::int64_t added = 0;
  std::int64_t replaced = 0;
  std::int64_t already_there = 0;
  std::vector<audit::Finding> conflicts;
};

using ProgressSink = std::function<void(std::int64_t done, std::int64_t total)>;

/// A conflict stops every change, unless the policy settles or skips it. An intake that has
/// sources is recorded as an import.
IntakeResult take_in(Book& book, const Intake& intake, IntakePolicy policy,
                     const ProgressSink& progress = {});

/// A bowler whose game is `score`: a total, or a finished game's text. Throws if it cannot be.
Bowler finished_game(std::string_view name, std::string_view score, const bowling::Rules& rules);

struct TakenBack {
  std::string files;
  int removed = 0;
  int restored = 0;
};

/// Takes back the latest import that is still in the book.
TakenBack take_back_import(Pages& pages);

}  // namespace scorebook::book
