// A shoot-out's record, for the referee's report and for a spreadsheet.
#pragma once

#include "book/matches.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// Each of these throws unless the match is a shoot-out.
Document report_document(const book::Saved& saved, const Messages& say);
/// A row for each kick that stands and each player left out, which `shootout check` reads.
std::string kicks_csv(const book::Saved& saved, const Messages& say);

}  // namespace scorebook
