// Any XML, as a worksheet's rows and as shared strings, is read or refused.
#include "base/failure.hpp"
#include "require.hpp"
#include "show/words/messages.hpp"
#include "support/workbook.hpp"
#include "table/rows.hpp"

using namespace scorebook;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string xml(as_text(data, size));
  ByteSource file("fuzz", test::workbook({{"A", xml}}, "<si><t>a</t></si>" + xml));
  try {
    read_sheets(file, "", [](Sheet& sheet) {
      for (Row row; sheet.next(row);) require(!row.cells.back().text.empty());
    });
  } catch (const Failure& failure) {
    require(Messages().has(failure.error().reason));
  }
  return 0;
}
