// Findings and recognised layouts, as JSON and as sentences.
#pragma once

#include <string>
#include <vector>

#include "audit/audit.hpp"
#include "text/json.hpp"

namespace scorebook::audit {

Json finding_json(const Finding& finding, const Messages& say);
/// `file:line: what and why`
std::string finding_line(const Finding& finding, const Messages& say);
/// The three likeliest fixes.
std::vector<std::string> fix_lines(const Finding& finding, const Messages& say);
std::string recognition_line(const Recognition& recognition, const Messages& say);

}  // namespace scorebook::audit
