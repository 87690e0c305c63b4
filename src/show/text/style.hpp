// What a terminal can show, and the small layouts that every board shares.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "show/words/messages.hpp"

namespace scorebook {

using Lines = std::vector<std::string>;

enum class Ink : std::uint8_t { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Style {
  Messages say;
  bool ascii = false;
  bool color = false;
  int columns = 80;

  [[nodiscard]] std::string paint(Ink ink, std::string_view text) const;
  [[nodiscard]] std::string_view glyph(std::string_view fine, std::string_view plain) const {
    return ascii ? plain : fine;
  }
  [[nodiscard]] std::string_view ellipsis() const { return glyph("…", "~"); }
};

void append(Lines& lines, const Lines& more);
/// Adds each line of the text, made printable and wrapped. Empty text adds nothing.
void add_paragraph(Lines& lines, std::string_view text, const Style& style,
                   std::optional<Ink> ink = {});

/// Printable cells in columns. `alignment` has an `l` or an `r` for each column.
Lines draw_columns(const std::vector<Lines>& rows, std::string_view alignment);
/// The same, under a bold header.
Lines draw_table(const Lines& header, std::vector<Lines> rows, std::string_view alignment,
                 const Style& style);

/// The sentence, and under it the text with a caret at the fault.
Lines draw_failure(const Failure& failure, const Style& style);

}  // namespace scorebook
