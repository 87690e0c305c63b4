// Checking a file's rows: what goes in, and what comes out as it is found.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <scorebook/bowling.hpp>
#include <scorebook/shootout.hpp>

#include "base/byte_source.hpp"

namespace scorebook::files {

/// What the user says instead of having it detected.
struct Overrides {
  std::vector<std::pair<std::string, std::string>> columns;  ///< Role and header.
  std::string sheet;
  std::string encoding;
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

/// What was recognised in a sheet.
struct Recognition {
  std::string file;
  std::string sheet;
  std::string format;
  std::int64_t header_line = 0;  ///< 0 if there is no header.
  /// Each role with its headers. Empty for a sheet that was passed over.
  std::vector<std::pair<std::string, std::string>> columns;
};

/// A game that was checked. Its texts are as the file has them, and empty where it has none.
struct FoundGame {
  std::string_view sheet;
  std::int64_t line = 0;
  std::string_view name;
  std::string_view date;  ///< From its row or its column's header, or else from a title.
  bool date_is_title = false;
  int title_year = 0;  ///< For a date that has none.
  std::optional<int> number;
  std::optional<int> handicap;
  const bowling::Game& game;  ///< Without balls if only the total is known.
  int total = 0;
  /// It has a finding. It still takes its place among the bowler's games that night.
  bool faulty = false;
};

struct Listener {
  std::function<void(const Recognition&)> recognised = [](const Recognition&) {};
  std::function<void(const Finding&)> finding = [](const Finding&) {};
  std::function<void(const FoundGame&)> game = [](const FoundGame&) {};
};

struct Counts {
  std::int64_t checked = 0;
  std::int64_t skipped = 0;
  std::int64_t findings = 0;

  Counts& operator+=(const Counts& more) {
    checked += more.checked;
    skipped += more.skipped;
    findings += more.findings;
    return *this;
  }
};

/// Each throws if the file cannot be read, or if nothing in it could be checked.
Counts check_bowling(ByteSource& file, const bowling::Rules& rules, const Overrides& overrides,
                     const Listener& listener);
Counts check_shootouts(ByteSource& file, const shootout::Rules& rules, const Overrides& overrides,
                       const Listener& listener);

}  // namespace scorebook::files
