#include "server/qr.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include "base/failure.hpp"

namespace scorebook::server {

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

}  // namespace scorebook::server
