#pragma once

#include <string>
#include <vector>

namespace scorebook::server {

/// The link's QR code with its quiet border: a string for each row, with `1` for a dark module.
std::vector<std::string> qr_code(const std::string& link);

}  // namespace scorebook::server
