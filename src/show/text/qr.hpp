#pragma once

#include <string>
#include <vector>

#include "show/text/style.hpp"

namespace scorebook {

/// The link's QR code with its quiet border: a string for each row, with `1` for a dark module.
std::vector<std::string> qr_code(const std::string& link);
Lines draw_qr_code(const std::vector<std::string>& rows, const Style& style);

}  // namespace scorebook
