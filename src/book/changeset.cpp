#include "changeset.hpp"

#include <array>

#include "play/match.hpp"

namespace scorebook::book {
namespace {

void require_ok(int result) {
  if (result != SQLITE_OK) throw SqlError(result, sqlite3_errstr(result));
}

/// The bytes that `make` has SQLite allocate.
std::string allocated(const std::function<int(int*, void**)>& make) {
  int size = 0;
  void* bytes = nullptr;
  const int result = make(&size, &bytes);
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, sqlite3_free);
  require_ok(result);
  return std::string(std::string_view(static_cast<const char*>(bytes), size));
}

void add_cell(std::string& bytes, const RowChange::Cell& cell) {
  const auto add_number = [&](std::int64_t number) {
    std::array<char, 9> record{SQLITE_INTEGER};
    for (unsigned i = 1; i < record.size(); ++i)
      record[i] = static_cast<char>(number >> (64 - 8 * i));
    bytes.append(record.data(), record.size());
  };
  const auto add_text = [&](std::string_view text) {
    add_varint(bytes += char{SQLITE_TEXT}, text.size());
    bytes += text;
  };
  std::visit(Overloaded{[&](RowChange::Untouched) { bytes += '\0'; },
                        [&](std::nullptr_t) { bytes += char{SQLITE_NULL}; }, add_number, add_text},
             cell);
}

}  // namespace

void add_varint(std::string& bytes, std::uint64_t number, unsigned more) {
  if (number > 0x7F) add_varint(bytes, number >> 7U, 0x80);
  bytes += static_cast<char>((number & 0x7FU) | more);
}

RowChange::Cell cell_of(sqlite3_value* value) {
  if (value == nullptr) return {};
  if (sqlite3_value_type(value) == SQLITE_NULL) return nullptr;
  if (sqlite3_value_type(value) == SQLITE_INTEGER) return std::int64_t{sqlite3_value_int64(value)};
  return std::string_view(static_cast<const char*>(sqlite3_value_blob(value)),
                          sqlite3_value_bytes(value));
}

void for_each_row(std::string_view changeset, const std::function<void(RowChange&)>& visit) {
  sqlite3_changeset_iter* at = nullptr;
  require_ok(sqlite3changeset_start(&at, static_cast<int>(changeset.size()),
                                    const_cast<char*>(changeset.data())));
  std::unique_ptr<sqlite3_changeset_iter, int (*)(sqlite3_changeset_iter*)> owner(
      at, sqlite3changeset_finalize);
  for (RowChange row; sqlite3changeset_next(at) == SQLITE_ROW; visit(row)) {
    const char* table = nullptr;
    unsigned char* keys = nullptr;
    int columns = 0;
    int operation = 0;
    sqlite3changeset_op(at, &table, &columns, &operation, nullptr);
    sqlite3changeset_pk(at, &keys, nullptr);
    row.table = table;
    row.keys.assign(keys, keys + columns);
    const auto fill = [&](std::vector<RowChange::Cell>& cells, const auto& get) {
      cells.clear();
      sqlite3_value* value = nullptr;
      for (int i = 0; i < columns && get(at, i, &value) == SQLITE_OK; ++i)
        cells.push_back(cell_of(value));
    };
    fill(row.before, sqlite3changeset_old);
    fill(row.after, sqlite3changeset_new);
  }
  require_ok(sqlite3changeset_finalize(owner.release()));
}

void ChangesetWriter::add(const RowChange& row) {
  if (table_ != row.table) {
    add_varint(bytes += 'T', row.keys.size());
    bytes.append(row.keys).append(table_ = row.table) += '\0';
  }
  const char added_or_removed = row.before.empty() ? SQLITE_INSERT : SQLITE_DELETE;
  (bytes += row.is_update() ? char{SQLITE_UPDATE} : added_or_removed) += '\0';
  for (const RowChange::Cell& cell : row.before) add_cell(bytes, cell);
  for (const RowChange::Cell& cell : row.after) add_cell(bytes, cell);
}

std::string inverted(std::string_view changeset) {
  return allocated([&](int* size, void** bytes) {
    return sqlite3changeset_invert(static_cast<int>(changeset.size()), changeset.data(), size,
                                   bytes);
  });
}

std::string combined(std::span<const std::string> changesets) {
  sqlite3_changegroup* group = nullptr;
  require_ok(sqlite3changegroup_new(&group));
  const std::unique_ptr<sqlite3_changegroup, void (*)(sqlite3_changegroup*)> owner(
      group, sqlite3changegroup_delete);
  for (const std::string& each : changesets)
    require_ok(sqlite3changegroup_add(group, static_cast<int>(each.size()),
                                      const_cast<char*>(each.data())));
  return allocated(
      [&](int* size, void** bytes) { return sqlite3changegroup_output(group, size, bytes); });
}

std::string recorded_by(sqlite3_session* session) {
  return allocated(
      [&](int* size, void** bytes) { return sqlite3session_changeset(session, size, bytes); });
}

}  // namespace scorebook::book
