// A file as a page shows it before importing: its own cells, with what was made of them.
#pragma once

#include "files/report.hpp"
#include "show/json/json.hpp"

namespace scorebook {

struct Reading {
  std::vector<files::Recognition> blocks;
  std::vector<files::LeftOut> left_out;
  std::vector<files::Finding> findings;
  std::vector<files::Doubt> doubts;
};

/// Each sheet's first rows and those with findings or doubts. A finding names its cell, and each of
/// its fixes is an edit.
Json preview_json(ByteSource& file, const files::Overrides& overrides, const Reading& reading,
                  const Messages& say);

}  // namespace scorebook
