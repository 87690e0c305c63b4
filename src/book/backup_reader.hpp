// A backup's JSON, streamed into tables. For this folder alone.
#pragma once

#include "sql.hpp"

namespace scorebook::book {

/// The one column that a backup spells in hexadecimal.
inline constexpr std::string_view binary_column = "bytes";

/// The temporary table that holds a backup's rows as they were written.
inline std::string staged(const std::string& table) { return "temp.staged_" + table; }

struct BackupHead {
  std::int64_t format = 0;
  std::string seal;  ///< Empty before format 4.
};

/// Stages every table, since the format may come after them.
BackupHead stage_backup(Transaction& into, const std::function<std::string_view()>& read);

}  // namespace scorebook::book
