// A fixture that runs commands against one book.
#pragma once

#include <gmock/gmock.h>

#include "show/json/json.hpp"
#include "support/program.hpp"

namespace scorebook::test {

class Commands : public testing::Test {
 protected:
  Outcome run(const std::string& arguments, std::string_view input = "") {
    return shell(folder, "scorebook " + arguments, input);
  }
  /// The last document printed.
  Json json(const std::string& arguments, std::string_view input = "") {
    const std::string out = run(arguments + " --json", input).out;
    return Json::parse(out.substr(out.rfind('\n', out.size() - 2) + 1));
  }
  /// As in `1 2 3`: added, replaced and already there, and then each finding's code. Or the error.
  std::string import(std::string_view content, const std::string& options = "") {
    folder.write("file", content);
    const Json result = json("bowling import file " + options);
    if (result.contains("error")) return result["error"]["code"];
    std::string text = dump(result["added"]) + ' ' + dump(result["replaced"]) + ' ' +
                       dump(result["already_there"]);
    for (const Json& finding : result["findings"]) text += ' ' + finding["code"].get<std::string>();
    return text;
  }
  /// The same for a file that is saved only after a yes.
  std::string confirm(std::string_view content, const std::string& options = "") {
    EXPECT_EQ(import(content, options), "unconfirmed") << content;
    return import(content, options + " --yes");
  }
  /// Each game's date, name, number and total.
  std::string games() {
    return shell(folder, "scorebook export | tail -n +2 | cut -d, -f1-3,6 | paste -sd' '").out;
  }
  /// These keys of each item, as in `Ann,180 Ben,150`.
  static std::string columns(const Json& items, std::string_view keys) {
    std::vector<std::string> rows;
    for (const Json& item : items) {
      std::vector<std::string> cells;
      for (const std::string_view key : split(keys, " "))
        cells.push_back(item[key].is_string() ? item[key].get<std::string>() : dump(item[key]));
      rows.push_back(join(cells, ","));
    }
    return join(rows, " ");
  }

  Folder folder;
};

}  // namespace scorebook::test
