// What reading a file brought, as JSON and as sentences.
#pragma once

#include <string>
#include <vector>

#include "club/importing/import.hpp"
#include "show/json/json.hpp"
#include "show/text/style.hpp"

#include "table/encoding.hpp"

namespace scorebook {

Json finding_json(const files::Finding& finding, const Messages& say);
/// `file:line: what and why`
std::string finding_line(const files::Finding& finding, const Messages& say);
std::string fix_line(const files::Fix& fix, const Messages& say);
/// The three likeliest fixes.
std::vector<std::string> fix_lines(const files::Finding& finding, const Messages& say);

Json recognition_json(const files::Recognition& recognition);
/// A block that is read as the one `before` it gets a shorter line.
std::string recognition_line(const files::Recognition& recognition, const Messages& say,
                             const files::Recognition* before = nullptr);
Json left_out_json(const files::LeftOut& rows, const Messages& say);
std::string left_out_line(const files::LeftOut& rows, const Messages& say);

Json candidates_json(const files::Question& question);
/// Each candidate over a few rows, with the options that choose it.
Lines draw_candidates(const files::Question& question, const Style& style);

/// What saving would ask, after a dry run. It has no advice on how to answer.
Lines question_notes(std::span<const Error> questions, const Messages& say);
/// Names that may be slips, and what it meant for each league.
Lines import_notes(const club::Imported& imported, const Messages& say);
/// The nights and the new bowlers.
Lines draw_import(const club::Imported& imported, const Style& style);

Json candidates_json(const EncodingQuestion& question);
Lines draw_candidates(const EncodingQuestion& question, const Style& style);

Json doubt_json(const files::Doubt& doubt, const Messages& say);
std::string doubt_line(const files::Doubt& doubt, const Messages& say);
/// Empty if it leaves none out.
std::string left_out_columns_line(const files::Recognition& recognition, const Messages& say);
/// The games that an import would save.
Lines draw_series(const club::Imported& imported, const Style& style);

}  // namespace scorebook
