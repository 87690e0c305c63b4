// Score text as people type it, reduced to plain characters that remember where they stood.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "error.hpp"

namespace scorebook {

struct Glyphs {
  /// Stands for a character that has no plain form.
  static constexpr char other = '\x7f';

  /// Upper-case ASCII. Full-width forms, dashes, spaces, crosses and circles are folded, `⑧`
  /// becomes `(8)`, and invisible characters are dropped.
  std::string plain;
  std::vector<Span> sources;

  explicit Glyphs(std::string_view utf8);

  /// The bytes behind `plain[first, end)`, which is not empty.
  [[nodiscard]] Span source(std::size_t first, std::size_t end) const {
    return {sources[first].offset, sources[end - 1].end() - sources[first].offset};
  }
};

}  // namespace scorebook
