// XLS workbooks, through FreeXL.
#pragma once

#include "table/rows.hpp"

namespace scorebook {

/// Visits every worksheet, hidden or not. FreeXL gives a formula as a blank cell.
void read_old_workbook(ByteSource& bytes, const std::function<void(Sheet&)>& visit);

}  // namespace scorebook
