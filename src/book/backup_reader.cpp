#include "backup_reader.hpp"

#include <istream>

#include <nlohmann/json.hpp>

#include "base/failure.hpp"

namespace scorebook::book {
namespace {

using nlohmann::json;

/// The parser's input. It refuses a row that would have to be held without end.
class BackupText : public std::streambuf {
 public:
  explicit BackupText(const std::function<std::string_view()>& read) : read_(read) {}

  std::size_t since_last_row = 0;

 private:
  int_type underflow() override {
    constexpr std::size_t longest_row = std::size_t{1} << 20;
    if (since_last_row > longest_row) fail("bad_backup.foreign");
    chunk_ = read_();
    since_last_row += chunk_.size();
    setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
    return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
  }

  const std::function<std::string_view()>& read_;
  std::string chunk_;
};

/// A name goes into SQL as it is, so it must be plain.
std::string plain_name(const std::string& name) {
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos)
    fail("bad_backup.damaged", name);
  return name;
}

std::string from_hex(std::string_view digits) {
  std::string bytes(digits.size() / 2, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char* end = std::to_address(digits.begin() + (2 * i) + 2);
    unsigned char byte = 0;
    if (std::from_chars(end - 2, end, byte, 16).ptr != end)
      fail("bad_backup.damaged", binary_column);
    bytes[i] = static_cast<char>(byte);
  }
  return bytes;
}

class Stage {
 public:
  explicit Stage(Transaction& into) : into_(into) {}

  void begin_table(const std::string& name) {
    table_ = staged(plain_name(name));
    columns_.clear();
    into_.run(fmt::format("CREATE TABLE {} (unused)", table_));
  }

  /// The first row names the columns.
  void add_row(const json& row) {
    if (columns_.empty()) add_columns(row);
    Rows insert = into_.query(insert_);
    for (const std::string& column : columns_) {
      const json& value = row.at(column);
      if (value.is_null()) {
        insert.bind(std::nullopt);
      } else if (value.is_number_integer()) {
        insert.bind(value.get<std::int64_t>());
      } else {
        const auto& text = value.get_ref<const std::string&>();
        insert.bind(column == binary_column ? from_hex(text) : text);
      }
    }
    insert.next();
  }

 private:
  void add_columns(const json& row) {
    insert_ = fmt::format("INSERT INTO {} VALUES (NULL", table_);
    for (const auto& [name, value] : row.items()) {
      columns_.push_back(plain_name(name));
      into_.run(fmt::format("ALTER TABLE {} ADD COLUMN \"{}\"", table_, name));
      insert_ += name == binary_column ? ", CAST(? AS BLOB)" : ", ?";
    }
    insert_ += ')';
  }

  Transaction& into_;
  std::string table_;
  std::vector<std::string> columns_;
  std::string insert_;
};

}  // namespace

BackupHead stage_backup(Transaction& into, const std::function<std::string_view()>& read) {
  using Event = json::parse_event_t;
  BackupText text(read);
  Stage stage(into);
  // Each row is dropped from the document once it is staged.
  const auto on_event = [&](int depth, Event event, json& parsed) {
    const bool opens_wrongly = (event == Event::array_start && depth != 2) ||
                               (event == Event::object_start && (depth == 2 || depth > 3));
    if (opens_wrongly || (event == Event::value && (depth == 2 || depth == 3)))
      fail("bad_backup.foreign");
    if (event == Event::key && depth == 2) stage.begin_table(parsed);
    if (event != Event::object_end || depth != 3) return true;
    stage.add_row(parsed);
    text.since_last_row = 0;
    return false;
  };
  try {
    std::istream input(&text);
    json document = json::parse(input, on_event);
    if (!document.is_object() || document["format"] != "scorebook" ||
        !document["version"].is_number_unsigned() || document["version"].get<std::int64_t>() < 1)
      fail("bad_backup.foreign");
    return {document["version"], document.value("seal", "")};
  } catch (const json::parse_error& error) {
    fail("bad_backup.not_json", error.byte);
  } catch (const json::exception& error) {
    fail("bad_backup.damaged", error.what());
  }
}

}  // namespace scorebook::book
