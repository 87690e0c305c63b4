// The terminal: its size, and a prompt with line editing under a picture that is redrawn in place.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/host.hpp"
#include "show/text/style.hpp"

namespace scorebook::cli {

/// Whether the descriptor is a terminal that can move its cursor.
bool is_screen(int descriptor);

struct ScreenSize {
  int columns = 80;
  int rows = 24;
};

/// The size of standard output's terminal; off one, `COLUMNS` or 80 wide.
ScreenSize screen_size();

class Screen {
 public:
  /// Replaces what was shown and typed since the last `keep`.
  void show(const Lines& lines);
  /// Leaves what is shown where it is.
  void keep() { rows_used_ = 0; }
  /// Empty at end of input, Ctrl-C or a request to terminate.
  std::optional<std::string> ask(const std::string& prompt);

 private:
  std::unique_ptr<LineEditor> editor_ = line_editor();
  int rows_used_ = 0;
};

}  // namespace scorebook::cli
