#include "show/text/qr.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include "base/failure.hpp"

namespace scorebook {

std::vector<std::string> qr_code(const std::string& link) {
  constexpr int border = 4;
  constexpr std::size_t longest = 1000;
  if (link.size() > longest) fail("too_large.link", longest);
  const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = -border; y < code.getSize() + border; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = -border; x < code.getSize() + border; ++x) row += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

/// Two rows of modules make a line. The light ones are inked, as suits a dark terminal, and
/// colour makes sure of it.
Lines draw_qr_code(const std::vector<std::string>& rows, const Style& style) {
  constexpr std::array<std::string_view, 4> halves{"█", "▀", "▄", " "};
  Lines lines;
  for (std::size_t y = 0; y < rows.size(); y += style.ascii ? 1 : 2) {
    std::string line;
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const bool upper = rows[y][x] == '1';
      const bool lower = y + 1 < rows.size() && rows[y + 1][x] == '1';
      line += style.glyph(halves.at((upper ? 2 : 0) + (lower ? 1 : 0)), upper ? "  " : "##");
    }
    lines.push_back(style.color ? "\x1b[97;40m" + line + "\x1b[0m" : line);
  }
  return lines;
}

}  // namespace scorebook
