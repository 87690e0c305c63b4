// What differs between the native program and the one that Node runs. `native` and `portable`
// each define all of this, and `serve`.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace scorebook::cli {

/// Called once, before anything else.
void prepare_host();

class LineEditor {
 public:
  virtual ~LineEditor() = default;
  /// Empty at end of input, Ctrl-C or a request to terminate.
  virtual std::optional<std::string> read(const std::string& prompt) = 0;
};

std::unique_ptr<LineEditor> line_editor();

}  // namespace scorebook::cli
