// A club with a book of its own, in the test's process.
#pragma once

#include <sqlite3.h>

#include "acts/readers.hpp"
#include "club/importing/import.hpp"
#include "club/scoring/scoring.hpp"
#include "support/program.hpp"

namespace scorebook::test {

/// Midday on 5 March 2026, in any time zone's reckoning of the 5th or 6th.
inline std::time_t fixed_time() { return 1'772'712'000; }

inline club::Club club_in(const Folder& folder, std::string_view name = "book.db") {
  return {folder.path(name), fixed_time};
}

/// From `name=value name=value`.
inline acts::Given given(acts::Fields fields, std::string_view pairs) {
  acts::Given all{std::move(fields)};
  for (const std::string_view pair : split(pairs, " ")) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    all.texts.emplace(pair.substr(0, equals), pair.substr(std::min(equals + 1, pair.size())));
  }
  return all;
}

inline club::Imported import(club::Club& club, std::string content, std::string_view options = "") {
  club::Import importing(club, import_options_in(given(acts::import_fields(), options)), {});
  ByteSource file("file", std::move(content));
  importing.read(file);
  return importing.finish();
}

/// Makes SQLite's writes go through `call` while it lives.
class WriteHook {
 public:
  explicit WriteHook(ssize_t (*call)(int, const void*, std::size_t, off_t)) {
    hook(reinterpret_cast<sqlite3_syscall_ptr>(call));
  }
  WriteHook(const WriteHook&) = delete;
  WriteHook& operator=(const WriteHook&) = delete;
  ~WriteHook() { hook(nullptr); }

 private:
  static void hook(sqlite3_syscall_ptr call) {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    for (const char* name : {"pwrite", "pwrite64"}) {
      if (system->xGetSystemCall(system, name) != nullptr)
        system->xSetSystemCall(system, name, call);
    }
  }
};

}  // namespace scorebook::test
