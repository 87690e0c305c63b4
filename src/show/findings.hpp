// Findings and recognised layouts, as JSON and as sentences.
#pragma once

#include <string>
#include <vector>

#include "files/audit.hpp"
#include "show/json.hpp"

namespace scorebook {

Json finding_json(const files::Finding& finding, const Messages& say);
/// `file:line: what and why`
std::string finding_line(const files::Finding& finding, const Messages& say);
/// The three likeliest fixes.
std::vector<std::string> fix_lines(const files::Finding& finding, const Messages& say);
std::string recognition_line(const files::Recognition& recognition, const Messages& say);

}  // namespace scorebook
