// A book whose stamps and effects have been tampered with is merged, or refused with a known
// message.
#include <sqlite3.h>

#include <filesystem>

#include "club/leagues/leagues.hpp"
#include "club/safekeeping.hpp"
#include "require.hpp"
#include "show/words/merging.hpp"
#include "support/club.hpp"

using namespace scorebook;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const test::Folder folder;
  club::Club mine = test::club_in(folder, "mine.db");
  create_league(mine, "L", {});
  std::filesystem::copy(folder.path("mine.db"), folder.path("theirs.db"));
  club::Club theirs = test::club_in(folder, "theirs.db");
  test::import(theirs, "name,g1\nAnn,150\n", "league=L date=2026-03-05");

  constexpr std::array tamperings{
      "INSERT INTO lineages VALUES ('match' || ?1, ?1)",
      "INSERT INTO lineages VALUES ('term' || ?1, 'a.0')",
      "INSERT INTO identities VALUES ('teams', ?1, length(?1))",
      "UPDATE effects SET bytes = CAST(substr(bytes, 1, 40) || ?1 AS BLOB) WHERE change = 2",
      "INSERT INTO terms VALUES (NULL, 1, NULL, NULL, 'kind/' || ?1, ?1, NULL)"};
  const std::string text(as_text(data, size).substr(1));
  sqlite3* database = nullptr;
  sqlite3_stmt* statement = nullptr;
  sqlite3_open(folder.path("theirs.db").c_str(), &database);
  sqlite3_prepare_v2(database, tamperings.at(data[0] % tamperings.size()), -1, &statement, nullptr);
  sqlite3_bind_text(statement, 1, text.c_str(), -1, nullptr);
  sqlite3_step(statement);
  sqlite3_finalize(statement);
  sqlite3_close(database);
  try {
    std::string backup;
    back_up(theirs, [&](std::string_view piece) { backup += piece; });
    ByteSource file("theirs.json", backup);
    brought_in_words(merge_backup(mine, file, {book::Keep::theirs}).brought, Messages());
  } catch (const Failure& failure) {
    require(Messages().has(failure.error().reason));
  }
  return 0;
}
