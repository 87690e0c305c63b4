// What reading a roster and reading a schedule share.
#pragma once

#include "files/block.hpp"

namespace scorebook::files {

struct ListKind {
  std::vector<Role> roles;
  /// Completes the user's choices by the headers alone. False if they head no such list.
  std::function<bool(const Block&, Layout&)> heads;
  /// Completes that with the help of the rows.
  std::function<void(const Block&, Layout&)> refine = [](const Block&, Layout&) {};
  /// Bare names will do, each perhaps with an average.
  bool needs_no_header = false;
};

struct ListBlock {
  Block block;
  Layout layout;
  Recognition recognition;
};

/// Each header that heads such a list, with the rows under it.
std::vector<ListBlock> list_blocks(ByteSource& file, const ListKind& kind,
                                   const Overrides& overrides, const Listener& listener);

}  // namespace scorebook::files
