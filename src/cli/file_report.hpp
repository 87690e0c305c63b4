// What `check` and `import` share: their options, their progress, and their list of findings.
#pragma once

#include <chrono>
#include <cstdio>
#include <memory>
#include <string>

#include "cli/context.hpp"
#include "files/report.hpp"
#include "show/json/json.hpp"

namespace scorebook::cli {

/// A line on standard error that shows how far a long job is, if that is a terminal.
class Progress {
 public:
  explicit Progress(const Context& context);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// `total` is 0 if it is unknown, and `done` then counts bytes.
  void show(std::string_view job, std::int64_t done, std::int64_t total);
  void clear();

 private:
  const Context& context_;
  std::chrono::steady_clock::time_point next_due_;
  bool enabled_;
  bool shown_ = false;
};

/// Prints findings as they come. For `--json` they wait in a temporary file, so that memory stays
/// flat and a later failure can still be the only document.
class FileReport {
 public:
  explicit FileReport(const Context& context) : progress(context), context_(context) {}

  void watch(ByteSource& file);
  void add(const files::Finding& finding);
  files::Listener listener();
  /// Prints the object with `blocks`, `left_out`, `doubts` and `findings` added.
  void print_json_with_findings(Json object);

  Progress progress;

 private:
  const Context& context_;
  std::optional<files::Recognition> last_block_;
  Json blocks_ = Json::array();
  Json left_out_ = Json::array();
  Json doubts_ = Json::array();
  std::string findings_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> overflow_{nullptr, std::fclose};
};

/// The operands, with a file that is named twice just once.
std::vector<std::string> files_named(const Arguments& arguments);

/// Runs a command that reads files. At a terminal, a layout or an encoding that cannot be settled
/// is asked about, and the command runs again with the answer among its options.
int asking_about_layouts(Context& context, int (*command)(Context&));

}  // namespace scorebook::cli
