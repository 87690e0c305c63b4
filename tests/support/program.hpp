// Running the real program, always with a book of the test's own.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace scorebook::test {

/// A folder that is removed afterwards.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  [[nodiscard]] std::string path(std::string_view name = "") const { return root_ / name; }
  /// Gives the file's path.
  std::string write(std::string_view name, std::string_view content) const;  // NOLINT(*-nodiscard)

 private:
  std::filesystem::path root_;
};

std::string read_file(const std::string& path);

struct Outcome {
  int code;
  std::string out;
  std::string err;
};

/// Runs a shell command in `folder`, with `scorebook` on the path and the book `book.db` there.
Outcome shell(const Folder& folder, const std::string& command, std::string_view input = "");
/// Runs `scorebook ARGUMENTS` in a fresh folder.
Outcome run(const std::string& arguments, std::string_view input = "");

/// A command under a pseudo-terminal of 80 by 24, set up as `shell` sets it up.
class Terminal {
 public:
  Terminal(const Folder& folder, const std::string& command);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Waits until the program is reading single keys, so that they are not taken for a line.
  void type(std::string_view keys) const;
  void type_line(std::string_view line) const;
  /// Waits for `text`, and gives the output up to it; or all of it, if the text never comes.
  std::string read_until(std::string_view text);
  void signal(int number) const;
  int exit_code();
  /// Whether echo and line mode are on.
  [[nodiscard]] bool is_clean() const;

 private:
  bool read_more();

  int master_ = -1;
  pid_t child_ = -1;
  std::string unread_;
};

}  // namespace scorebook::test
