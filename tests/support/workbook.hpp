// Workbooks for tests, from the XML of their rows.
#pragma once

#include <zip.h>

#include <map>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace scorebook::test {

inline std::string zipped(const std::map<std::string, std::string>& parts) {
  const Folder folder;
  zip_t* archive = zip_open(folder.path("z").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, content] : parts) {
    zip_file_add(archive, name.c_str(),
                 zip_source_buffer(archive, content.data(), content.size(), 0), 0);
  }
  zip_close(archive);
  return read_file(folder.path("z"));
}

/// Style 1 is a date, and style 2 a date in Korean.
inline std::string workbook(const std::vector<std::pair<std::string, std::string>>& sheets,
                            const std::string& strings = "") {
  const auto link = [](const std::string& id, const std::string& type, const std::string& part) {
    return "<Relationship Id='" + id + "' Type='x/" + type + "' Target='" + part + "'/>";
  };
  std::map<std::string, std::string> parts{
      {"_rels/.rels", "<R>" + link("w", "officeDocument", "xl/workbook.xml") + "</R>"},
      {"xl/strings.xml", "<sst>" + strings + "</sst>"},
      {"xl/styles.xml",
       "<s><numFmt numFmtId='164' formatCode='m\"월\" d\"일\"'/><xf numFmtId='14'/>"
       "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></s>"}};
  std::string list;
  std::string links =
      link("s", "sharedStrings", "strings.xml") + link("t", "styles", "/xl/styles.xml");
  for (const auto& [name, rows] : sheets) {
    const std::string id = std::to_string(parts.size());
    list.append("<sheet name='").append(name).append("' r:id='").append(id) += "'/>";
    links += link(id, "worksheet", id + ".xml");
    parts["xl/" + id + ".xml"] = "<x:sheetData>" + rows + "</x:sheetData>";
  }
  parts["xl/workbook.xml"] = "<workbook>" + list + "</workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<R>" + links + "</R>";
  return zipped(parts);
}

/// A cell that begins with `<` goes in as it is, and any other as inline text.
inline std::string row(const std::vector<std::string>& cells) {
  std::string xml = "<row>";
  for (const std::string& cell : cells) {
    xml += cell.starts_with('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
  }
  return xml + "</row>";
}

}  // namespace scorebook::test
