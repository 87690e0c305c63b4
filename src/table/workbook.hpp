// XLSX workbooks.
#pragma once

#include "table/rows.hpp"
#include "table/zipped_xml.hpp"

namespace scorebook {

/// Visits every worksheet in the workbook's order. A formula counts as its last saved value.
void read_workbook(Archive& archive, const std::function<void(Sheet&)>& visit);

}  // namespace scorebook
